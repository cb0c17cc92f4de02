orrery: 1
name: SunProminences
category: Sun
help: Arcs of cool plasma between paired footpoints, bright at the limb and dark against the disc. Wire it to alpha Ribbons, three for each pair.
search: [prominences, filaments, arcs, niagara, gale shapley]

inputs:
  spots: {type: spots, help: Footpoints gather around these.}
  pairs: {type: int, default: 40, min: 1, max: 1024, help: Give the Ribbons three times this count.}
  height: {default: 0.5, min: 0, max: 1.5, help: "That of a tall arc, as a share of its span."}
  lifetime: {default: 90, min: 5, max: 600, unit: s, log: true, help: "An arc rises, flows and fades in this time."}
  color: {type: color, default: [1, 0.07, 0.1], help: The colour of the plasma.}
  brightness: {default: 1, min: 0, max: 10, help: Scales the colour.}
  filaments: {default: 1.6, min: 0, max: 5, help: How much they hide of the disc behind them.}
  seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed gives other arcs.}

outputs:
  path: {value: path, help: For the Ribbons' path.}
  width: {value: width, help: For their width.}
  emission: {value: emission, help: For their emission.}
  opacity: {value: opacity, help: For their opacity.}

nodes:
  ribbon: {type: RibbonPlace}
  third: {type: MultiplyAdd, a: ribbon.index, b: 0.333333, c: 0.1}
  id: {type: Floor, x: third}
  pair: {type: FootpointPairs, spots: $spots, count: $pairs, reach: 0.55, clustering: 0.3, seed: $seed, index: id}
  pairLuck: {type: Random, x: id, seed: $seed}
  strandLuck: {type: Random, x: ribbon.index, seed: $seed}
  rate: {type: Divide, a: 1, b: $lifetime}
  age: {type: Phase, speed: rate, offset: pairLuck}
  alive: {type: Band, x: age, center: 0.5, width: 0.8, softness: 0.2}

  halfTurn: {type: Multiply, a: ribbon.along, b: 3.14159}
  arch: {type: Sin, x: halfTurn}
  eased: {type: Smoothstep, x: ribbon.along}
  ground: {type: Slerp, a: pair.start, b: pair.end, t: eased}
  grown: {type: Mix, a: 0.45, b: 1.1, t: age}
  share: {type: Mix, a: 0.4, b: 1.05, t: strandLuck}
  tall: {type: Multiply, a: pair.span, b: $height}
  tallNow: {type: Multiply, a: tall, b: grown}
  apex: {type: Multiply, a: tallNow, b: share}
  lift: {type: Multiply, a: apex, b: arch}
  arc: {type: MultiplyAdd, a: ground, b: lift, c: ground}
  gustPlace: {type: MultiplyAdd, a: strandLuck.color, b: 0.15, c: arc}
  gust: {type: VectorNoise, position: gustPlace, scale: 3.2, octaves: 1, seed: $seed, footprint: 0}
  sway: {type: Multiply, a: lift, b: 0.55}
  path: {type: MultiplyAdd, a: gust, b: sway, c: arc}
  girth: {type: MultiplyAdd, a: arch, b: 0.08, c: 0.17}
  width: {type: Multiply, a: girth, b: pair.span}

  place: {type: Position}
  curls: {type: VectorNoise, position: place, scale: 11, octaves: 2, gain: 0.45, seed: $seed}
  flat: {type: Combine, x: ribbon.across, y: ribbon.along, z: ribbon.index}
  torn: {type: MultiplyAdd, a: curls, b: [0.5, 0.05, 0], c: flat}
  stretched: {type: Multiply, a: torn, b: [1, 3, 7]}
  pixel: {type: Footprint}
  ribbonPixel: {type: Multiply, a: pixel, b: 25}
  strands: {type: CombedNoise, position: stretched, flow: [0, 1, 0], normal: [0, 0, 1], scale: 3.2, stretch: 3.5, octaves: 4, speed: 0.12, seed: $seed, footprint: ribbonPixel}
  section: {type: Gaussian, x: ribbon.across, center: 0, width: 0.33}
  knots: {type: FBM, position: place, scale: 14, octaves: 6, gain: 0.8, seed: $seed}
  clumpy: {type: MultiplyAdd, a: knots, b: 0.65, c: strands}
  threads: {type: Smoothstep, x: clumpy, from: 0.5, to: 1.6}
  hazy: {type: Add, a: threads, b: 0.04}
  wisps: {type: Multiply, a: hazy, b: section}

  ray: {type: ClosestApproach}
  offDisc: {type: Smoothstep, x: ray.distance, from: 0.95, to: 1}
  shown: {type: Mix, a: $filaments, b: 1, t: offDisc}
  ends: {type: Smoothstep, x: arch, from: 0, to: 0.15}
  present: {type: Multiply, a: alive, b: ends}
  seen: {type: Multiply, a: shown, b: present}
  opacity: {type: Multiply, a: wisps, b: seen}
  core: {type: Mix, a: 0.8, b: 6, t: wisps}
  bright: {type: Multiply, a: core, b: $brightness}
  lit: {type: Mix, a: 0.13, b: bright, t: offDisc}
  emission: {type: Multiply, a: $color, b: lit}

frames:
  - {title: Pairs, note: Three ribbons share the id and the life of each pair., nodes: [ribbon, third, id, pair, pairLuck, strandLuck, rate, age, alive]}
  - {title: Arc, note: A sine lifts the great circle between the feet., nodes: [halfTurn, arch, eased, ground, grown, share, tall, tallNow, apex, lift, arc, gustPlace, gust, sway, path, girth, width]}
  - {title: Plasma, note: Threads flow along the arc and gather in knots., nodes: [place, curls, flat, torn, stretched, pixel, ribbonPixel, strands, section, knots, clumpy, threads, hazy, wisps]}
  - {title: Light, note: "Bright against the sky, and dark against the disc.", nodes: [ray, offDisc, shown, ends, present, seen, opacity, core, bright, lit, emission]}
