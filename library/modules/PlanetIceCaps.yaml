orrery: 1
name: PlanetIceCaps
help: Frost over the poles, with a ragged edge and spiral troughs.
category: Planet
search: [polar cap, snow, frost, mars]
inputs:
  ground: {type: color, default: 0.3, help: The colour under the ice.}
  seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed gives another edge.}
  size: {type: float, default: 0.16, min: 0, max: 1, help: The share of the latitudes that is frozen.}
  color: {type: color, default: "#efe9e2", help: The colour of the ice.}
outputs:
  albedo: {value: albedo, help: Ground and ice together.}
  ice: {value: ice, help: 1 on the caps.}
nodes:
  latitude:
    type: LatLon
  north:
    type: Vortex
    center: [0, 0, 1]
    radius: 22
    twist: 70
  wound:
    type: Vortex
    position: north
    center: [0, 0, -1]
    radius: 22
    twist: 70
  troughs:
    type: FBM
    position: wound
    scale: 9
    octaves: 8
    seed: $seed
    gain: 0.62
  ragged:
    type: MultiplyAdd
    a: troughs
    b: 0.22
    c: latitude.polar
  edge:
    type: Subtract
    a: 1.11
    b: $size
  ice:
    type: Threshold
    x: ragged
    level: edge
    softness: 0.045
  albedo:
    type: MixColor
    a: $ground
    b: $color
    t: ice
layout:
  latitude: [500, 240]
  north: [0, 0]
  wound: [250, 0]
  troughs: [500, 0]
  ragged: [810, 120]
  edge: [810, 300]
  ice: [1060, 210]
  albedo: [1310, 210]
