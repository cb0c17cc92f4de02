orrery: 1
name: Sun in white light
help: The Sun in its true colour, as a telescope with a neutral filter shows it.

scene:
  camera: {lat: 5, lon: 0, distance: 3.9}
  tilt: 7
  spin: 0.6
  exposure: -0.4
  tonemap: none

parameters:
  Seed: {type: int, default: 6, min: 0, max: 1000, group: Star, help: Each seed gives another sun.}
  Temperature: {default: 5772, min: 2500, max: 12000, unit: K, log: true, group: Star, help: That of the quiet surface.}
  Granules: {default: 150, min: 10, max: 700, log: true, group: Star, help: Granules in one radius. The Sun has 700.}
  SpotGroups: {type: int, default: 16, min: 0, max: 40, group: Activity, help: Each brings its own faculae.}
  SpotSize: {default: 0.06, min: 0.015, max: 0.12, unit: radii, group: Activity, help: The radius of the largest spot.}
  LimbLaw: {type: option, default: neckel-labs, options: [linear, quadratic, neckel-labs], group: Look, help: Neckel-Labs is the measured one.}
  Corona: {default: 0.002, min: 0.000001, max: 1, log: true, group: Look, help: "Its brightness at the limb. The Sun's is 0.000004."}
  Quality: {type: option, default: medium, options: [low, medium, high], group: Look, help: Lower levels compile detail away.}

nodes:
  spots: {type: SpotGenerator, seed: $Seed, groups: $SpotGroups, size: $SpotSize}
  field: {type: SunBFieldCompute, spots: spots}

  granules: {type: SunGranulation, scale: $Granules, quality: $Quality, seed: $Seed}
  network: {type: SunNetwork, field: field, scale: 23, quiet: 0.3, seed: $Seed}
  faculae: {type: MultiplyAdd, a: network.plage, b: 0.9, c: network}
  sunspots: {type: SunSpots, spots: spots, field: field, granules: granules, size: $SpotSize, filaments: 12, quality: $Quality, seed: $Seed}

  heat: {type: SunTemperature, temperature: $Temperature, granules: granules, mottle: network.mottle, umbra: sunspots.umbra, penumbra: sunspots.penumbra, fibrils: sunspots.fibrils, faculae: faculae, points: granules.points, contrast: 0.09, weighting: visible}
  relief: {type: SunProjection, color: heat, spots: sunspots.height, granules: granules, scale: $Granules, depth: 0.003, quality: $Quality}
  limb: {type: SunLimb, color: relief, law: $LimbLaw}
  photosphere: {type: Surface, emission: limb}

  halo: {type: SunCorona, field: field, temperature: $Temperature, brightness: $Corona, streamers: 0, radius: 10, seed: $Seed}
  corona: {type: Shell, radius: halo.radius, emission: halo}

frames:
  - {title: Magnetism, note: One seed places the spots. Every layer reads their field., nodes: [spots, field]}
  - {title: Patterns, note: "Convection, faculae and the spots.", nodes: [granules, network, faculae, sunspots]}
  - {title: Photosphere, note: Visible light with no grade. The centre has a luminance of 1., nodes: [heat, relief, limb, photosphere]}
  - {title: Corona, note: "Baumbach's law, with no streamers.", nodes: [halo, corona]}

layout:
  spots: [0, 280]
  field: [250, 280]
  granules: [580, 280]
  network: [580, 0]
  faculae: [840, 0]
  sunspots: [840, 280]
  heat: [1130, 0]
  relief: [1390, 0]
  limb: [1640, 0]
  photosphere: [1890, 0]
  halo: [580, 770]
  corona: [840, 770]
