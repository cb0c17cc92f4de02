orrery: 1
name: PlanetCard
help: "The flat-card planet in full: a tiling pattern bent round a hemisphere, which turns and slides as the camera orbits. The technique is Alina Ledeneva's."
category: Planet
search: [billboard, stereographic, impostor, tracker, fake sphere]
inputs:
  tiling: {type: float, default: 0.6366, min: 0.1, max: 8, log: true, help: "At n over pi, the pattern repeats n times in an orbit of the equator."}
outputs:
  uv: {value: uv, help: "For any tiling image or pattern, with v running down."}
  normal: {value: card.normal, help: For the Card.}
  mask: {value: card.mask, help: For the Card's opacity.}
  footprint: {value: footprint, help: "A pixel's width in that UV, for the footprint of a noise."}
nodes:
  card:
    type: StereographicUV
    tiling: $tiling

  tracker:
    type: CardTracker
  angle:
    type: Multiply
    a: tracker.rotationTurns
    b: 360
  shift:
    type: Multiply
    a: tracker.translation
    b: $tiling
  moved:
    type: TransformUV
    uv: card.uv
    angle: angle
    offset: shift
  uv:
    type: Multiply
    a: moved
    b: [1, -1]

  pixel:
    type: Footprint
  facing:
    type: Split
    value: card.normal
  squeeze:
    type: MultiplyAdd
    a: facing.z
    b: 1.7
    c: 0.3
  width:
    type: Multiply
    a: pixel
    b: $tiling
  footprint:
    type: Divide
    a: width
    b: squeeze
frames:
  - title: Hemisphere
    color: "#4f7fbf"
    nodes: [card]
  - title: The camera's travel
    note: The tracker remembers the route, so the poles need no special case.
    color: "#5c9e6e"
    nodes: [tracker, angle, shift, moved, uv]
  - title: Filtering
    note: The pattern is squeezed without limit toward the limb.
    color: "#b98a45"
    nodes: [pixel, facing, squeeze, width, footprint]
layout:
  card: [0, 320]
  tracker: [300, 80]
  angle: [550, 0]
  shift: [550, 160]
  moved: [800, 80]
  uv: [1050, 80]
  pixel: [300, 410]
  facing: [300, 570]
  squeeze: [550, 570]
  width: [550, 410]
  footprint: [800, 490]
