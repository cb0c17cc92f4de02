orrery: 1
name: Granulated Sun
help: The sun of ../peers/sun.py. Seen with --ortho, the picture is 2.2 radii across.

scene:
  camera: {lat: 0, lon: 0, distance: 3.489}
  bloom: 0
  tonemap: none

parameters:
  Drift: {default: 0, min: 0, max: 1}

nodes:
  place: {type: Direction}
  drifted: {type: Add, a: place, b: $Drift}
  noise: {type: VectorNoise, position: drifted, scale: 8, octaves: 3, footprint: 0}
  warped: {type: MultiplyAdd, a: noise, b: 0.015, c: place}
  cells: {type: VoronoiF1F2, position: warped, scale: 30}
  inward: {type: OneMinus, x: cells.f1}
  inside: {type: Saturate, x: inward}
  dome: {type: Power, base: inside, exponent: 2.5}
  gap: {type: Subtract, a: cells.f2, b: cells.f1}
  steep: {type: Multiply, a: gap, b: 3.5}
  lane: {type: Saturate, x: steep}
  domed: {type: MultiplyAdd, a: dome, b: 0.34, c: 0.78}
  heat: {type: MultiplyAdd, a: lane, b: 0.05, c: domed}
  kelvin: {type: Multiply, a: heat, b: 5778}
  color: {type: BlackbodyLUT, temperature: kelvin, brightness: luminance}
  ratio: {type: Divide, a: kelvin, b: 5778}
  power: {type: Power, base: ratio, exponent: 4}
  glow: {type: Multiply, a: color, b: power}
  mu: {type: Mu}
  limb: {type: MultiplyAdd, a: mu, b: 0.6, c: 0.4}
  seen: {type: Multiply, a: glow, b: limb}
  surface: {type: Surface, emission: seen}
