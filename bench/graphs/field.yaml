orrery: 1
name: Field
help: The field of the same spots, summed in two ways.

parameters:
  Spots: {type: spots, default: []}

nodes:
  spots: {type: SpotList, spots: $Spots}
  tiled: {type: BiotSavartField, spots: spots, size: 4096}
  plain: {type: PlainField, spots: spots, size: 4096}
