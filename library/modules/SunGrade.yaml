orrery: 1
name: SunGrade
category: Sun
help: A cinematic grade in linear HDR. Dim light sinks into a deep tint, and bright light climbs out of it toward white.
search: [colour grade, cinematic, false colour, tint, fire]

inputs:
  color: {type: color, default: 1, help: "The true light, with a luminance near 1."}
  tint: {type: color, default: [1, 0.28, 0.03], help: What white becomes.}
  contrast: {default: 1.3, min: 0.2, max: 4, help: An exponent on the luminance.}
  burn: {default: 0.35, min: 0, max: 1, help: How fast the tint changes with brightness.}
  gain: {default: 1, min: 0, max: 8, help: Scales the graded light.}
  amount: {default: 1, min: 0, max: 1, help: 0 leaves the true light.}

outputs:
  color: {value: color, help: The graded light.}

nodes:
  luminance: {type: Luminance, color: $color}
  level: {type: Power, base: luminance, exponent: $contrast}
  bright: {type: Multiply, a: level, b: $gain}

  floored: {type: Max, a: level, b: 0.02}
  paling: {type: Power, base: floored, exponent: $burn}
  density: {type: Divide, a: 1, b: paling}
  filter: {type: Power, base: $tint, exponent: density}
  hue: {type: Divide, a: $color, b: luminance}
  tinted: {type: Multiply, a: hue, b: filter}

  graded: {type: Multiply, a: tinted, b: bright}
  color: {type: MixColor, a: $color, b: graded, t: $amount}

frames:
  - {title: Contrast, note: A power of the luminance leaves 1 as it is., nodes: [luminance, level, bright]}
  - {title: Tint, note: The tint is a filter that thins as the light grows., nodes: [floored, paling, density, filter, hue, tinted]}

layout:
  luminance: [0, 80]
  level: [250, 80]
  bright: [500, 80]
  floored: [800, 160]
  paling: [1050, 160]
  density: [1300, 160]
  filter: [1550, 160]
  hue: [1550, 0]
  tinted: [1800, 80]
  graded: [2070, 80]
  color: [2320, 80]
