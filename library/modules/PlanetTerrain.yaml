orrery: 1
name: PlanetTerrain
help: Continents with ragged coasts, and ranges of ridged, eroded mountains along their seams.
category: Planet
search: [continents, mountains, height, land, coast]
inputs:
  seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed is another world.}
  seaLevel: {type: float, default: 0.54, min: 0.2, max: 0.8, help: "At 0.5, half of the planet is land."}
  scale: {type: float, default: 1.2, min: 0.4, max: 8, log: true, help: Larger values give more and smaller continents.}
  mountains: {type: float, default: 1, min: 0, max: 2, help: How much of the land is high and rough.}
  relief: {type: float, default: 1, min: 0, max: 4, help: How strongly the light picks out slopes.}
outputs:
  elevation: {value: elevation, help: "0 at the coast, about 1 on high peaks, and negative under the sea."}
  land: {value: land, help: 1 on land and 0 at sea.}
  normal: {value: normal, help: The way the ground faces.}
  ranges: {value: ranges, help: 1 in the mountains.}
  relief: {value: peaks, help: "0 in the valleys and 1 on the ridges, also in the lowlands."}
  place: {value: drift, help: "A warped direction, so that other patterns follow the lie of the land."}
nodes:
  drift:
    type: Warp
    amount: 0.1
    scale: 2
    octaves: 3
    gain: 0.42
    seed: $seed
  continents:
    type: FBM
    position: drift
    scale: $scale
    octaves: 12
    seed: $seed
    gain: 0.57
  base:
    type: Subtract
    a: continents
    b: $seaLevel
  pixel:
    type: Footprint
  coastBlur:
    type: MultiplyAdd
    a: pixel
    b: 2
    c: 0.00001
  land:
    type: Threshold
    x: base
    level: 0
    softness: coastBlur

  seams:
    type: FBM
    position: drift
    scale: 1.9
    octaves: 4
    seed: $seed
  belts:
    type: Gaussian
    x: seams
    center: 0.5
    width: 0.06
  activity:
    type: FBM
    position: drift
    scale: 2.7
    octaves: 3
    seed: $seed
  active:
    type: Smoothstep
    x: activity
    from: 0.38
    to: 0.58
  inland:
    type: Smoothstep
    x: base
    from: 0
    to: 0.035
  activeBelts:
    type: Multiply
    a: belts
    b: active
  risen:
    type: Multiply
    a: inland
    b: $mountains
  ranges:
    type: Multiply
    a: activeBelts
    b: risen

  ridges:
    type: RidgedNoise
    scale: 21
    octaves: 8
    seed: $seed
    gain: 0.58
  hills:
    type: ErodedNoise
    scale: 33
    octaves: 7
    seed: $seed
    gain: 0.6
  ground:
    type: MultiplyAdd
    a: hills
    b: 0.55
    c: ridges
  ruggedness:
    type: MultiplyAdd
    a: ranges
    b: 0.016
    c: 0.0042
  onLand:
    type: Multiply
    a: inland
    b: $relief
  steepness:
    type: Multiply
    a: ruggedness
    b: onLand
  slope:
    type: Slope
    height: ground
  shape:
    type: Combine4
    xyz: slope.gradient
    w: ground
  ashore:
    type: Where
    mask: land
    pattern: shape
    otherwise: [0, 0, 0, 0.75]
    note: The sea needs none of this.
  parts:
    type: Split
    value: ashore
  uphill:
    type: Multiply
    a: parts.xyz
    b: steepness
  up:
    type: Direction
  tilted:
    type: Subtract
    a: up
    b: uphill
  normal:
    type: Normalize
    x: tilted
  peaks:
    type: Remap
    x: parts.w
    fromMin: 0.35
    fromMax: 1.1
    toMin: 0
    toMax: 1
  highland:
    type: Multiply
    a: peaks
    b: ranges
  elevation:
    type: MultiplyAdd
    a: base
    b: 1.2
    c: highland
frames:
  - title: Continents
    note: Warped noise, cut at sea level.
    color: "#4f7fbf"
    nodes: [drift, continents, base, pixel, coastBlur, land]
  - title: Ranges
    note: Mountains stand in belts, where a slow noise crosses its middle.
    color: "#5c9e6e"
    nodes: [seams, belts, activity, active, inland, activeBelts, risen, ranges]
  - title: Relief
    note: "The ridges are a field: Slope evaluates them again around the pixel."
    color: "#b98a45"
    nodes: [ridges, hills, ground, ruggedness, onLand, steepness, slope, shape, ashore, parts, uphill, up, tilted, normal, peaks, highland, elevation]
