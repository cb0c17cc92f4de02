orrery: 1
name: SunNetwork
category: Sun
help: Supergranules, and the bright magnetic network that they sweep to their borders. It thickens into plages around spots.
search: [supergranulation, faculae, plage, mottling]

inputs:
  field: {type: texture, help: From Sun B Field Compute.}
  scale: {default: 11, min: 2, max: 60, log: true, help: Supergranules in one radius. The Sun has 23.}
  quiet: {default: 0.5, min: 0, max: 1, help: The strength of the network far from spots.}
  days: {default: 0.02, min: 0, max: 1, unit: days/s, advanced: true, help: The clock of differential rotation.}
  seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed gives other cells.}

outputs:
  network: {value: network, help: "Where the field is gathered, from 0 to 1."}
  plage: {value: plage, help: The part of that which lies around spots.}
  mottle: {value: mottle, help: "Warm and cool patches, around 0.5."}

nodes:
  eddyScale: {type: Multiply, a: $scale, b: 1.3}
  flow: {type: SunFlow, scale: eddyScale, amount: 0.2, seed: $seed}
  cells: {type: ConvectionCells, direction: flow, scale: $scale, seed: $seed, lifetime: 400, days: $days}
  borders: {type: Falloff, x: cells.edge, start: 0, reach: 0.15}

  knotScale: {type: Multiply, a: $scale, b: 3}
  knots: {type: FBM, position: flow, scale: knotScale, octaves: 5, gain: 0.8, seed: $seed}
  patches: {type: FBM, scale: 2.6, octaves: 3, gain: 0.65, seed: $seed}
  gathered: {type: MultiplyAdd, a: borders, b: 0.25, c: knots}
  patchy: {type: MultiplyAdd, a: patches, b: 0.6, c: gathered}
  lace: {type: Smoothstep, x: patchy, from: 0.92, to: 1.45}
  quietLace: {type: Multiply, a: lace, b: $quiet}
  mottle: {type: MultiplyAdd, a: borders, b: 0.15, c: patches}

  magnetism: {type: ReadField, field: $field}
  active: {type: Power, base: magnetism.flux, exponent: 0.25}
  capped: {type: Min, a: active, b: 0.42}
  charged: {type: MultiplyAdd, a: capped, b: 1.7, c: patchy}
  bright: {type: Smoothstep, x: charged, from: 1.45, to: 2.15}
  moat: {type: Remap, x: magnetism.flux, fromMin: 0.04, fromMax: 0.22, toMin: 1, toMax: 0.25}
  plage: {type: Multiply, a: bright, b: moat}
  network: {type: CombineMasks, a: quietLace, b: plage}

frames:
  - {title: Supergranules, nodes: [eddyScale, flow, cells, borders]}
  - {title: Quiet network, note: Noise breaks the borders into chains of knots., nodes: [knotScale, knots, patches, gathered, patchy, lace, quietLace, mottle]}
  - {title: Plages, note: "Flux falls steeply, so its root reaches far from a spot. A moat stays clear.", nodes: [magnetism, active, capped, charged, bright, moat, plage, network]}
