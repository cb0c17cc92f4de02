orrery: 1
name: PlanetClimate
help: Warmth and rainfall from latitude, height and distance from the sea.
category: Planet
search: [temperature, moisture, rain, weather, latitude]
inputs:
  elevation: {type: float, default: 0, min: -1, max: 1, help: From Planet Terrain.}
  place: {type: direction, help: "From Planet Terrain, or the pixel's own."}
  seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed moves the deserts.}
  warmth: {type: float, default: 0, min: -1, max: 1, help: Negative values grow the ice caps.}
  rain: {type: float, default: 0, min: -1, max: 1, help: Negative values grow the deserts.}
outputs:
  temperature: {value: temperature, help: 0 is freezing and 1 is tropical.}
  moisture: {value: moisture, help: 0 is desert and 1 is rainforest.}
nodes:
  latitude:
    type: LatLon
  place:
    type: LatLon
    direction: $place
  zone:
    type: Mix
    a: latitude.polar
    b: place.polar
    t: 0.5
  height:
    type: Max
    a: $elevation
    b: 0

  currents:
    type: FBM
    scale: 4.5
    octaves: 4
    seed: $seed
    gain: 0.6
  storms:
    type: FBM
    position: $place
    scale: 2.4
    octaves: 4
    seed: $seed
    gain: 0.55
  stored:
    type: Buffer
    value: storms
    color: currents
    size: 512
  warmer:
    type: Split
    value: stored.color

  sunshine:
    type: Remap
    x: zone
    fromMin: 0.15
    fromMax: 0.76
    toMin: 1
    toMax: 0
    clamp: false
  anomaly:
    type: MultiplyAdd
    a: warmer.x
    b: 0.44
    c: -0.22
  seaLevel:
    type: Add
    a: sunshine
    b: anomaly
  lapsed:
    type: MultiplyAdd
    a: height
    b: -0.85
    c: seaLevel
  temperature:
    type: Add
    a: lapsed
    b: $warmth

  cells:
    type: Curve
    x: zone
    curve: [[0, 0.82], [0.12, 0.68], [0.26, 0.3], [0.36, 0.36], [0.52, 0.66], [1, 0.7]]
  luck:
    type: MultiplyAdd
    a: stored
    b: 1.3
    c: -0.6
  rainfall:
    type: Add
    a: cells
    b: luck
  sheltered:
    type: MultiplyAdd
    a: height
    b: -0.3
    c: rainfall
  moisture:
    type: Add
    a: sheltered
    b: $rain
frames:
  - title: Latitude
    color: "#4f7fbf"
    nodes: [latitude, place, zone, height]
  - title: Regions
    note: Climate changes slowly from place to place, so a Buffer works it out once.
    color: "#9a6fb8"
    nodes: [currents, storms, stored, warmer]
  - title: Temperature
    note: Colder toward the poles and with height.
    color: "#5c9e6e"
    nodes: [sunshine, anomaly, seaLevel, lapsed, temperature]
  - title: Moisture
    note: Wet at the equator and in the westerlies, dry in the subtropics and far inland.
    color: "#b98a45"
    nodes: [cells, luck, rainfall, sheltered, moisture]
layout:
  latitude: [190, 0]
  place: [190, 200]
  zone: [500, 100]
  height: [500, 280]
  currents: [0, 770]
  storms: [0, 530]
  stored: [250, 650]
  warmer: [500, 650]
  sunshine: [810, 50]
  anomaly: [810, 290]
  seaLevel: [1060, 170]
  lapsed: [1310, 170]
  temperature: [1560, 170]
  cells: [810, 560]
  luck: [810, 720]
  rainfall: [1060, 640]
  sheltered: [1310, 640]
  moisture: [1560, 640]
