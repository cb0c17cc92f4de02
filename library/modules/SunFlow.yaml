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

frames:
  - {title: Flow, note: Curl noise neither gathers nor spreads., nodes: [eddies]}
  - {title: Stir, note: "A short step along the flow, back onto the sphere.", nodes: [reach, moved, stirred]}

layout:
  eddies: [0, 20]
  reach: [290, 0]
  moved: [540, 0]
  stirred: [790, 0]
