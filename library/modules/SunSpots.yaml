orrery: 1
name: SunSpots
category: Sun
help: The umbra and penumbra of each spot, where the field holds convection back.
search: [sunspots, umbra, penumbra, pores, star spots]

inputs:
  spots: {type: spots, help: From a Spot Generator or a Spot List.}
  field: {type: texture, help: The field of the same spots.}
  granules: {default: 0.5, min: 0, max: 1, help: The heat from Sun Granulation. Whole granules bite into the edge.}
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
  lobeRoom: {type: Multiply, a: $size, b: 0.55}
  lobeSize: {type: Multiply, a: lobeRoom, b: $ragged}
  place: {type: Warp, amount: lobeSize, scale: lobeScale, octaves: 2, gain: 0.25, seed: $seed}
  nearest: {type: NearestSpot, spots: $spots, direction: place}
  magnetism: {type: ReadField, field: $field, direction: place}

  fibrilScale: {type: Divide, a: $filaments, b: $size}
  fibrils: {type: SunFibrils, angle: nearest.angle, distance: nearest.distance, radius: nearest.radius, bz: magnetism.bz, scale: fibrilScale, quality: $quality, seed: $seed}
  outward: {type: Subtract, a: place, b: nearest.center}
  radial: {type: Normalize, x: outward}
  bundleScale: {type: Multiply, a: fibrilScale, b: 0.55}
  heading: {type: Normalize, x: magnetism.tangent}
  bundles: {type: CombedNoise, flow: heading, scale: bundleScale, stretch: 6, octaves: 4, speed: -0.02, seed: $seed}
  aligned: {type: Dot, a: radial, b: heading}
  agreement: {type: Abs, x: aligned}
  clear: {type: Smoothstep, x: agreement, from: 0.55, to: 0.95}
  single: {type: Mix, a: 0.33, b: fibrils, t: clear}
  combed: {type: MultiplyAdd, a: single, b: 0.9, c: bundles}

  scallopScale: {type: Divide, a: 2.6, b: $size}
  scallops: {type: FBM, scale: scallopScale, octaves: 3, gain: 0.6, seed: $seed}
  fringe: {type: MultiplyAdd, a: combed, b: 0.4, c: scallops}
  frayed: {type: MultiplyAdd, a: $granules, b: 0.15, c: fringe}
  outer: {type: MultiplyAdd, a: frayed, b: -0.2, c: magnetism.flux}
  penumbra: {type: Smoothstep, x: outer, from: 0.08, to: 0.17}

  weak: {type: Remap, x: magnetism.flux, fromMin: 0.3, fromMax: 0.6, toMin: 0.25, toMax: 0}
  bitten: {type: MultiplyAdd, a: $granules, b: weak, c: nearest.distance}
  faults: {type: FBM, position: place, scale: lobeScale, octaves: 2, gain: 0.35, seed: $seed, footprint: 0}
  bridge: {type: Gaussian, x: faults, center: 0.53, width: 0.02}
  bridged: {type: MultiplyAdd, a: bridge, b: 0.27, c: bitten}
  inner: {type: MultiplyAdd, a: fringe, b: 0.42, c: bridged}
  core: {type: Smoothstep, x: inner, from: 0.96, to: 0.78}
  magnetic: {type: Smoothstep, x: magnetism.flux, from: 0.02, to: 0.1}
  umbra: {type: Multiply, a: core, b: magnetic}

  dotScale: {type: Multiply, a: fibrilScale, b: 1.3}
  dotNoise: {type: FBM, scale: dotScale, octaves: 1, seed: $seed}
  dotLevel: {type: MultiplyAdd, a: inner, b: 0.8, c: dotNoise}
  dots: {type: Smoothstep, x: dotLevel, from: 0.8, to: 1.7}
  inward: {type: MultiplyAdd, a: magnetism.flux, b: 0.35, c: combed}
  strands: {type: Remap, x: inward, fromMin: 0.4, fromMax: 1.6}
  texture: {type: Mix, a: strands, b: dots, t: umbra}
  height: {type: Smoothstep, x: magnetism.flux, from: 0.9, to: 0.3}

frames:
  - {title: Outline, note: Noise pulls each round spot into lobes., nodes: [lobeScale, lobeRoom, lobeSize, place, nearest, magnetism]}
  - {title: Filaments, note: Bundles follow the field. Single filaments fade where two spots meet., nodes: [fibrilScale, fibrils, outward, radial, bundleScale, heading, bundles, aligned, agreement, clear, single, combed]}
  - {title: Penumbra, note: "It follows the flux, so neighbours share one and pores have none.", nodes: [scallopScale, scallops, fringe, frayed, outer, penumbra]}
  - {title: Umbra, note: "Granules bite into pores, and light bridges cross large cores.", nodes: [weak, bitten, faults, bridge, bridged, inner, core, magnetic, umbra]}
  - {title: Detail, note: "Umbral dots, and the sunken floor that Wilson saw.", nodes: [dotScale, dotNoise, dotLevel, dots, inward, strands, texture, height]}
