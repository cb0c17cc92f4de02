# Each primitive node, with each of its options. Inputs that are left out freeze their defaults too.
orrery: 1
x-spots: &spots [{lat: 25, lon: 30, radius: 0.2, polarity: 1}, {lat: 15, lon: 50, radius: 0.15, polarity: -1}, {lat: -40, lon: -110, radius: 0.1, polarity: 1}]
nodes:
  at: {type: Direction}
  p: {type: Split, value: at}
  noise: {type: FBM, scale: 2, octaves: 2}
  map: {type: Texture, path: maps/day.png}
  Abs: {type: Abs, x: p.x}
  Acos: {type: Acos, x: p.x}
  Add: {type: Add, a: p.x, b: p.y}
  Advect: {type: Advect, flow: [0.1, -0.2, 0.3]}
  AirScattering: {type: AirScattering, height: noise}
  AirTransmittance: {type: AirTransmittance, height: noise}
  AngleBetween: {type: AngleBetween, a: at}
  AnisotropicNoise: {type: AnisotropicNoise}
  Asin: {type: Asin, x: p.x}
  AtPlace: {type: AtPlace, pattern: noise, offset: [0.1, 0.2, 0]}
  AtTime: {type: AtTime, pattern: noise}
  Atan2: {type: Atan2, y: p.x}
  Band: {type: Band, x: p.z, width: 1, softness: 0.9}
  Bands: {type: Bands}
  BaumbachCorona: {type: BaumbachCorona, radius: 1.7}
  Bias: {type: Bias, x: p.x}
  BillowNoise: {type: BillowNoise}
  BiotSavartField: {type: BiotSavartField, spots: *spots, size: 64}
  BlackbodyLUT: {type: BlackbodyLUT}
  BlackbodyLUT_luminance: {type: BlackbodyLUT, brightness: luminance}
  BlackbodyLUT_visible: {type: BlackbodyLUT, brightness: visible}
  Blend: {type: Blend, base: [0.8, 0.3, 0.1], layer: [0.2, 0.6, 0.9]}
  Blend_add: {type: Blend, base: [0.8, 0.3, 0.1], layer: [0.2, 0.6, 0.9], mode: add}
  Blend_subtract: {type: Blend, base: [0.8, 0.3, 0.1], layer: [0.2, 0.6, 0.9], mode: subtract}
  Blend_multiply: {type: Blend, base: [0.8, 0.3, 0.1], layer: [0.2, 0.6, 0.9], mode: multiply}
  Blend_screen: {type: Blend, base: [0.8, 0.3, 0.1], layer: [0.2, 0.6, 0.9], mode: screen}
  Blend_overlay: {type: Blend, base: [0.8, 0.3, 0.1], layer: [0.2, 0.6, 0.9], mode: overlay}
  Blend_soft-light: {type: Blend, base: [0.8, 0.3, 0.1], layer: [0.2, 0.6, 0.9], mode: soft-light}
  Blend_darken: {type: Blend, base: [0.8, 0.3, 0.1], layer: [0.2, 0.6, 0.9], mode: darken}
  Blend_lighten: {type: Blend, base: [0.8, 0.3, 0.1], layer: [0.2, 0.6, 0.9], mode: lighten}
  Blend_difference: {type: Blend, base: [0.8, 0.3, 0.1], layer: [0.2, 0.6, 0.9], mode: difference}
  Blend_tint: {type: Blend, base: [0.8, 0.3, 0.1], layer: [0.2, 0.6, 0.9], mode: tint}
  Blur: {type: Blur, pattern: noise}
  BodyToCard: {type: BodyToCard, x: at}
  Buffer: {type: Buffer, value: noise, color: [0.8, 0.3, 0.1], size: 64}
  Buffer_flat: {type: Buffer, value: noise, color: [0.8, 0.3, 0.1], size: 64, layout: flat}
  Cap: {type: Cap, softness: 90}
  CardToBody: {type: CardToBody, x: at}
  CardTracker: {type: CardTracker}
  Ceil: {type: Ceil, x: p.x}
  Checker: {type: Checker}
  Clamp: {type: Clamp, x: p.x}
  ClosestApproach: {type: ClosestApproach}
  Color: {type: Color, color: [0.8, 0.3, 0.1]}
  CombedNoise: {type: CombedNoise}
  Combine: {type: Combine, x: p.x, y: p.y}
  Combine2: {type: Combine2, x: p.x, y: p.y}
  Combine4: {type: Combine4}
  CombineMasks: {type: CombineMasks, a: p.x, b: p.y}
  CombineMasks_both: {type: CombineMasks, a: p.x, b: p.y, mode: both}
  CombineMasks_only-a: {type: CombineMasks, a: p.x, b: p.y, mode: only-a}
  CombineMasks_only-one: {type: CombineMasks, a: p.x, b: p.y, mode: only-one}
  Compare: {type: Compare, a: p.x, b: p.y}
  Compare_less-or-equal: {type: Compare, a: p.x, b: p.y, test: less-or-equal}
  Compare_greater: {type: Compare, a: p.x, b: p.y, test: greater}
  Compare_greater-or-equal: {type: Compare, a: p.x, b: p.y, test: greater-or-equal}
  Compare_equal: {type: Compare, a: p.x, b: p.y, test: equal}
  Compare_not-equal: {type: Compare, a: p.x, b: p.y, test: not-equal}
  Constant: {type: Constant, value: noise}
  Contrast: {type: Contrast, x: p.x}
  ConvectionCells: {type: ConvectionCells}
  Cos: {type: Cos, x: p.x}
  CraterRays: {type: CraterRays, count: 32}
  Craters: {type: Craters}
  Cross: {type: Cross, a: at}
  CurlNoise: {type: CurlNoise}
  Curve: {type: Curve, x: p.x}
  Cyclones: {type: Cyclones}
  DayNight: {type: DayNight}
  Degrees: {type: Degrees, x: p.x}
  DetailFade: {type: DetailFade}
  DifferentialRotation: {type: DifferentialRotation}
  Direction: {type: Direction}
  Distance: {type: Distance, a: p.x, b: p.y}
  Divide: {type: Divide, a: p.x, b: p.y}
  DomainWarp: {type: DomainWarp, pattern: noise}
  Dot: {type: Dot, a: p.x, b: p.y}
  EquirectImage: {type: EquirectImage, path: maps/day.png}
  EquirectImage_data: {type: EquirectImage, path: maps/day.png, content: data}
  EquirectUV: {type: EquirectUV}
  ErodedNoise: {type: ErodedNoise}
  EvolvingFBM: {type: EvolvingFBM}
  EvolvingVoronoi: {type: EvolvingVoronoi}
  Exp: {type: Exp, x: p.x}
  Exposure: {type: Exposure, color: [0.8, 0.3, 0.1]}
  FBM: {type: FBM}
  Falloff: {type: Falloff, x: 1.1}
  FibrilLayer: {type: FibrilLayer, angle: p.x, distance: 0.4}
  FieldLines: {type: FieldLines, spots: *spots}
  Floor: {type: Floor, x: p.x}
  FootpointPairs: {type: FootpointPairs, spots: *spots}
  Footprint: {type: Footprint}
  Fraction: {type: Fraction, x: p.x}
  Fractures: {type: Fractures, width: 0.1}
  Fresnel: {type: Fresnel}
  FromLatLon: {type: FromLatLon}
  FromUV: {type: FromUV}
  Gain: {type: Gain, x: p.x}
  Gaussian: {type: Gaussian, x: p.x}
  Gradient: {type: Gradient, x: p.x}
  GradientNoise: {type: GradientNoise}
  Graticule: {type: Graticule, width: 12}
  HSVToRGB: {type: HSVToRGB, value: noise}
  HazeScattering: {type: HazeScattering}
  HueSaturation: {type: HueSaturation, color: [0.8, 0.3, 0.1]}
  Image: {type: Image, path: maps/day.png}
  Image_data: {type: Image, path: maps/day.png, content: data}
  Lambert: {type: Lambert}
  LatLon: {type: LatLon}
  Length: {type: Length, x: p.x}
  Light: {type: Light}
  LimbDarkening: {type: LimbDarkening, mu: 0.3}
  LimbDarkening_linear: {type: LimbDarkening, mu: 0.3, model: linear}
  LimbDarkening_quadratic: {type: LimbDarkening, mu: 0.3, model: quadratic}
  LinearToSRGB: {type: LinearToSRGB, x: p.x}
  Log: {type: Log, x: p.x}
  Luminance: {type: Luminance, color: [0.8, 0.3, 0.1]}
  Max: {type: Max, a: p.x, b: p.y}
  Min: {type: Min, a: p.x, b: p.y}
  Mix: {type: Mix, a: p.x, b: p.y, t: p.z}
  MixColor: {type: MixColor, a: [0.8, 0.3, 0.1], b: [0.2, 0.6, 0.9]}
  MixColor_oklab: {type: MixColor, a: [0.8, 0.3, 0.1], b: [0.2, 0.6, 0.9], space: oklab}
  Mod: {type: Mod, a: p.x, b: p.y}
  Mu: {type: Mu}
  Multiply: {type: Multiply, a: p.x, b: p.y}
  MultiplyAdd: {type: MultiplyAdd, a: p.x, b: p.y, c: p.z}
  NearestSpot: {type: NearestSpot, spots: *spots, size: 64}
  Negate: {type: Negate, x: p.x}
  Normal: {type: Normal}
  NormalFromGradient: {type: NormalFromGradient, gradient: at}
  NormalFromHeight: {type: NormalFromHeight, height: noise}
  Normalize: {type: Normalize, x: p.x}
  OKLabToRGB: {type: OKLabToRGB}
  OneMinus: {type: OneMinus, x: p.x}
  Oscillate: {type: Oscillate}
  ParallaxOcclusion: {type: ParallaxOcclusion, pattern: noise, height: noise}
  Phase: {type: Phase}
  PingPong: {type: PingPong, x: p.x}
  PolarAround: {type: PolarAround}
  Position: {type: Position}
  Power: {type: Power, base: p.x}
  ProjectOnSurface: {type: ProjectOnSurface, x: at}
  RGBToHSV: {type: RGBToHSV, color: [0.8, 0.3, 0.1]}
  RGBToOKLab: {type: RGBToOKLab, color: [0.8, 0.3, 0.1]}
  Radians: {type: Radians, x: p.x}
  Random: {type: Random, x: [1, 2, 3]}
  ReadField: {type: ReadField, field: map}
  Reflect: {type: Reflect, x: at}
  Regolith: {type: Regolith}
  Remap: {type: Remap, x: p.x}
  Reroute: {type: Reroute, x: p.x}
  RibbonPlace: {type: RibbonPlace}
  RidgedNoise: {type: RidgedNoise}
  RingRadius: {type: RingRadius}
  RingShadow: {type: RingShadow}
  Rotate: {type: Rotate, x: at}
  Rotate2D: {type: Rotate2D}
  Round: {type: Round, x: p.x}
  SRGBToLinear: {type: SRGBToLinear, x: p.x}
  SampleTexture: {type: SampleTexture, texture: map}
  Saturate: {type: Saturate, x: p.x}
  Select: {type: Select, condition: p.x}
  Sign: {type: Sign, x: p.x}
  SimplexNoise: {type: SimplexNoise}
  Sin: {type: Sin, x: p.x}
  Slerp: {type: Slerp, a: at, t: p.x}
  Slope: {type: Slope, height: noise}
  SmoothMax: {type: SmoothMax, a: p.x, b: p.y}
  SmoothMin: {type: SmoothMin, a: p.x, b: p.y}
  Smoothstep: {type: Smoothstep, x: p.x}
  Spin: {type: Spin}
  Split: {type: Split, value: [1, 2, 3, 4]}
  SplitTone: {type: SplitTone, color: [0.8, 0.3, 0.1]}
  SpotGenerator: {type: SpotGenerator}
  SpotList: {type: SpotList, spots: *spots}
  Sqrt: {type: Sqrt, x: p.x}
  StefanBoltzmann: {type: StefanBoltzmann, temperature: 4000}
  Step: {type: Step, x: p.x}
  StereographicUV: {type: StereographicUV}
  Streak: {type: Streak, pattern: noise}
  Stripes: {type: Stripes, x: p.x, softness: 0.9}
  Subtract: {type: Subtract, a: p.x, b: p.y}
  Switch: {type: Switch, a: p.x, b: p.y, c: p.z}
  Tan: {type: Tan, x: p.x}
  TangentToBody: {type: TangentToBody}
  Tanh: {type: Tanh, x: p.x}
  Terrace: {type: Terrace, x: p.x}
  Texture: {type: Texture, path: maps/day.png}
  Texture_data: {type: Texture, path: maps/day.png, content: data}
  Threshold: {type: Threshold, x: p.x}
  Time: {type: Time}
  TransformUV: {type: TransformUV}
  TriplanarImage: {type: TriplanarImage, path: maps/day.png}
  TriplanarImage_data: {type: TriplanarImage, path: maps/day.png, content: data}
  TwoPhaseFlow: {type: TwoPhaseFlow, pattern: noise}
  UV: {type: UV}
  ValueNoise: {type: ValueNoise}
  VectorNoise: {type: VectorNoise}
  View: {type: View}
  VoronoiCells: {type: VoronoiCells}
  VoronoiF1F2: {type: VoronoiF1F2}
  Vortex: {type: Vortex}
  Warp: {type: Warp}
  Where: {type: Where, mask: 0.6, pattern: noise}
