orrery: 1
name: Red dwarf
help: A small, cool flare star, with huge spots at every latitude and loops that tower over them.

scene:
  camera: {lat: 15, lon: 0, distance: 4.8}
  tilt: 15
  spin: 1.2
  bloom: 0.08

parameters:
  Seed: {type: int, default: 11, min: 0, max: 1000, group: Star, help: Each seed gives another star.}
  Temperature: {default: 3100, min: 2300, max: 4000, unit: K, group: Star, help: That of the quiet surface.}
  SpotGroups: {type: int, default: 9, min: 0, max: 40, group: Activity, help: Each brings its own plage and loops.}
  SpotSize: {default: 0.14, min: 0.03, max: 0.25, unit: radii, group: Activity, help: The radius of the largest spot.}
  Flares: {default: 4, min: 0, max: 10, group: Activity, help: The brightness of the loops.}
  Tint: {type: color, default: [1, 0.17, 0.07], group: Look, help: The colour of the grade.}
  Quality: {type: option, default: medium, options: [low, medium, high], group: Look, help: Lower levels compile detail away.}

nodes:
  spots: {type: SpotGenerator, seed: $Seed, groups: $SpotGroups, size: $SpotSize, latitude: 30, spread: 28}
  field: {type: SunBFieldCompute, spots: spots}

  granules: {type: SunGranulation, scale: 70, quality: $Quality, seed: $Seed}
  network: {type: SunNetwork, field: field, scale: 8, quiet: 0.3, seed: $Seed}
  sunspots: {type: SunSpots, spots: spots, field: field, granules: granules, size: $SpotSize, filaments: 16, ragged: 0.5, quality: $Quality, seed: $Seed}

  heat: {type: SunTemperature, temperature: $Temperature, granules: granules, mottle: network.mottle, umbra: sunspots.umbra, penumbra: sunspots.penumbra, fibrils: sunspots.fibrils, faculae: network, points: granules.points, contrast: 0.08, weighting: visible}
  plages: {type: SunPlages, color: heat, field: field, network: network, mottle: network.mottle, umbra: sunspots.umbra, penumbra: sunspots.penumbra, fibrils: 0.45, glow: 1.6, seed: $Seed}
  limb: {type: SunLimb, color: plages}
  grade: {type: SunGrade, color: limb, tint: $Tint, contrast: 1.25, gain: 0.36}
  photosphere: {type: Surface, emission: grade}

  spicules: {type: SunChromosphere, field: field, alpha: [1, 0.5, 0.3], brightness: 0.55, temperature: 8000, seed: $Seed}
  rimGrade: {type: SunGrade, color: spicules, tint: $Tint, contrast: 1, burn: 0.3}
  chromosphere: {type: Shell, radius: 1, emission: rimGrade, offset: spicules.offset}

  halo: {type: SunCorona, field: field, temperature: $Temperature, brightness: 0.07, seed: $Seed}
  haloGrade: {type: SunGrade, color: halo, tint: $Tint, contrast: 1, burn: 0.1}
  corona: {type: Shell, radius: halo.radius, emission: haloGrade}
  lines: {type: SunLoops, spots: spots, field: field, count: 200, color: [1, 0.11, 0.025], brightness: $Flares, height: 0.1, width: 0.03, spread: 1.8, seed: $Seed}
  loops: {type: Ribbons, count: 200, path: lines.path, width: lines.width, emission: lines.emission}

frames:
  - {title: Magnetism, note: One seed places the spots. Every layer reads their field., nodes: [spots, field]}
  - {title: Patterns, note: "Convection, the magnetic network and the spots.", nodes: [granules, network, sunspots]}
  - {title: Photosphere, note: "From kelvin to light, then limb darkening and the grade.", nodes: [heat, plages, limb, grade, photosphere]}
  - {title: Chromosphere, note: The furry rim., nodes: [spicules, rimGrade, chromosphere]}
  - {title: Corona, note: "A faint glow, and the flaring loops.", nodes: [halo, haloGrade, corona, lines, loops]}
