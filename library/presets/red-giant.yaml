orrery: 1
name: Red giant
help: A swollen, cool star. A few vast convection cells cover it, and it has no sharp edge.

scene:
  camera: {lat: 10, lon: 0, distance: 4.8}
  spin: 0.2
  bloom: 0.15

parameters:
  Seed: {type: int, default: 2, min: 0, max: 1000, group: Star, help: Each seed gives another star.}
  Temperature: {default: 3600, min: 2500, max: 5000, unit: K, group: Star, help: That of the mean surface.}
  Cells: {default: 2.6, min: 2, max: 12, log: true, group: Star, help: The largest cells in one radius.}
  Turbulence: {default: 0.1, min: 0, max: 0.5, group: Star, help: How torn their borders are.}
  Envelope: {default: 0.12, min: 0.02, max: 0.2, unit: radii, group: Look, help: The height of the plumes at the limb.}
  Tint: {type: color, default: [1, 0.26, 0.07], group: Look, help: The colour of the grade.}

nodes:
  giantCells: {type: SunGranulation, scale: $Cells, lanes: 0.6, lifetime: 120, quality: low, seed: $Seed}
  smallScale: {type: Multiply, a: $Cells, b: 4}
  smallCells: {type: SunGranulation, scale: smallScale, lanes: 0.5, warp: 0.1, lifetime: 40, seed: $Seed}
  both: {type: Mix, a: giantCells, b: smallCells, t: 0.3}
  torn: {type: DomainWarp, pattern: both, amount: $Turbulence, scale: 5, octaves: 5, seed: $Seed}
  billows: {type: FBM, scale: 9, octaves: 7, gain: 0.72, seed: $Seed}

  heat: {type: SunTemperature, temperature: $Temperature, granules: torn, mottle: billows, contrast: 0.42}
  limb: {type: SunLimb, color: heat, strength: 1.3}
  grade: {type: SunGrade, color: limb, tint: $Tint, contrast: 1.55, gain: 1.4}
  photosphere: {type: Surface, emission: grade}

  spots: {type: SpotGenerator, groups: 0}
  field: {type: SunBFieldCompute, spots: spots}

  plumes: {type: SunChromosphere, field: field, height: $Envelope, scale: 7, alpha: [1, 0.07, 0.008], brightness: 0.4, seed: $Seed}
  envelope: {type: Shell, radius: 1, emission: plumes.emission, offset: plumes.offset}
  halo: {type: SunCorona, field: field, temperature: $Temperature, brightness: 0.08, falloff: 0.8, streamers: 0.25, seed: $Seed}
  haloGrade: {type: SunGrade, color: halo, tint: $Tint, contrast: 1, burn: 0.15}
  dust: {type: Shell, radius: halo.radius, emission: haloGrade}

frames:
  - {title: Convection, note: "Small cells ride on giant ones, and turbulence tears both.", nodes: [giantCells, smallScale, smallCells, both, torn, billows]}
  - {title: Photosphere, note: A deep atmosphere darkens the limb more than on the Sun., nodes: [heat, limb, grade, photosphere]}
  - {title: Magnetism, note: "No groups, so no field. Add some to raise taller plumes.", nodes: [spots, field]}
  - {title: Envelope, note: "Plumes of gas, and the dust that they shed.", nodes: [plumes, envelope, halo, haloGrade, dust]}
