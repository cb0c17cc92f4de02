orrery: 1
name: PlanetTerrain
help: Continents with ragged coasts, and ranges of ridged, eroded mountains along their seams.
category: Planet
search: [continents, mountains, height, land, coast]
inputs:
  Seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed is another world.}
  SeaLevel: {type: float, default: 0.54, min: 0.2, max: 0.8, help: "At 0.5, half of the planet is land."}
  Scale: {type: float, default: 1.2, min: 0.4, max: 8, log: true, help: Larger values give more and smaller continents.}
  Mountains: {type: float, default: 1, min: 0, max: 2, help: How much of the land is high and rough.}
  Relief: {type: float, default: 1, min: 0, max: 4, help: How strongly the light picks out slopes.}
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
    seed: $Seed
  continents:
    type: FBM
    position: drift
    scale: $Scale
    octaves: 12
    seed: $Seed
    gain: 0.57
  base:
    type: Subtract
    a: continents
    b: $SeaLevel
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
    seed: $Seed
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
    seed: $Seed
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
    b: $Mountains
  ranges:
    type: Multiply
    a: activeBelts
    b: risen

  ridges:
    type: RidgedNoise
    scale: 21
    octaves: 8
    seed: $Seed
    gain: 0.58
  hills:
    type: ErodedNoise
    scale: 33
    octaves: 7
    seed: $Seed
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
    b: $Relief
  steepness:
    type: Multiply
    a: ruggedness
    b: onLand
  normal:
    type: NormalFromHeight
    height: ground
    strength: steepness
  peaks:
    type: Remap
    x: ground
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
    note: "The ridges are a field: Normal from Height evaluates them again around the pixel."
    color: "#b98a45"
    nodes: [ridges, hills, ground, ruggedness, onLand, steepness, normal, peaks, highland, elevation]
