orrery: 1
name: SunChromosphere
category: Sun
help: The thin, furry shell of spicules at the limb. Wire it to an additive Shell of radius 1.
search: [spicules, h alpha, limb, fur, rim]

inputs:
  field: {type: texture, help: From Sun B Field Compute.}
  height: {default: 0.03, min: 0.002, max: 0.2, unit: radii, log: true, help: That of a tall spicule. The Sun's reach 0.014.}
  scale: {default: 75, min: 5, max: 600, log: true, help: The coarsest spicules in one radius.}
  brightness: {default: 1, min: 0, max: 10, help: At the foot of the spicules.}
  alpha: {type: color, default: [1, 0.07, 0.1], help: "The quiet glow: hydrogen's red line, with a little of its blue ones."}
  temperature: {default: 50000, min: 8000, max: 50000, unit: K, log: true, help: Of the gas above the strongest field.}
  seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed gives other spicules.}

outputs:
  emission: {value: emission, help: For the Shell's emission.}
  offset: {value: offset, help: "For the Shell's offset, which pushes its mesh out to hold the spicules."}

nodes:
  magnetism: {type: ReadField, field: $field}
  active: {type: Smoothstep, x: magnetism.flux, from: 0.003, to: 0.15}
  bushScale: {type: Multiply, a: $scale, b: 0.2}
  bushes: {type: FBM, scale: bushScale, octaves: 1, seed: $seed, footprint: 0}
  vigour: {type: MultiplyAdd, a: active, b: 0.4, c: bushes}
  room: {type: MultiplyAdd, a: vigour, b: 1.2, c: 1.2}
  offset: {type: Multiply, a: room, b: $height}

  ray: {type: ClosestApproach}
  view: {type: View}
  sky: {type: Multiply, a: ray.direction, b: ray.distance}
  below: {type: ReadField, field: $field, direction: ray.direction}
  eddies: {type: CurlNoise, position: sky, scale: bushScale, seed: $seed}
  wind: {type: MultiplyAdd, a: below.tangent, b: 8, c: eddies}
  lean: {type: MultiplyAdd, a: wind, b: 0.4, c: ray.direction}
  hair: {type: CombedNoise, position: sky, flow: lean, normal: view, scale: $scale, stretch: 3.5, octaves: 5, speed: 0.08, seed: $seed, footprint: ray.footprint}

  altitude: {type: Subtract, a: ray.distance, b: 1}
  level: {type: Divide, a: altitude, b: $height}
  tufts: {type: Power, base: hair, exponent: 1.6}
  reach: {type: MultiplyAdd, a: tufts, b: 0.7, c: 0.08}
  above: {type: Falloff, x: level, start: 0, reach: reach}
  top: {type: Smoothstep, x: level, from: 1.6, to: 0.4}
  trimmed: {type: Multiply, a: above, b: top}

  depth: {type: Negate, x: level}
  onDisc: {type: Falloff, x: depth, start: -0.2, reach: 0.65}
  inward: {type: Remap, x: depth, fromMin: 0, fromMax: 2, toMin: 1, toMax: 0.3}
  contrast: {type: Mix, a: 0.5, b: hair, t: inward}
  shag: {type: Mix, a: 0.2, b: 1.8, t: contrast}
  furry: {type: Multiply, a: trimmed, b: shag}
  density: {type: Multiply, a: furry, b: onDisc}

  heated: {type: Smoothstep, x: below.flux, from: 0.01, to: 0.5}
  kelvin: {type: Mix, a: 8000, b: $temperature, t: heated}
  hot: {type: BlackbodyLUT, temperature: kelvin}
  color: {type: MultiplyAdd, a: hot, b: heated, c: $alpha}
  uneven: {type: Mix, a: 0.2, b: 1.7, t: vigour}
  patchy: {type: Multiply, a: density, b: uneven}
  strength: {type: Multiply, a: patchy, b: $brightness}
  emission: {type: Multiply, a: color, b: strength}

frames:
  - {title: Mesh, note: It rises over bushes of spicules and over strong field., nodes: [magnetism, active, bushScale, bushes, vigour, room, offset]}
  - {title: Spicules, note: "They stand in the sky, and lean with the flow.", nodes: [ray, view, sky, below, eddies, wind, lean, hair]}
  - {title: Height, note: A brighter strand reaches higher., nodes: [altitude, level, tufts, reach, above, top, trimmed]}
  - {title: Limb gate, note: The shell is lost against the disc., nodes: [depth, onDisc, inward, contrast, shag, furry, density]}
  - {title: Colour, note: "Red where it is quiet, and blue-white over spots.", nodes: [heated, kelvin, hot, color, uneven, patchy, strength, emission]}
