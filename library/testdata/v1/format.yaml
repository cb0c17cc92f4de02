# Every feature of format version 1.
orrery: 1
name: Everything
help: Each part shows in the picture.
folders: [parts]
x-fine: &fine {type: FBM, scale: 4, octaves: 3}

parameters:
  Cells: {type: float, default: 5, min: 1, max: 700, log: true, unit: cells, group: Ground, help: In one radius.}
  Seed: {type: int, default: 3, advanced: true}
  Tint: "#ff8800"
  Shift: {type: vec2, default: [0.1, 0.2]}
  Axis: {type: vec3, default: [0, 0.6, 0.8]}
  Weights: {type: vec4, default: [0.1, 0.2, 0.3, 0.4]}
  Glow: true
  Law: {options: [linear, quadratic], default: linear}
  Map: {type: path, default: 'maps\day.png'}
  Ramp: {type: gradient, default: [{at: 0, color: "#102040"}, {at: 1, color: [1, 0.8, 0.5]}]}
  Shape: {type: curve, default: [[0, 0], [0.5, 0.8], [1, 1]]}
  Poles:
    type: spots
    default:
      - {lat: 15, lon: 20, radius: 0.2, polarity: 1}
      - {lat: 25, lon: 60, radius: 0.15, polarity: -1}

nodes:
  cells:
    type: voronoif1f2
    title: Plates
    note: Any letter case names a type.
    scale: $Cells
    seed: $Seed
  "12": {<<: *fine, seed: "7"}
  shaped: {type: Curve, x: cells.f1, curve: $Shape}
  ramp: {type: Gradient, x: shaped, gradient: $Ramp}
  photo: {type: EquirectImage, path: $Map}
  bands: {type: Bands, count: 9}
  mask: {type: Saturate, x: bands}
  ground: {type: Mix, a: ramp, b: photo, t: mask}
  ignored: {type: Multiply, a: ground, b: 1e3, mute: true}
  bumps: {type: NormalFromHeight, height: {from: "12", output: value}, strength: 0.1}
  spots: {type: SpotList, spots: $Poles}
  field: {type: BiotSavartField, spots: spots, size: 64}
  heat: {type: Heat, flux: field.flux}
  limb: {type: LimbDarkening, model: $Law}
  dark: {type: Multiply, a: heat, b: limb}
  dim: {type: Dimmed, color: dark}
  surface: {type: Surface, albedo: ignored, normal: bumps, emission: dim}

  direction: {type: Direction}
  cached: {type: Buffer, value: cells, size: 64}
  haze:
    type: Code
    source: |
      #include "Own.ush"
      float3 Haze(float3 at, float3 axis, float3 tint, bool glow, float cells, float2 shift, float4 weights, out float cover)
      {
          cover = shift.y + weights.w;
          return glow ? Dimmed(tint, 0.2 * cells * saturate(dot(at, axis) + shift.x)) : 0.0;
      }
    at: direction
    axis: $Axis
    tint: $Tint
    glow: $Glow
    cells: cached
    shift: $Shift
    weights: $Weights
  air: {type: Shell, radius: 1.1, blend: Additive, emission: haze}
  ring: {type: Ring, inner: 1.2, outer: 1.45, albedo: "#c0b090", opacity: haze.cover}
  halo: {type: Card, radius: 1.5, blend: additive, emission: [0, 0.01, 0.03]}
  along: {type: RibbonPlace}
  chord: {type: Mix, a: [1.3, 0.3, -0.6], b: [0.2, 1.3, -0.5], t: along}
  streak: {type: Ribbons, count: 1, path: chord, width: 0.1, emission: [0.1, 0.9, 0.4]}

modules:
  Heat:
    inputs:
      flux: 0
    outputs:
      color: glow
    nodes:
      color: {type: BlackbodyLUT, temperature: 2500}
      glow: {type: Multiply, a: color, b: $flux}

scene:
  light: {lat: 30, lon: 70, temperature: 5000, intensity: 1.2}
  camera: {lat: 20, lon: 40, distance: 5}
  tilt: 15
  spin: 2
  exposure: 0.5
  tonemap: filmic
  bloom: 0.1
  loop: 60

variants:
  Cold: {Cells: 9, Tint: [0.1, 0.4, 1], Law: quadratic}

frames:
  - title: Pattern
    note: Plates and bands.
    color: "#336699"
    nodes: [cells, bands]
layout:
  cells: [0, 0]
  bands: [0, 240]
