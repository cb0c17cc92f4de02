orrery: 1
name: PlanetBands
help: "The cloud tops of a giant: belts and zones sheared by jets, stirred into eddies, and dotted with storms."
category: Planet
search: [gas giant, jupiter, stripes, turbulence, storm, red spot]
inputs:
  seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed gives other bands.}
  bands: {type: float, default: 5, min: 1, max: 20, help: About how many belts lie between the equator and a pole.}
  turbulence: {type: float, default: 1, min: 0, max: 3, help: How hard the bands are stirred.}
  storms: {type: int, default: 36, min: 0, max: 64, help: "How many small, pale ovals."}
  spot: {type: float, default: 9, min: 0, max: 25, unit: deg, help: The size of the great storm. 0 is none.}
  streaks: {type: float, default: 1, min: 0, max: 2, help: How strongly fine streaks show in the bands.}
  spotColor: {type: color, default: "#b56c48", help: Its colour.}
  wind: {type: float, default: 0.2, min: -5, max: 5, unit: deg/s, help: How fast the clouds drift east.}
  colors:
    type: gradient
    help: From the darkest belt to the brightest zone.
    default:
      - {at: 0.08, color: "#5b4a48"}
      - {at: 0.22, color: "#8a5c42"}
      - {at: 0.36, color: "#a87a58"}
      - {at: 0.47, color: "#bba07f"}
      - {at: 0.55, color: "#c9bca3"}
      - {at: 0.63, color: "#bfbfb8"}
      - {at: 0.72, color: "#d6d1c2"}
      - {at: 0.82, color: "#d6c9ae"}
      - {at: 0.95, color: "#e9e4d6"}
  poleColor: {type: color, default: "#6f7278", help: The haze over the poles.}
outputs:
  albedo: {value: albedo, help: The colour of the clouds.}
  normal: {value: normal, help: The way they face.}
nodes:
  here:
    type: Direction
  axis:
    type: Multiply
    a: here
    b: [0, 0, 1]
  jetScale:
    type: Multiply
    a: $bands
    b: 1.3
  jets:
    type: GradientNoise
    position: axis
    scale: jetScale
    seed: $seed
    footprint: 0
  jetSpeed:
    type: MultiplyAdd
    a: jets
    b: 4
    c: -2
  east:
    type: Cross
    a: [0, 0, 1]
    b: here
  zonal:
    type: Multiply
    a: east
    b: jetSpeed
  large:
    type: CurlNoise
    scale: 15
    seed: $seed
  small:
    type: CurlNoise
    scale: 41
    seed: $seed
  eddies:
    type: MultiplyAdd
    a: small
    b: 0.55
    c: large
  unrest:
    type: AnisotropicNoise
    scale: 1.3
    octaves: 2
    seed: $seed
    stretch: 5
    footprint: 0
  stormy:
    type: Remap
    x: unrest
    fromMin: 0.38
    fromMax: 0.62
    toMin: 0.14
    toMax: 0.55
  stirring:
    type: Multiply
    a: stormy
    b: $turbulence
  wind:
    type: MultiplyAdd
    a: eddies
    b: stirring
    c: zonal

  spotSize:
    type: Max
    a: $spot
    b: 0.01
  great:
    type: Cyclones
    count: 1
    radius: spotSize
    twist: -430
    from: -24
    to: -18
    stretch: 1.6
    longitude: -16
    seed: $seed
  ovals:
    type: Cyclones
    position: great
    count: $storms
    radius: 3
    twist: 520
    from: 24
    to: 68
    stretch: 1.35
    longitude: 25
    seed: $seed
  carried:
    type: Advect
    flow: wind
    position: ovals
    distance: 0.11
    steps: 10
  marks:
    type: Subtract
    a: great.storm
    b: ovals.storm
  drifting:
    type: Spin
    speed: $wind
  history:
    type: Buffer
    value: marks
    color: carried.offset
    size: 1536
    direction: drifting
  origin:
    type: Add
    a: drifting
    b: history.color

  pixel:
    type: Footprint
  stretched:
    type: Multiply
    a: pixel
    b: 2.5
    note: Stirring squeezes the pattern, so it needs more filtering.
  latitude:
    type: Multiply
    a: origin
    b: [0, 0, 1]
  irregular:
    type: FBM
    position: latitude
    scale: $bands
    octaves: 6
    seed: $seed
    gain: 0.66
    footprint: stretched
  place:
    type: LatLon
    direction: origin
  wavenumber:
    type: Multiply
    a: $bands
    b: 0.058
  slow:
    type: GradientNoise
    position: latitude
    scale: 1.7
    seed: $seed
  wobble:
    type: Multiply
    a: slow
    b: 5
  phase:
    type: MultiplyAdd
    a: place.latitude
    b: wavenumber
    c: wobble
  wave:
    type: Cos
    x: phase
  belts:
    type: MultiplyAdd
    a: wave
    b: -0.115
    c: irregular
  nearby:
    type: MultiplyAdd
    a: history.color
    b: 0.45
    c: drifting
  wisps:
    type: AnisotropicNoise
    position: nearby
    scale: 4
    octaves: 9
    seed: $seed
    stretch: 2.5
    gain: 0.8
  centred:
    type: MultiplyAdd
    a: wisps
    b: 0.55
    c: -0.275
  raw:
    type: MultiplyAdd
    a: centred
    b: $streaks
    c: belts
  shade:
    type: MultiplyAdd
    a: raw
    b: 0.88
    c: 0.04
  tinted:
    type: Gradient
    x: shade
    gradient: $colors
  grain:
    type: MultiplyAdd
    a: centred
    b: $streaks
    c: 0.97
  banded:
    type: Multiply
    a: tinted
    b: grain

  hood:
    type: Remap
    x: place.polar
    fromMin: 0.42
    fromMax: 0.8
    toMin: 0
    toMax: 0.85
  texture:
    type: MultiplyAdd
    a: wisps
    b: 1.8
    c: 0.1
  mottle:
    type: Mix
    a: 1
    b: texture
    t: $streaks
  haze:
    type: Multiply
    a: $poleColor
    b: mottle
  hooded:
    type: MixColor
    a: banded
    b: haze
    t: hood
  pale:
    type: Remap
    x: history
    fromMin: -0.2
    fromMax: -0.55
    toMin: 0
    toMax: 0.8
  dotted:
    type: MixColor
    a: hooded
    b: brightest
    t: pale
  frayed:
    type: Multiply
    a: history
    b: texture
  collar:
    type: Gaussian
    x: frayed
    center: 0.14
    width: 0.06
  softCollar:
    type: Multiply
    a: collar
    b: 0.5
  brightest:
    type: Gradient
    x: 1
    gradient: $colors
  ringed:
    type: MixColor
    a: dotted
    b: brightest
    t: softCollar
  core:
    type: Smoothstep
    x: frayed
    from: 0.13
    to: 0.42
  swirl:
    type: Multiply
    a: $spotColor
    b: mottle
  albedo:
    type: MixColor
    a: ringed
    b: swirl
    t: core
  relief:
    type: Multiply
    a: $streaks
    b: 0.0009
  normal:
    type: NormalFromHeight
    height: wisps
    strength: relief
