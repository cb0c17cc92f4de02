# Every part of version 1 of the format. This file must always open.
orrery: 1
name: Granules
help: Cells of hot gas.

parameters:
  CellScale: {type: float, default: 30, min: 1, max: 700, group: Cells, log: true}  # across the disc
  Tint: "#ff8800"
  Map: {type: path, default: maps/day.png}

nodes:
  # The pattern.
  cells:
    type: VoronoiF1F2
    scale: $CellScale

  cooling:
    type: Multiply
    a: cells.f1
    b: -900   # kelvin

  kelvin: {type: Warm, base: cooling}

  ramp:
    type: Gradient
    title: Fire
    gradient:
      - {at: 0, color: "#000000"}
      - {at: 1, color: "#ffffff"}

  code:
    type: Code
    source: |
      # not a comment
      float f(float x) { return x; } 
    x: kelvin.hot

  photo:
    type: FromTheFuture
    path: maps\night.png
    mute: true

  surface:
    type: Surface
    emission: {from: code, output: out}
    albedo: $Tint

modules:
  Warm:
    inputs:
      base: {type: float, default: 0}
      position: {type: direction}
    outputs:
      hot: {value: sum, help: In kelvin.}
    nodes:
      sum:
        type: Add
        a: $base
        b: $position

scene:
  light: {lat: 10, lon: -30}
  tonemap: unreal

variants:
  Fine:
    CellScale: 200

frames:
  - title: Pattern
    color: "#336699"
    nodes: [cells, cooling]

layout:
  cells: [0, 0]
  cooling: [200, 0]
  kelvin: [400, 40]
# The end.
