orrery: 1
help: The colour of a hot body, scaled to a brightness.
category: Color
inputs:
  temperature: {type: float, default: 5772, min: 1000, max: 50000, unit: K, log: true}
  brightness: {type: float, default: 1, min: 0, max: 10}
outputs:
  color: scaled
nodes:
  hue:
    type: BlackbodyLUT
    temperature: $temperature
  scaled:
    type: Multiply
    a: hue
    b: $brightness
