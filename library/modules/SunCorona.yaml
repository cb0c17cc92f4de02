orrery: 1
name: SunCorona
category: Sun
help: The K-corona, which is the photosphere's light scattered by electrons. Wire it to an additive Shell.
search: [thomson scattering, baumbach, streamers, halo, eclipse]

inputs:
  field: {type: texture, help: From Sun B Field Compute.}
  temperature: {default: 5772, min: 2000, max: 40000, unit: K, log: true, help: That of the photosphere.}
  brightness: {default: 0.3, min: 0, max: 10, help: "At the limb, against the centre of the disc. The Sun's is 0.000004."}
  falloff: {default: 1, min: 0.3, max: 3, help: "1 is Baumbach's law. Less shows the outer corona, as an eclipse photographer's filter does."}
  streamers: {default: 1, min: 0, max: 1, help: 0 is an even glow.}
  radius: {default: 4, min: 1.2, max: 10, unit: radii, help: The glow is gone by here.}
  seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed gives other streamers.}

outputs:
  emission: {value: emission, help: For the Shell's emission.}
  radius: {value: $radius, help: For the Shell's radius.}

nodes:
  ray: {type: ClosestApproach}
  law: {type: BaumbachCorona, radius: ray.distance}
  filtered: {type: Power, base: law, exponent: $falloff}
  outside: {type: Threshold, x: ray.distance, level: 1, softness: ray.footprint}
  fadeStart: {type: Multiply, a: $radius, b: 0.55}
  fade: {type: Smoothstep, x: ray.distance, from: $radius, to: fadeStart}
  window: {type: Multiply, a: outside, b: fade}
  profile: {type: Multiply, a: filtered, b: window}

  nearness: {type: Divide, a: 1, b: ray.distance}
  warp: {type: VectorNoise, position: ray.direction, scale: 1.3, octaves: 1, seed: $seed, footprint: 0}
  tilted: {type: MultiplyAdd, a: warp, b: 1.1, c: ray.direction}
  side: {type: Split, value: tilted}
  beltWidth: {type: MultiplyAdd, a: nearness, b: 0.55, c: -0.04}
  belt: {type: Gaussian, x: side.z, center: 0, width: beltWidth}
  dense: {type: MultiplyAdd, a: belt, b: 1.7, c: 0.27}

  bend: {type: Mix, a: 1.2, b: 0, t: nearness}
  lift: {type: Multiply, a: side.z, b: bend}
  poleward: {type: Combine, x: 0, y: 0, z: lift}
  bent: {type: Add, a: ray.direction, b: poleward}
  foot: {type: Normalize, x: bent}
  view: {type: View}
  rayPixel: {type: Multiply, a: ray.footprint, b: nearness}
  rays: {type: CombedNoise, position: foot, flow: foot, normal: view, scale: 5, stretch: 5, octaves: 6, speed: 0.01, seed: $seed, footprint: rayPixel}
  streaked: {type: Remap, x: rays, toMin: 0.2, toMax: 1.8}
  shaped: {type: Multiply, a: dense, b: streaked}

  magnetism: {type: ReadField, field: $field, direction: ray.direction}
  reach: {type: Power, base: magnetism.flux, exponent: 0.2}
  dome: {type: SmoothMin, a: reach, b: 0.55, width: 0.3}
  arch: {type: MultiplyAdd, a: nearness, b: 1.3, c: dome}
  gate: {type: Smoothstep, x: arch, from: 1.45, to: 1.85}
  shells: {type: Combine, x: arch, y: rays, z: 0}
  spaced: {type: Multiply, a: shells, b: [30, 0.7, 0]}
  bands: {type: ValueNoise, position: spaced, scale: 1, seed: $seed, footprint: 0}
  loops: {type: Remap, x: bands, toMin: 0.5, toMax: 3}
  looped: {type: MultiplyAdd, a: loops, b: gate, c: shaped}
  structure: {type: Mix, a: 1, b: looped, t: $streamers}

  light: {type: BlackbodyLUT, temperature: $temperature, brightness: luminance}
  density: {type: Multiply, a: profile, b: structure}
  strength: {type: Multiply, a: density, b: $brightness}
  emission: {type: Multiply, a: light, b: strength}

frames:
  - {title: Falloff, note: "It depends on the ray's distance from the centre, so the shell has no edge.", nodes: [ray, law, filtered, outside, fadeStart, fade, window, profile]}
  - {title: Streamer belt, note: A warped sheet that narrows with height., nodes: [nearness, warp, tilted, side, beltWidth, belt, dense]}
  - {title: Rays, note: They bend toward the belt., nodes: [bend, lift, poleward, bent, foot, view, rayPixel, rays, streaked, shaped]}
  - {title: Arcades, note: Nested loops stand only over strong field., nodes: [magnetism, reach, dome, arch, gate, shells, spaced, bands, loops, looped, structure]}
  - {title: Scattered light, note: Electrons scatter all colours alike., nodes: [light, density, strength, emission]}
