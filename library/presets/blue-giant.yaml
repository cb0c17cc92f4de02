orrery: 1
name: Blue giant
help: A hot, massive star with a faintly mottled surface, which its own light blows away as a wind.

scene:
  camera: {lat: 12, lon: 0, distance: 5}
  tilt: 20
  spin: 1.5
  bloom: 0.2

parameters:
  Seed: {type: int, default: 5, min: 0, max: 1000, group: Star, help: Each seed gives another star.}
  Temperature: {default: 24000, min: 10000, max: 40000, unit: K, log: true, group: Star, help: That of the mean surface.}
  Mottling: {default: 0.7, min: 0, max: 1.5, group: Star, help: The contrast of the ripples.}
  BrightSpots: {type: int, default: 7, min: 0, max: 40, group: Activity, help: Magnetic regions. On a hot star they are bright.}
  Wind: {default: 0.8, min: 0, max: 4, group: Activity, help: Its brightness at the limb.}
  Tint: {type: color, default: [0.3, 0.64, 1], group: Look, help: The colour of the grade.}

nodes:
  spots: {type: SpotGenerator, seed: $Seed, groups: $BrightSpots, size: 0.06, latitude: 25, spread: 25}
  field: {type: SunBFieldCompute, spots: spots}

  ripples: {type: SunGranulation, scale: 45, lanes: 0.6, warp: 0.2, lifetime: 12, seed: $Seed}
  network: {type: SunNetwork, field: field, scale: 6, quiet: 0.6, seed: $Seed}
  heat: {type: SunTemperature, temperature: $Temperature, granules: ripples, mottle: network.mottle, contrast: 0.1}
  veil: {type: SunPlages, color: heat, field: field, network: network, mottle: network.mottle, fibrils: $Mottling, glow: 3, scale: 30, near: 1, seed: $Seed}
  limb: {type: SunLimb, color: veil, strength: 0.6}
  grade: {type: SunGrade, color: limb, tint: $Tint, contrast: 1.5, burn: 0.5, gain: 1}
  photosphere: {type: Surface, emission: grade}

  jets: {type: SunChromosphere, field: field, height: 0.04, scale: 45, alpha: [0.15, 0.42, 1], brightness: 1.8, seed: $Seed}
  rim: {type: Shell, radius: 1, emission: jets.emission, offset: jets.offset}
  halo: {type: SunCorona, field: field, temperature: $Temperature, brightness: $Wind, falloff: 0.9, streamers: 0.8, radius: 5, seed: $Seed}
  haloGrade: {type: SunGrade, color: halo, tint: $Tint, contrast: 1.1, burn: 0.2}
  wind: {type: Shell, radius: halo.radius, emission: haloGrade}

frames:
  - {title: Magnetism, note: One seed places the spots. Every layer reads their field., nodes: [spots, field]}
  - {title: Photosphere, note: "Ripples and bright patches, with little limb darkening.", nodes: [ripples, network, heat, veil, limb, grade, photosphere]}
  - {title: Wind, note: "Jets at the limb, which stream outward.", nodes: [jets, rim, halo, haloGrade, wind]}
