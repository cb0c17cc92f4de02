orrery: 1
name: Voronoi
help: A slice of 3D cells, as in ../peers/tsl.mjs.

nodes:
  uv: {type: UV}
  split: {type: Split, value: uv}
  place: {type: Combine, x: split.x, y: split.y, z: 0.37}
  cells: {type: VoronoiF1F2, position: place, scale: 30}
  color: {type: Combine, x: cells.f1, y: cells.f2}
  card: {type: Card, emission: color}
