orrery: 1
name: SunProjection
category: Sun
help: Sinks spots and lanes below the surface by parallax occlusion, which shows toward the limb.
search: [parallax, pom, wilson depression, relief]

inputs:
  color: {type: color, default: 1, help: The surface to show.}
  spots: {default: 1, min: 0, max: 1, help: The height from Sun Spots.}
  granules: {default: 0.5, min: 0, max: 1, help: The heat from Sun Granulation.}
  scale: {default: 70, min: 2, max: 700, log: true, help: Granules in one radius.}
  depth: {default: 0.006, min: 0, max: 0.05, unit: radii, help: How deep an umbra lies.}
  quality: {type: option, default: medium, options: [low, medium, high], help: "Low is flat, medium sinks spots, and high sinks the lanes too."}

outputs:
  color: {value: color, help: The surface as the camera sees it.}

nodes:
  laneScale: {type: Multiply, a: $scale, b: 6}
  resolved: {type: DetailFade, scale: laneScale}
  granules: {type: Where, mask: resolved, pattern: $granules}
  bumps: {type: Remap, x: granules, fromMax: 0.8, toMin: 0.88}
  shown: {type: Mix, a: 1, b: bumps, t: resolved}
  rough: {type: Multiply, a: $spots, b: shown}

  height: {type: Switch, index: $quality, a: 1, b: $spots, c: rough}
  march: {type: ParallaxOcclusion, pattern: $color, height: height, depth: $depth, steps: 10}
  color: {type: Switch, index: $quality, a: $color, b: march, c: march}

frames:
  - {title: Relief, note: "Lanes are shallow, so they count only up close.", nodes: [laneScale, resolved, granules, bumps, shown, rough]}
  - {title: March, note: "The quality picks the relief, or none.", nodes: [height, march, color]}

layout:
  laneScale: [0, 0]
  resolved: [250, 0]
  granules: [500, 0]
  bumps: [750, 0]
  shown: [1000, 0]
  rough: [1250, 0]
  height: [1540, 0]
  march: [1790, 0]
  color: [2070, 0]
