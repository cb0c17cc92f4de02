orrery: 1
name: SunPlages
category: Sun
help: The chromosphere in front of the disc, as a narrow filter shows it. Dark fibrils trace the field, and plages blaze around spots.
search: [h alpha, chromosphere, mottles, fibrils, active regions]

inputs:
  color: {type: color, default: 1, help: The light of the photosphere.}
  field: {type: texture, help: From Sun B Field Compute.}
  network: {default: 0, min: 0, max: 1, help: From Sun Network.}
  umbra: {default: 0, min: 0, max: 1, help: From Sun Spots.}
  penumbra: {default: 0, min: 0, max: 1, help: From Sun Spots.}
  fibrils: {default: 0.7, min: 0, max: 2, help: The contrast of the fibrils.}
  glow: {default: 2, min: 0, max: 10, help: The brightness of plages and network.}
  scale: {default: 45, min: 5, max: 500, log: true, help: The coarsest fibrils in one radius.}
  seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed gives other fibrils.}

outputs:
  color: {value: seen, help: The light that comes through.}

nodes:
  magnetism: {type: ReadField, field: $field}
  eddyScale: {type: Multiply, a: $scale, b: 0.14}
  eddies: {type: CurlNoise, scale: eddyScale, seed: $seed}
  flow: {type: MultiplyAdd, a: magnetism.tangent, b: 130, c: eddies}
  strands: {type: CombedNoise, flow: flow, scale: $scale, stretch: 5, octaves: 4, seed: $seed}

  active: {type: Smoothstep, x: magnetism.flux, from: 0, to: 0.03}
  order: {type: Mix, a: 1.6, b: 3.4, t: active}
  depth: {type: Multiply, a: order, b: $fibrils}
  signed: {type: Subtract, a: strands, b: 0.5}
  thickness: {type: Multiply, a: signed, b: depth}
  through: {type: Exp, x: thickness}

  bright: {type: MultiplyAdd, a: $network, b: $glow, c: 1}
  veil: {type: Multiply, a: through, b: bright}
  spot: {type: Max, a: $umbra, b: $penumbra}
  cleared: {type: Mix, a: veil, b: 1, t: spot}
  seen: {type: Multiply, a: $color, b: cleared}

frames:
  - {title: Fibrils, note: "They follow the field near spots, and eddies elsewhere.", nodes: [magnetism, eddyScale, eddies, flow, strands]}
  - {title: Absorption, nodes: [active, order, depth, signed, thickness, through]}
  - {title: Plages, note: Spots show through., nodes: [bright, veil, spot, cleared, seen]}
