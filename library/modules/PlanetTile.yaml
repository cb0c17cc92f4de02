orrery: 1
name: PlanetTile
help: A flat, tiling map of seas, land and cloud, for a card planet.
category: Planet
search: [tileable, pattern, map, texture]
inputs:
  uv: {type: uv, help: From a Planet Card.}
  footprint: {type: float, default: Footprint, help: A pixel's width in that UV.}
  seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed is another map.}
  seaLevel: {type: float, default: 0.52, min: 0.2, max: 0.8, help: "At 0.5, half of the map is land."}
  clouds: {type: float, default: 0.45, min: 0, max: 1, help: How much of the sky is cloudy.}
outputs:
  albedo: {value: albedo, help: The colour of the map.}
nodes:
  continents:
    type: FBM
    position: $uv
    scale: 3
    octaves: 9
    seed: $seed
    gain: 0.57
    footprint: $footprint
  height:
    type: Subtract
    a: continents
    b: $seaLevel
  coastBlur:
    type: MultiplyAdd
    a: $footprint
    b: 4
    c: 0.00001
  land:
    type: Threshold
    x: height
    level: 0
    softness: coastBlur
  depth:
    type: Multiply
    a: height
    b: -9
  sea:
    type: Gradient
    x: depth
    gradient:
      - {at: 0, color: "#2a7574"}
      - {at: 0.08, color: "#125060"}
      - {at: 0.25, color: "#09304e"}
      - {at: 1, color: "#041834"}
  dryness:
    type: FBM
    position: $uv
    scale: 5
    octaves: 8
    seed: $seed
    gain: 0.7
    footprint: $footprint
  inland:
    type: MultiplyAdd
    a: height
    b: 1.1
    c: dryness
  soil:
    type: Gradient
    x: inland
    gradient:
      - {at: 0.3, color: "#22400f"}
      - {at: 0.5, color: "#3d511c"}
      - {at: 0.6, color: "#6a6238"}
      - {at: 0.7, color: "#a08650"}
      - {at: 0.82, color: "#bca46e"}
      - {at: 1, color: "#7a6648"}
  ground:
    type: MixColor
    a: sea
    b: soil
    t: land

  wind:
    type: CurlNoise
    position: $uv
    scale: 5
    seed: $seed
  gusts:
    type: CurlNoise
    position: $uv
    scale: 13
    seed: $seed
  eddies:
    type: MultiplyAdd
    a: gusts
    b: 0.3
    c: wind
  blown:
    type: MultiplyAdd
    a: eddies
    b: 0.018
    c: $uv
  vapour:
    type: FBM
    position: blown
    scale: 7
    octaves: 8
    seed: $seed
    gain: 0.7
    footprint: $footprint
  dewPoint:
    type: Remap
    x: $clouds
    toMin: 0.78
    toMax: 0.2
  excess:
    type: Subtract
    a: vapour
    b: dewPoint
  cover:
    type: Curve
    x: excess
    curve: [[0, 0], [0.04, 0.05], [0.12, 0.42], [0.25, 0.88], [1, 1]]
  albedo:
    type: MixColor
    a: ground
    b: "#f0f0f0"
    t: cover
frames:
  - title: Ground
    color: "#4f7fbf"
    nodes: [continents, height, coastBlur, land, depth, sea, dryness, inland, soil, ground]
  - title: Cloud
    color: "#5c9e6e"
    nodes: [wind, gusts, eddies, blown, vapour, dewPoint, excess, cover, albedo]
layout:
  continents: [0, 100]
  height: [250, 100]
  coastBlur: [510, 400]
  land: [770, 370]
  depth: [510, 60]
  sea: [770, 70]
  dryness: [250, 250]
  inland: [510, 210]
  soil: [770, 220]
  ground: [1030, 220]
  wind: [1320, 170]
  gusts: [1320, 0]
  eddies: [1570, 90]
  blown: [1820, 90]
  vapour: [2070, 90]
  dewPoint: [2070, 350]
  excess: [2320, 220]
  cover: [2570, 220]
  albedo: [2820, 220]
