orrery: 1
name: PlanetOcean
help: Water over the low ground, coloured by its depth, with sea ice and a glint of the star.
category: Planet
search: [sea, water, glint, shallows, ice]
inputs:
  Ground: {type: color, default: 0.2, help: The colour of the land.}
  Land: {type: float, default: 0, min: 0, max: 1, help: From Planet Terrain.}
  Elevation: {type: float, default: -0.2, min: -1, max: 1, help: From Planet Terrain.}
  Temperature: {type: float, default: 0.7, min: 0, max: 1, help: From Planet Climate.}
  Seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed moves the calm patches.}
  Water:
    type: gradient
    help: From the shore to the deep.
    default:
      - {at: 0, color: "#2a6e6c"}
      - {at: 0.05, color: "#124c5c"}
      - {at: 0.16, color: "#082c48"}
      - {at: 0.45, color: "#051c3a"}
      - {at: 1, color: "#03142e"}
outputs:
  albedo: {value: albedo, help: Land and sea together.}
  roughness: {value: roughness, help: For the Surface.}
  specular: {value: specular, help: For the Surface.}
nodes:
  weather:
    type: FBM
    scale: 5.3
    octaves: 6
    seed: $Seed
    gain: 0.55
  shelf:
    type: Remap
    x: weather
    fromMin: 0.35
    fromMax: 0.7
    toMin: -30
    toMax: -5
  depth:
    type: Multiply
    a: $Elevation
    b: shelf
  water:
    type: Gradient
    x: depth
    gradient: $Water

  frozen:
    type: Smoothstep
    x: $Temperature
    from: -0.03
    to: -0.07
  sea:
    type: MixColor
    a: water
    b: "#d5dfe8"
    t: frozen
  albedo:
    type: MixColor
    a: sea
    b: $Ground
    t: $Land

  solid:
    type: Max
    a: frozen
    b: $Land
  specular:
    type: Mix
    a: 0.25
    b: 0
    t: solid
  roughness:
    type: Remap
    x: weather
    toMin: 0.2
    toMax: 0.46
frames:
  - title: Depth
    note: Wide shelves in some places, and none in others.
    color: "#4f7fbf"
    nodes: [weather, shelf, depth, water]
  - title: Sea ice
    color: "#5c9e6e"
    nodes: [frozen, sea, albedo]
  - title: Glint
    note: Wind roughens the water unevenly.
    color: "#b98a45"
    nodes: [solid, specular, roughness]
