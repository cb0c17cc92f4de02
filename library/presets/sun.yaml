orrery: 1
name: Sun
help: A cinematic sun, with granules, spots, plages, spicules, prominences, loops and a corona.

scene:
  camera: {lat: 8, lon: 0, distance: 4.45}
  tilt: 7
  spin: 0.6
  bloom: 0.06

parameters:
  Seed: {type: int, default: 18, min: 0, max: 1000, group: Star, help: Each seed gives another sun.}
  Temperature: {default: 5772, min: 2500, max: 12000, unit: K, log: true, group: Star, help: That of the quiet surface.}
  Granules: {default: 80, min: 10, max: 700, log: true, group: Star, help: Granules in one radius. The Sun has 700.}
  SpotGroups: {type: int, default: 14, min: 0, max: 40, group: Activity, help: "Each brings its own plage and loops."}
  SpotSize: {default: 0.065, min: 0.015, max: 0.12, unit: radii, group: Activity, help: The radius of the largest spot.}
  Prominences: {default: 0.5, min: 0, max: 1.5, group: Activity, help: How high the arcs rise.}
  Corona: {default: 0.25, min: 0, max: 2, group: Look, help: Its brightness at the limb.}
  Tint: {type: color, default: [1, 0.22, 0.018], group: Look, help: The colour of the grade.}
  Quality: {type: option, default: medium, options: [low, medium, high], group: Look, help: Lower levels compile detail away.}
  View: {type: option, default: final, options: [final, field, temperature, masks], group: Look, help: Debug views of the surface.}

nodes:
  spots: {type: SpotGenerator, seed: $Seed, groups: $SpotGroups, size: $SpotSize, latitude: 20, spread: 15}
  field: {type: SunBFieldCompute, spots: spots}

  granules: {type: SunGranulation, scale: $Granules, quality: $Quality, seed: $Seed}
  network: {type: SunNetwork, field: field, quiet: 0.24, seed: $Seed}
  sunspots: {type: SunSpots, spots: spots, field: field, granules: granules, size: $SpotSize, filaments: 13, quality: $Quality, seed: $Seed}

  heat: {type: SunTemperature, temperature: $Temperature, granules: granules, mottle: network.mottle, umbra: sunspots.umbra, penumbra: sunspots.penumbra, fibrils: sunspots.fibrils, faculae: network, points: granules.points, contrast: 0.14}
  plages: {type: SunPlages, color: heat, field: field, network: network, mottle: network.mottle, umbra: sunspots.umbra, penumbra: sunspots.penumbra, fibrils: 0.75, glow: 3, seed: $Seed}
  relief: {type: SunProjection, color: plages, spots: sunspots.height, granules: granules, quality: $Quality}
  limb: {type: SunLimb, color: relief, strength: 0.8}
  grade: {type: SunGrade, color: limb, tint: $Tint, contrast: 1.45, gain: 0.6, burn: 0.32}
  debug: {type: SunDebug, view: $View, color: grade, field: field, kelvin: heat.kelvin, umbra: sunspots.umbra, penumbra: sunspots.penumbra, network: network}
  photosphere: {type: Surface, emission: debug}

  spicules: {type: SunChromosphere, field: field, height: 0.026, alpha: [1, 0.8, 0.7], brightness: 1.7, seed: $Seed}
  rimGrade: {type: SunGrade, color: spicules, tint: $Tint, contrast: 1, burn: 0.3}
  chromosphere: {type: Shell, radius: 1, emission: rimGrade, offset: spicules.offset}

  halo: {type: SunCorona, field: field, temperature: $Temperature, brightness: $Corona, seed: $Seed}
  haloGrade: {type: SunGrade, color: halo, tint: $Tint, contrast: 1, burn: 0.1}
  corona: {type: Shell, radius: halo.radius, emission: haloGrade}

  arcs: {type: SunProminences, spots: spots, height: $Prominences, color: [1, 0.1, 0.008], brightness: 1.4, seed: $Seed}
  prominences: {type: Ribbons, count: 120, blend: alpha, path: arcs.path, width: arcs.width, emission: arcs.emission, opacity: arcs.opacity}
  lines: {type: SunLoops, spots: spots, field: field, brightness: 7, height: 0.09, color: [1, 0.2, 0.025], seed: $Seed}
  loops: {type: Ribbons, count: 160, path: lines.path, width: lines.width, emission: lines.emission}

frames:
  - {title: Magnetism, note: One seed places the spots. Every layer reads their field., nodes: [spots, field]}
  - {title: Patterns, note: "Convection, the magnetic network and the spots.", nodes: [granules, network, sunspots]}
  - {title: Photosphere, note: "From kelvin to light, then depth, limb darkening and the grade.", nodes: [heat, plages, relief, limb, grade, debug, photosphere]}
  - {title: Chromosphere, note: The furry rim., nodes: [spicules, rimGrade, chromosphere]}
  - {title: Corona, note: "Scattered light, which fades to black.", nodes: [halo, haloGrade, corona]}
  - {title: Arcs, note: "Cool prominences, and hot loops on the lines of the field.", nodes: [arcs, prominences, lines, loops]}
