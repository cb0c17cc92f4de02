orrery: 1
name: Total eclipse
help: The Moon hides the disc, and leaves the pearly corona, the red chromosphere and the prominences.

scene:
  camera: {lat: 0, lon: 0, distance: 9}
  tilt: 0
  bloom: 0.08

parameters:
  Seed: {type: int, default: 7, min: 0, max: 1000, group: Star, help: Each seed gives other streamers and arcs.}
  Corona: {default: 1.6, min: 0, max: 6, group: Corona, help: Its brightness at the limb.}
  Falloff: {default: 0.85, min: 0.4, max: 1.5, group: Corona, help: "1 is Baumbach's law. Less shows the outer streamers."}
  Streamers: {default: 1, min: 0, max: 1, group: Corona, help: 0 is an even glow.}
  Prominences: {default: 0.4, min: 0, max: 1.5, group: Activity, help: How high the arcs rise.}
  Earthshine: {default: 0.004, min: 0, max: 0.05, group: Moon, help: The light on the Moon's night side.}

nodes:
  spots: {type: SpotGenerator, seed: $Seed, groups: 12, size: 0.05}
  field: {type: SunBFieldCompute, spots: spots}
  maria: {type: FBM, scale: 1.6, octaves: 6, gain: 0.55, seed: $Seed}
  ground: {type: Smoothstep, x: maria, from: 0.1, to: 0.7}
  ashen: {type: Multiply, a: ground, b: $Earthshine}
  bluish: {type: Multiply, a: ashen, b: [0.6, 0.8, 1.2]}
  moon: {type: Surface, emission: bluish}
  halo: {type: SunCorona, field: field, brightness: $Corona, falloff: $Falloff, streamers: $Streamers, radius: 5.5, seed: $Seed}
  haloGrade: {type: SunGrade, color: halo, tint: [0.72, 0.88, 1], contrast: 1.15, burn: 0.3}
  corona: {type: Shell, radius: halo.radius, emission: haloGrade}
  spicules: {type: SunChromosphere, field: field, height: 0.018, brightness: 8, seed: $Seed}
  ray: {type: ClosestApproach}
  uncovered: {type: Smoothstep, x: ray.distance, from: 0.996, to: 1.002}
  chromosphere: {type: Shell, radius: 1, emission: spicules.emission, opacity: uncovered, offset: spicules.offset}
  arcs: {type: SunProminences, spots: spots, height: $Prominences, color: [1, 0.04, 0.1], brightness: 1.5, filaments: 0, seed: $Seed}
  prominences: {type: Ribbons, count: 120, blend: alpha, path: arcs.path, width: arcs.width, emission: arcs.emission, opacity: arcs.opacity}
