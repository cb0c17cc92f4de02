orrery: 1
name: Sun in ultraviolet
help: The million-degree corona in false colour, as a space telescope shows it, with loops over every active region.

scene:
  camera: {lat: 8, lon: 0, distance: 4.3}
  tilt: 7
  spin: 0.6
  bloom: 0.15

parameters:
  Seed: {type: int, default: 7, min: 0, max: 1000, group: Star, help: Each seed gives another sun.}
  Regions: {type: int, default: 16, min: 0, max: 40, group: Activity, help: How many active regions.}
  RegionSize: {default: 0.05, min: 0.015, max: 0.12, unit: radii, group: Activity, help: The radius of the largest one's spot.}
  Loops: {default: 2.5, min: 0, max: 10, group: Activity, help: Their brightness.}
  Tint: {type: color, default: [1, 0.5, 0.06], group: Look, help: The false colour.}

variants:
  Iron 171: {Tint: [1, 0.5, 0.06]}
  Iron 193: {Tint: [1, 0.36, 0.14]}
  Iron 131: {Tint: [0.04, 0.7, 0.75]}

nodes:
  spots: {type: SpotGenerator, seed: $Seed, groups: $Regions, size: $RegionSize, latitude: 20, spread: 15}
  field: {type: SunBFieldCompute, spots: spots}
  network: {type: SunNetwork, field: field, scale: 14, quiet: 0.35, seed: $Seed}
  holes: {type: Smoothstep, x: network.mottle, from: 0.2, to: 0.62}
  gas: {type: Mix, a: 0.1, b: 0.24, t: holes}
  moss: {type: SunPlages, color: gas, field: field, network: network, mottle: network.mottle, fibrils: 0.7, glow: 7, near: 1, seed: $Seed}
  limb: {type: SunLimb, color: moss, strength: -0.9}
  grade: {type: SunGrade, color: limb, tint: $Tint, contrast: 1.2, burn: 0.2}
  disc: {type: Surface, emission: grade}
  fringe: {type: SunChromosphere, field: field, height: 0.05, alpha: 1, brightness: 0.5, scale: 40, seed: $Seed}
  fringeGrade: {type: SunGrade, color: fringe, tint: $Tint, contrast: 1, burn: 0.2}
  rim: {type: Shell, radius: 1, emission: fringeGrade, offset: fringe.offset}
  halo: {type: SunCorona, field: field, brightness: 0.4, falloff: 1.4, radius: 2.5, seed: $Seed}
  haloGrade: {type: SunGrade, color: halo, tint: $Tint, contrast: 1, burn: 0.1}
  corona: {type: Shell, radius: halo.radius, emission: haloGrade}
  lines: {type: SunLoops, spots: spots, field: field, count: 600, color: $Tint, brightness: $Loops, height: 0.06, seed: $Seed}
  loops: {type: Ribbons, count: 600, path: lines.path, width: lines.width, emission: lines.emission}
