orrery: 1
name: SunProjection
category: Sun
help: Sinks spots and lanes below the surface by parallax occlusion, which shows toward the limb.
search: [parallax, pom, wilson depression, relief]

inputs:
  color: {type: color, default: 1, help: The surface to show.}
  spots: {default: 1, min: 0, max: 1, help: The height from Sun Spots.}
  granules: {default: 0.5, min: 0, max: 1, help: The heat from Sun Granulation.}
  depth: {default: 0.006, min: 0, max: 0.05, unit: radii, help: How deep an umbra lies.}
  quality: {type: option, default: medium, options: [low, medium, high], help: "Low is flat, medium sinks spots, and high sinks the lanes too."}

outputs:
  color: {value: color, help: The surface as the camera sees it.}

nodes:
  bumps: {type: Remap, x: $granules, fromMax: 0.8, toMin: 0.75}
  rough: {type: Multiply, a: $spots, b: bumps}
  height: {type: Switch, index: $quality, a: 1, b: $spots, c: rough}
  march: {type: ParallaxOcclusion, pattern: $color, height: height, depth: $depth, steps: 10}
  color: {type: Switch, index: $quality, a: $color, b: march, c: march}
