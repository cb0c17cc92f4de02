orrery: 1
help: A module in a file beside the material.
category: Pattern
search: [stripes]
inputs:
  position: {type: direction}
  clock: {type: float, default: Time}
  count: {type: int, default: 5, min: 1, max: 60}
outputs:
  value: {value: wave, help: From -1 to 1.}
  height: parts.z
nodes:
  parts: {type: Split, value: $position}
  angle: {type: Multiply, a: parts.z, b: $count}
  moving: {type: Add, a: angle, b: $clock}
  wave: {type: Sin, x: moving}
