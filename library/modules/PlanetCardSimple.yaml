orrery: 1
name: PlanetCardSimple
help: The flat-card planet with offsets only. It needs no host code, and suits a camera that stays away from the poles.
category: Planet
search: [billboard, stereographic, impostor, background planet]
inputs:
  tiling: {type: float, default: 0.6366, min: 0.1, max: 8, log: true, help: "At n over pi, the pattern repeats n times in an orbit of the equator. Other values jump at longitude 180."}
outputs:
  uv: {value: uv, help: "For any tiling image or pattern, with v running down."}
  normal: {value: card.normal, help: For the Card.}
  mask: {value: card.mask, help: For the Card's opacity.}
  footprint: {value: footprint, help: "A pixel's width in that UV, for the footprint of a noise."}
nodes:
  card:
    type: StereographicUV
    tiling: $tiling

  toCamera:
    type: CardToBody
  place:
    type: LatLon
    direction: toCamera
  degrees:
    type: Combine2
    x: place.longitude
    y: place.latitude
  radians:
    type: Radians
    x: degrees
  half:
    type: Multiply
    a: $tiling
    b: 0.5
  moved:
    type: MultiplyAdd
    a: radians
    b: half
    c: card.uv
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
  - title: The camera's place
    note: One radian of orbit moves the centre by half a unit.
    color: "#5c9e6e"
    nodes: [toCamera, place, degrees, radians, half, moved, uv]
  - title: Filtering
    note: The pattern is squeezed without limit toward the limb.
    color: "#b98a45"
    nodes: [pixel, facing, squeeze, width, footprint]
layout:
  card: [0, 290]
  toCamera: [300, 0]
  place: [550, 0]
  degrees: [860, 0]
  radians: [1110, 0]
  half: [1110, 120]
  moved: [1360, 60]
  uv: [1610, 60]
  pixel: [300, 370]
  facing: [300, 530]
  squeeze: [550, 530]
  width: [550, 370]
  footprint: [800, 450]
