orrery: 1
name: PlanetCities
help: The lights of cities and the roads between them, on mild lowlands after dark.
category: Planet
search: [night lights, civilisation, emission, towns]
inputs:
  Land: {type: float, default: 1, min: 0, max: 1, help: From Planet Terrain.}
  Elevation: {type: float, default: 0, min: -1, max: 1, help: From Planet Terrain.}
  Temperature: {type: float, default: 0.7, min: 0, max: 1, help: From Planet Climate.}
  Moisture: {type: float, default: 0.5, min: 0, max: 1, help: From Planet Climate.}
  Seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed settles other places.}
  Brightness: {type: float, default: 1, min: 0, max: 4, help: 0 is an empty world.}
  Color: {type: color, default: "#ffc27a", help: The colour of the lamps.}
outputs:
  emission: {value: emission, help: For the Surface.}
nodes:
  mild:
    type: Smoothstep
    x: $Temperature
    from: 0.15
    to: 0.45
  watered:
    type: Smoothstep
    x: $Moisture
    from: 0.2
    to: 0.5
  coastal:
    type: Falloff
    x: $Elevation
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
  people:
    type: FBM
    scale: 12
    octaves: 8
    seed: $Seed
    gain: 0.95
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
  network:
    type: RidgedNoise
    scale: 75
    octaves: 3
    seed: $Seed
    gain: 0.7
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

  clock:
    type: DayNight
    twilight: 14
  dark:
    type: Multiply
    a: clock.night
    b: $Land
  lit:
    type: Multiply
    a: lamps
    b: dark
  tint:
    type: Multiply
    a: $Color
    b: $Brightness
  emission:
    type: Multiply
    a: lit
    b: tint
frames:
  - title: Where people live
    color: "#4f7fbf"
    nodes: [mild, watered, coastal, fertile, habitable, people, crowding]
  - title: Lamps
    note: Towns at the peaks of the noise, joined by roads along the edges of cells.
    color: "#5c9e6e"
    nodes: [towns, cores, network, roads, lamps]
  - title: Night
    color: "#b98a45"
    nodes: [clock, dark, lit, tint, emission]