frames:
  - title: Wind
    note: Jets that run east and west, and eddies that are strongest in some belts.
    color: "#4f7fbf"
    nodes: [here, axis, jetScale, jets, jetSpeed, east, zonal, large, small, eddies, unrest, stormy, stirring, wind]
  - title: Where the cloud came from
    note: Costly, so worked out once and kept in a Buffer.
    color: "#5c9e6e"
    nodes: [spotSize, great, ovals, carried, marks, drifting, history, origin]
  - title: Bands
    note: A pattern of latitude alone, read where the cloud came from.
    color: "#b98a45"
    nodes: [pixel, stretched, latitude, irregular, place, wavenumber, slow, wobble, phase, wave, belts, nearby, wisps, centred, raw, shade, tinted, grain, banded]
  - title: Poles and storms
    color: "#9a6fb8"
    nodes: [hood, texture, mottle, haze, hooded, pale, dotted, frayed, collar, softCollar, brightest, ringed, core, swirl, albedo, relief, normal]
layout:
  here: [0, 670]
  axis: [250, 670]
  jetScale: [250, 820]
  jets: [510, 750]
  jetSpeed: [790, 750]
  east: [790, 600]
  zonal: [1050, 540]
  large: [790, 180]
  small: [790, 0]
  eddies: [1050, 210]
  unrest: [510, 350]
  stormy: [790, 350]
  stirring: [1050, 390]
  wind: [1310, 380]
  spotSize: [1600, 310]
  great: [1850, 310]
  ovals: [2100, 310]
  carried: [2360, 380]
  marks: [2360, 230]
  drifting: [2360, 60]
  history: [2620, 220]
  origin: [2870, 220]
  pixel: [3670, 670]
  stretched: [3990, 560]
  latitude: [3170, 510]
  irregular: [4250, 540]
  place: [3670, 160]
  wavenumber: [3670, 360]
  slow: [3420, 510]
  wobble: [3670, 510]
  phase: [3990, 380]
  wave: [4250, 410]
  belts: [4530, 410]
  nearby: [3990, 120]
  wisps: [4250, 120]
  centred: [4530, 240]
  raw: [4790, 330]
  shade: [5040, 330]
  tinted: [5290, 330]
  grain: [5290, 480]
  banded: [5540, 400]
  hood: [6340, 250]
  texture: [5830, 100]
  mottle: [6080, 100]
  haze: [6340, 100]
  hooded: [6600, 170]
  pale: [6600, 520]
  dotted: [6870, 410]
  frayed: [6340, 780]
  collar: [6600, 780]
  softCollar: [6870, 620]
  brightest: [6600, 370]
  ringed: [7130, 510]
  core: [7130, 860]
  swirl: [7130, 710]
  albedo: [7390, 690]
  relief: [7130, 1280]
  normal: [7390, 1280]
