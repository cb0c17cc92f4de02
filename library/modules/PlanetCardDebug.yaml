orrery: 1
name: PlanetCardDebug
help: "Shows how a card works: its square outline, a checker in its UV, and the visible pole."
category: Planet
search: [checker, outline, pole, diagnostic]
inputs:
  uv: {type: uv, help: From a Planet Card.}
  footprint: {type: float, default: Footprint, help: A pixel's width in that UV.}
  mask: {type: float, default: 1, min: 0, max: 1, help: From the Planet Card.}
outputs:
  emission: {value: emission, help: For the Card.}
  opacity: {value: opacity, help: For the Card.}
nodes:
  checker:
    type: Checker
    uv: $uv
    count: [12, 12]
    footprint: $footprint
  squares:
    type: MixColor
    a: "#2a3550"
    b: "#b9c4d8"
    t: checker
  place:
    type: LatLon
  pole:
    type: Threshold
    x: place.polar
    level: 0.96
    softness: 0.004
  marked:
    type: MixColor
    a: squares
    b: "#ff4030"
    t: pole

  square:
    type: UV
  centred:
    type: MultiplyAdd
    a: square
    b: 2
    c: -1
  reach:
    type: Abs
    x: centred
  sides:
    type: Split
    value: reach
  edge:
    type: Max
    a: sides.x
    b: sides.y
  outline:
    type: Threshold
    x: edge
    level: 0.988
    softness: 0.004
  emission:
    type: MixColor
    a: marked
    b: "#ffb454"
    t: outline
  opacity:
    type: Max
    a: $mask
    b: outline
frames:
  - title: Checker and pole
    color: "#4f7fbf"
    nodes: [checker, squares, place, pole, marked]
  - title: Outline
    color: "#5c9e6e"
    nodes: [square, centred, reach, sides, edge, outline, emission, opacity]
layout:
  checker: [0, 0]
  squares: [310, 0]
  place: [0, 200]
  pole: [310, 200]
  marked: [560, 100]
  square: [850, 200]
  centred: [1100, 200]
  reach: [1350, 200]
  sides: [1600, 200]
  edge: [1850, 200]
  outline: [2100, 200]
  emission: [2350, 100]
  opacity: [2350, 300]
