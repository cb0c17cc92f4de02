orrery: 1
name: PlanetBiomes
help: The colour of the land, from desert and steppe to forest, tundra, bare rock and snow.
category: Planet
search: [vegetation, desert, forest, snow, ice cap, albedo]
inputs:
  temperature: {type: float, default: 0.7, min: 0, max: 1, help: From Planet Climate.}
  moisture: {type: float, default: 0.5, min: 0, max: 1, help: From Planet Climate.}
  elevation: {type: float, default: 0, min: -1, max: 1, help: From Planet Terrain.}
  relief: {type: float, default: 0.5, min: 0, max: 1, help: "From Planet Terrain: valleys are greener than ridges."}
  seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed mottles the soil anew.}
  soil:
    type: gradient
    help: Bare ground, from dark rock to pale sand.
    default:
      - {at: 0.2, color: "#584a36"}
      - {at: 0.36, color: "#866c44"}
      - {at: 0.48, color: "#a88c58"}
      - {at: 0.58, color: "#bca46e"}
      - {at: 0.68, color: "#b08a4e"}
      - {at: 0.82, color: "#d0bf92"}
  plants:
    type: gradient
    help: Full cover, from the cold to the tropics.
    default:
      - {at: 0, color: "#625d49"}
      - {at: 0.14, color: "#4a4d2c"}
      - {at: 0.3, color: "#283a16"}
      - {at: 0.55, color: "#3a4e18"}
      - {at: 0.75, color: "#35501a"}
      - {at: 1, color: "#22400f"}
outputs:
  albedo: {value: albedo, help: The colour of the ground.}
  snow: {value: snow, help: 1 under snow or ice.}
nodes:
  rocks:
    type: FBM
    scale: 4.7
    octaves: 10
    seed: $seed
    gain: 0.66
  nearLand:
    type: Add
    a: $elevation
    b: 0.02
  minerals:
    type: Where
    mask: nearLand
    pattern: rocks
    otherwise: 0.5
  soil:
    type: Gradient
    x: minerals
    gradient: $soil
  heights:
    type: Smoothstep
    x: $elevation
    from: 0.2
    to: 0.6
  ground:
    type: MixColor
    a: soil
    b: "#554a38"
    t: heights

  drained:
    type: MultiplyAdd
    a: $relief
    b: -0.28
    c: $moisture
  steppe:
    type: Smoothstep
    x: drained
    from: 0.1
    to: 0.34
  scrub:
    type: MixColor
    a: ground
    b: "#665c38"
    t: steppe
  plants:
    type: Gradient
    x: $temperature
    gradient: $plants
  mottle:
    type: MultiplyAdd
    a: minerals
    b: 1.6
    c: 0.2
  canopy:
    type: Multiply
    a: plants
    b: mottle
  wet:
    type: Smoothstep
    x: drained
    from: 0.26
    to: 0.48
  living:
    type: MixColor
    a: scrub
    b: canopy
    t: wet

  snow:
    type: Smoothstep
    x: $temperature
    from: 0.05
    to: -0.05
  albedo:
    type: MixColor
    a: living
    b: "#e9edf2"
    t: snow
frames:
  - title: Bare ground
    color: "#4f7fbf"
    nodes: [rocks, nearLand, minerals, soil, heights, ground]
  - title: Plants
    note: Thin growth is straw-coloured; it closes to green as the rain allows.
    color: "#5c9e6e"
    nodes: [drained, steppe, scrub, plants, mottle, canopy, wet, living]
  - title: Snow
    color: "#b98a45"
    nodes: [snow, albedo]
