orrery: 1
name: SunFlow
category: Sun
help: Stirs directions with curl noise, which bends a pattern without tearing or bunching it.
search: [curl noise, warp, swirl, plasma]

inputs:
  direction: {type: vec3, default: Direction, help: The place to stir.}
  scale: {default: 20, min: 1, max: 1000, log: true, help: Eddies in one radius.}
  amount: {default: 0.15, min: 0, max: 0.5, unit: eddies, help: How far a place moves.}
  seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed gives other eddies.}

outputs:
  direction: {value: stirred, help: The place after stirring.}
  flow: {value: eddies, help: "The flow itself, with a speed near 1."}

nodes:
  eddies: {type: CurlNoise, position: $direction, scale: $scale, seed: $seed}
  reach: {type: Divide, a: $amount, b: $scale}
  moved: {type: MultiplyAdd, a: eddies, b: reach, c: $direction}
  stirred: {type: Normalize, x: moved}
