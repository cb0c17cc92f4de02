orrery: 1
name: SunPlages
category: Sun
help: The chromosphere in front of the disc, as a narrow filter shows it. Dark fibrils trace the field, and plages blaze around spots.
search: [h alpha, chromosphere, mottles, fibrils, active regions]

inputs:
  color: {type: color, default: 1, help: The light of the photosphere.}
  field: {type: texture, help: From Sun B Field Compute.}
  network: {default: 0, min: 0, max: 1, help: From Sun Network.}
  mottle: {default: 0.5, min: 0, max: 1, help: From Sun Network.}
  umbra: {default: 0, min: 0, max: 1, help: From Sun Spots.}
  penumbra: {default: 0, min: 0, max: 1, help: From Sun Spots.}
  fibrils: {default: 1, min: 0, max: 2, help: The contrast of the fibrils.}
  glow: {default: 3, min: 0, max: 10, help: The brightness of plages and network.}
  scale: {default: 42, min: 5, max: 500, log: true, help: The coarsest fibrils in one radius.}
  near: {default: 0.25, min: 0, max: 1, help: "How much of it is left for a camera close to the surface, so that the granules show."}
  seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed gives other fibrils.}

outputs:
  color: {value: seen, help: The light that comes through.}

nodes:
  magnetism: {type: ReadField, field: $field}
  eddyScale: {type: Multiply, a: $scale, b: 0.13}
  eddies: {type: CurlNoise, scale: eddyScale, seed: $seed}
  flow: {type: MultiplyAdd, a: magnetism.tangent, b: 120, c: eddies}
  strands: {type: CombedNoise, flow: flow, scale: $scale, stretch: 5, octaves: 6, seed: $seed}

  active: {type: Smoothstep, x: magnetism.flux, from: 0, to: 0.012}
  order: {type: Mix, a: 1.5, b: 2.2, t: active}
  depth: {type: Multiply, a: order, b: $fibrils}
  centre: {type: Remap, x: $mottle, fromMin: 0.2, fromMax: 0.8, toMin: 0.8, toMax: 0.35}
  signed: {type: Subtract, a: strands, b: centre}
  thickness: {type: Multiply, a: signed, b: depth}
  through: {type: Exp, x: thickness}

  bright: {type: MultiplyAdd, a: $network, b: $glow, c: 1}
  veil: {type: Multiply, a: through, b: bright}
  spot: {type: Max, a: $umbra, b: $penumbra}
  shaded: {type: Mix, a: veil, b: 0.95, t: spot}

  view: {type: View}
  range: {type: Length, x: view.camera}
  left: {type: Remap, x: range, fromMin: 1.5, fromMax: 3.2, toMin: $near, toMax: 1}
  thinned: {type: Power, base: shaded, exponent: left}
  seen: {type: Multiply, a: $color, b: thinned}

frames:
  - {title: Fibrils, note: "They follow the field near spots, and eddies elsewhere.", nodes: [magnetism, eddyScale, eddies, flow, strands]}
  - {title: Absorption, note: Cool patches are thicker., nodes: [active, order, depth, centre, signed, thickness, through]}
  - {title: Plages, note: Spots show through., nodes: [bright, veil, spot, shaded]}
  - {title: Approach, note: The veil lifts as the camera comes near., nodes: [view, range, left, thinned, seen]}
