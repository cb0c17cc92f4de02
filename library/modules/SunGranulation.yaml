orrery: 1
name: SunGranulation
category: Sun
help: Convection cells with bright, flat tops in a web of dark lanes. They fade to their mean as they near a pixel.
search: [granules, convection, photosphere, voronoi, cells]

inputs:
  scale: {default: 70, min: 2, max: 700, log: true, help: Granules in one radius. The Sun has 700.}
  exponent: {default: 2.5, min: 1, max: 6, help: Higher gives flatter tops.}
  lanes: {default: 0.3, min: 0.05, max: 1, unit: cells, help: The width of the dark lanes.}
  warp: {default: 0.12, min: 0, max: 0.4, help: How far the flow bends the cells.}
  lifetime: {default: 24, min: 1, max: 600, unit: s, log: true, help: From a granule's birth to its death.}
  days: {default: 0.02, min: 0, max: 1, unit: days/s, advanced: true, help: The clock of differential rotation.}
  quality: {type: option, default: medium, options: [low, medium, high], help: Low leaves out the grain inside granules.}
  seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed gives other granules.}

outputs:
  heat: {value: heat, help: 0 in the lanes and about 1 on the hottest tops. Its mean is near 0.5.}
  lanes: {value: lanes, help: 1 in the lanes.}

nodes:
  eddyScale: {type: Multiply, a: $scale, b: 0.7}
  flow: {type: SunFlow, scale: eddyScale, amount: $warp, seed: $seed}
  visible: {type: DetailFade, scale: eddyScale}
  cells: {type: ConvectionCells, direction: flow, scale: $scale, seed: $seed, lifetime: $lifetime, days: $days, mask: visible}

  cooling: {type: Power, base: cells.f1, exponent: $exponent}
  dome: {type: Remap, x: cooling, fromMin: 0, fromMax: 1, toMin: 1, toMax: 0.35}
  vigour: {type: Mix, a: 0.7, b: 1.1, t: cells.cell}
  top: {type: Multiply, a: dome, b: vigour}
  pixel: {type: Footprint}
  laneWidth: {type: MultiplyAdd, a: pixel, b: eddyScale, c: $lanes}
  laneStart: {type: Subtract, a: $lanes, b: laneWidth}
  inside: {type: Smoothstep, x: cells.edge, from: laneStart, to: laneWidth}
  granule: {type: Multiply, a: top, b: inside}

  grainScale: {type: Multiply, a: $scale, b: 2.2}
  grain: {type: FBM, position: flow, scale: grainScale, octaves: 3, seed: $seed}
  grainGain: {type: Remap, x: grain, toMin: 0.45, toMax: 1.55}
  grainy: {type: Multiply, a: granule, b: grainGain}
  detailed: {type: Switch, index: $quality, a: granule, b: grainy, c: grainy}

  heat: {type: Mix, a: 0.5, b: detailed, t: visible}
  outside: {type: OneMinus, x: inside}
  lanes: {type: Mix, a: 0.35, b: outside, t: visible}

frames:
  - {title: Cells, note: Voronoi cells on a stirred sphere., nodes: [eddyScale, flow, visible, cells]}
  - {title: Tops and lanes, note: "A top is 1 - F1^k. A lane lies where F2 - F1 is small, and is never sharper than a pixel.", nodes: [cooling, dome, vigour, top, pixel, laneWidth, laneStart, inside, granule]}
  - {title: Grain, note: Turbulence inside each granule., nodes: [grainScale, grain, grainGain, grainy, detailed]}
  - {title: Fade, note: Cells finer than a pixel would shimmer., nodes: [heat, outside, lanes]}
