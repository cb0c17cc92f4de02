orrery: 1
name: PlanetCraters
help: Ground battered by craters of every size, with the bright rays of the youngest.
category: Planet
search: [impact, moon, rays, regolith, highlands]
inputs:
  Seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed gives other craters.}
  Density: {type: float, default: 0.7, min: 0, max: 1, help: How crowded they are.}
  Relief: {type: float, default: 1, min: 0, max: 3, help: How strongly the light picks out slopes.}
  Flooded: {type: float, default: 0, min: 0, max: 1, help: 1 where younger plains have buried the old ground.}
  Rays: {type: int, default: 8, min: 0, max: 32, help: How many craters have rays.}
  Base: {type: float, default: 0, min: -0.05, max: 0.05, unit: radii, help: "Any other relief, such as canyons."}
outputs:
  normal: {value: normal, help: The way the ground faces.}
  bright: {value: bright, help: "Rays and fresh ejecta, from 0 to 1."}
nodes:
  ragged:
    type: Warp
    amount: 0.0028
    scale: 22
    octaves: 2
    seed: $Seed
  large:
    type: Craters
    direction: ragged
    scale: 2.2
    sizes: 4
    density: $Density
    seed: $Seed
  small:
    type: Craters
    direction: ragged
    scale: 18.4
    sizes: 6
    density: $Density
    seed: $Seed
  young:
    type: CraterRays
    direction: ragged
    count: $Rays
    reach: 1.25
    seed: $Seed

  rubble:
    type: FBM
    scale: 9
    octaves: 8
    seed: $Seed
    gain: 0.54
  old:
    type: MultiplyAdd
    a: rubble
    b: 0.011
    c: large
  pitted:
    type: MultiplyAdd
    a: small
    b: 0.85
    c: old
  height:
    type: Add
    a: pitted
    b: $Base
  smoothed:
    type: Mix
    a: 1
    b: 0.3
    t: $Flooded
  strength:
    type: Multiply
    a: smoothed
    b: $Relief
  normal:
    type: NormalFromHeight
    height: height
    strength: strength

  patchy:
    type: Remap
    x: rubble
    fromMin: 0.25
    fromMax: 0.75
    toMin: 0.45
    toMax: 1.1
  rays:
    type: Multiply
    a: young
    b: patchy
  fresh:
    type: MultiplyAdd
    a: large.fresh
    b: 0.4
    c: small.fresh
  exposed:
    type: Mix
    a: 0.55
    b: 0.16
    t: $Flooded
  bright:
    type: MultiplyAdd
    a: fresh
    b: exposed
    c: rays
frames:
  - title: Craters
    note: A slight warp keeps the rims from being perfect circles.
    color: "#4f7fbf"
    nodes: [ragged, large, small, young]
  - title: Relief
    color: "#5c9e6e"
    nodes: [rubble, old, pitted, height, smoothed, strength, normal]
  - title: Brightness
    note: Rays are patchy, like thrown flour.
    color: "#b98a45"
    nodes: [patchy, rays, fresh, exposed, bright]
