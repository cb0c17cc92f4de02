orrery: 1
name: PlanetCities
help: The lights of cities and the roads between them, on mild lowlands after dark.
category: Planet
search: [night lights, civilisation, emission, towns]
inputs:
  land: {type: float, default: 1, min: 0, max: 1, help: From Planet Terrain.}
  elevation: {type: float, default: 0, min: -1, max: 1, help: From Planet Terrain.}
  temperature: {type: float, default: 0.7, min: 0, max: 1, help: From Planet Climate.}
  moisture: {type: float, default: 0.5, min: 0, max: 1, help: From Planet Climate.}
  seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed settles other places.}
  brightness: {type: float, default: 1, min: 0, max: 4, help: 0 is an empty world.}
  color: {type: color, default: "#ffc27a", help: The colour of the lamps.}
outputs:
  emission: {value: emission, help: For the Surface.}
nodes:
  clock:
    type: DayNight
    twilight: 14
  dark:
    type: Multiply
    a: clock.night
    b: $land

  mild:
    type: Smoothstep
    x: $temperature
    from: 0.15
    to: 0.45
  watered:
    type: Smoothstep
    x: $moisture
    from: 0.2
    to: 0.5
  coastal:
    type: Falloff
    x: $elevation
    start: 0
    reach: 0.1
  fertile:
    type: Multiply
    a: mild
    b: watered
  habitable:
    type: Multiply
    a: fertile
    b: coastal
  settlers:
    type: FBM
    scale: 12
    octaves: 8
    seed: $seed
    gain: 0.95
  people:
    type: Where
    mask: dark
    pattern: settlers
  crowding:
    type: MultiplyAdd
    a: habitable
    b: 0.3
    c: people

  towns:
    type: Remap
    x: crowding
    fromMin: 0.6
    fromMax: 1.02
    toMin: 0
    toMax: 0.85
  cores:
    type: Power
    base: towns
    exponent: 3
  lanes:
    type: RidgedNoise
    scale: 75
    octaves: 3
    seed: $seed
    gain: 0.7
  network:
    type: Where
    mask: dark
    pattern: lanes
  roads:
    type: Remap
    x: network
    fromMin: 0.45
    fromMax: 0.8
    toMin: 0.25
    toMax: 3
  lamps:
    type: Multiply
    a: cores
    b: roads

  lit:
    type: Multiply
    a: lamps
    b: dark
  tint:
    type: Multiply
    a: $color
    b: $brightness
  emission:
    type: Multiply
    a: lit
    b: tint
frames:
  - title: Land after dark
    color: "#4f7fbf"
    nodes: [clock, dark]
  - title: Where people live
    color: "#5c9e6e"
    nodes: [mild, watered, coastal, fertile, habitable, settlers, people, crowding]
  - title: Lamps
    note: Towns at the peaks of the noise, joined by roads along ridges.
    color: "#b98a45"
    nodes: [towns, cores, lanes, network, roads, lamps]
  - title: Light
    color: "#9a6fb8"
    nodes: [lit, tint, emission]
layout:
  clock: [0, 340]
  dark: [250, 340]
  mild: [540, 0]
  watered: [540, 170]
  coastal: [790, 230]
  fertile: [790, 80]
  habitable: [1050, 190]
  settlers: [790, 410]
  people: [1050, 340]
  crowding: [1300, 270]
  towns: [1850, 270]
  cores: [2100, 310]
  lanes: [1600, 510]
  network: [1850, 510]
  roads: [2100, 470]
  lamps: [2350, 390]
  lit: [2640, 390]
  tint: [2640, 550]
  emission: [2890, 470]
