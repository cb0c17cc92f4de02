orrery: 1
name: SunFibrils
category: Sun
help: The combed filaments of a penumbra. Three layers interleave, and the highest hides the others.
search: [penumbra, filaments, sunspot, z buffer]

inputs:
  angle: {default: 0, min: 0, max: 1, unit: turns, help: Around the nearest spot.}
  distance: {default: 0.7, min: 0, max: 2, help: "From its centre, in its radii."}
  radius: {default: 0.04, min: 0.005, max: 0.3, unit: radii, help: Its radius.}
  bz: {default: 0.5, min: -1, max: 1, help: The field. Filaments buckle where it changes fast.}
  scale: {default: 250, min: 20, max: 2000, log: true, help: Filaments of one layer in one radius.}
  waviness: {default: 2.5, min: 0, max: 10, help: Waves from no field to a spot's peak.}
  quality: {type: option, default: medium, options: [low, medium, high], help: Low has one layer.}
  seed: {type: int, default: 0, min: 0, max: 1000, help: Each seed gives other filaments.}

outputs:
  brightness: {value: brightness, help: 0 between filaments and 1 at the brightest heads.}

nodes:
  girth: {type: Multiply, a: $radius, b: 4}
  count: {type: Multiply, a: girth, b: $scale}
  wave: {type: Multiply, a: $bz, b: $waviness}
  first: {type: FibrilLayer, angle: $angle, distance: $distance, count: count, wave: wave, layer: 0, seed: $seed}
  second: {type: FibrilLayer, angle: $angle, distance: $distance, count: count, wave: wave, layer: 1, seed: $seed}
  third: {type: FibrilLayer, angle: $angle, distance: $distance, count: count, wave: wave, layer: 2, seed: $seed}

  secondWins: {type: Step, x: second.height, edge: first.height}
  ofTwo: {type: Select, condition: secondWins, ifTrue: second.brightness, ifFalse: first.brightness}
  highest: {type: Max, a: first.height, b: second.height}
  thirdWins: {type: Step, x: third.height, edge: highest}
  ofThree: {type: Select, condition: thirdWins, ifTrue: third.brightness, ifFalse: ofTwo}
  alone: {type: MultiplyAdd, a: first.brightness, b: 1.1, c: 0.17}
  winner: {type: Switch, index: $quality, a: alone, b: ofThree, c: ofThree}

  visible: {type: DetailFade, scale: $scale}
  brightness: {type: Mix, a: 0.33, b: winner, t: visible}

frames:
  - {title: Layers, note: "A larger spot has more filaments, not wider ones.", nodes: [girth, count, wave, first, second, third]}
  - {title: Z-buffer, note: The highest filament is the one seen., nodes: [secondWins, ofTwo, highest, thirdWins, ofThree, alone, winner]}
  - {title: Fade, note: Filaments finer than a pixel would shimmer., nodes: [visible, brightness]}

layout:
  girth: [0, 240]
  count: [250, 240]
  wave: [250, 400]
  first: [520, 0]
  second: [520, 320]
  third: [520, 640]
  secondWins: [840, 320]
  ofTwo: [1090, 320]
  highest: [840, 170]
  thirdWins: [1090, 170]
  ofThree: [1340, 250]
  alone: [1340, 70]
  winner: [1600, 160]
  visible: [1890, 70]
  brightness: [2140, 70]
