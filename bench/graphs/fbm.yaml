orrery: 1
name: Fractal
help: A slice of 3D noise, as in ../peers/tsl.mjs. With no footprint, no octave is skipped.

nodes:
  uv: {type: UV}
  split: {type: Split, value: uv}
  place: {type: Combine, x: split.x, y: split.y, z: 0.37}
  noise: {type: FBM, position: place, scale: 30, octaves: 5, footprint: 0}
  card: {type: Card, emission: noise}
