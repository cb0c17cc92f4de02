orrery: 1
name: SunSpots
category: Sun
help: The umbra and penumbra of each spot, where the field holds convection back.
search: [sunspots, umbra, penumbra, pores, star spots]

inputs:
  spots: {type: spots, help: From a Spot Generator or a Spot List.}
  field: {type: texture, help: The field of the same spots.}
  size: {default: 0.04, min: 0.01, max: 0.3, unit: radii, help: "The radius of a large spot, which sets the scale of the detail."}
  ragged: {default: 0.5, min: 0, max: 1, help: 0 gives round spots.}
  filaments: {default: 10, min: 2, max: 30, help: Filaments of one layer across such a radius.}
  quality: {type: option, default: medium, options: [low, medium, high], help: Low has one layer of filaments.}
  seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed gives other outlines.}

outputs:
  umbra: {value: umbra, help: 1 in the dark core.}
  penumbra: {value: penumbra, help: 1 inside the outer edge.}
  fibrils: {value: texture, help: "The bright detail in both, from 0 to 1."}
  height: {value: height, help: "1 outside, and 0 on the floor of the umbra."}

nodes:
  lobeScale: {type: Divide, a: 0.9, b: $size}
  lobeSize: {type: Multiply, a: $size, b: $ragged}
  place: {type: Warp, amount: lobeSize, scale: lobeScale, octaves: 3, gain: 0.4, seed: $seed}
  nearest: {type: NearestSpot, spots: $spots, direction: place}
  magnetism: {type: ReadField, field: $field, direction: place}

  fibrilScale: {type: Divide, a: $filaments, b: $size}
  fibrils: {type: SunFibrils, angle: nearest.angle, distance: nearest.distance, radius: nearest.radius, bz: magnetism.bz, scale: fibrilScale, quality: $quality, seed: $seed}
  outward: {type: Subtract, a: place, b: nearest.center}
  radial: {type: Normalize, x: outward}
  bundleScale: {type: Multiply, a: fibrilScale, b: 0.4}
  bundles: {type: CombedNoise, flow: radial, scale: bundleScale, stretch: 5, octaves: 3, speed: -0.02, seed: $seed}
  combed: {type: MultiplyAdd, a: fibrils, b: 0.8, c: bundles}

  outer: {type: MultiplyAdd, a: bundles, b: -0.22, c: magnetism.flux}
  penumbra: {type: Smoothstep, x: outer, from: 0.22, to: 0.3}
  inner: {type: MultiplyAdd, a: combed, b: 0.22, c: nearest.distance}
  core: {type: Smoothstep, x: inner, from: 0.72, to: 0.56}
  magnetic: {type: Smoothstep, x: magnetism.flux, from: 0.02, to: 0.1}
  umbra: {type: Multiply, a: core, b: magnetic}

  dotScale: {type: Multiply, a: fibrilScale, b: 1.1}
  dotNoise: {type: FBM, scale: dotScale, octaves: 1, seed: $seed}
  dotLevel: {type: MultiplyAdd, a: nearest.distance, b: 0.8, c: dotNoise}
  dots: {type: Smoothstep, x: dotLevel, from: 0.55, to: 1.4}
  strands: {type: Remap, x: combed, fromMin: 0.2, fromMax: 1.5}
  texture: {type: Mix, a: strands, b: dots, t: umbra}
  height: {type: Smoothstep, x: magnetism.flux, from: 0.9, to: 0.3}

frames:
  - {title: Outline, note: Noise pulls each round spot into lobes., nodes: [lobeScale, lobeSize, place, nearest, magnetism]}
  - {title: Filaments, note: Single filaments lie in brighter and darker bundles., nodes: [fibrilScale, fibrils, outward, radial, bundleScale, bundles, combed]}
  - {title: Masks, note: "The penumbra follows the flux, so neighbours share one and pores have none. Filaments fray both edges.", nodes: [outer, penumbra, inner, core, magnetic, umbra]}
  - {title: Detail, note: "Umbral dots, and the sunken floor that Wilson saw.", nodes: [dotScale, dotNoise, dotLevel, dots, strands, texture, height]}
