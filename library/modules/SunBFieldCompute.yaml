orrery: 1
name: SunBFieldCompute
category: Sun
help: Sums the magnetic field of the spots into the one texture that every layer of a star reads.
search: [magnetic field, biot savart, compute pass]

inputs:
  spots: {type: spots, help: From a Spot Generator or a Spot List.}

outputs:
  field: {value: sum.field, help: "Signed Bz, the flow east and north, and the unsigned flux."}
  bz: {value: sum.bz, help: The signed vertical field here.}
  flux: {value: sum.flux, help: The field here without signs.}

nodes:
  sum: {type: BiotSavartField, spots: $spots, size: 1024}

frames:
  - {title: Field pass, note: It runs again only when the spots change., nodes: [sum]}

layout:
  sum: [0, 0]
