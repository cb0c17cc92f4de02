orrery: 1
name: SunTemperature
category: Sun
help: Gives granules, spots and faculae a temperature each, and turns kelvin into light.
search: [kelvin, blackbody, stefan boltzmann, faculae, radiance]

inputs:
  temperature: {default: 5772, min: 2000, max: 40000, unit: K, log: true, help: "That of the quiet surface, whose luminance is 1."}
  granules: {default: 0.5, min: 0, max: 1, help: The heat from Sun Granulation.}
  mottle: {default: 0.5, min: 0, max: 1, help: From Sun Network.}
  umbra: {default: 0, min: 0, max: 1, help: From Sun Spots.}
  penumbra: {default: 0, min: 0, max: 1, help: From Sun Spots.}
  fibrils: {default: 0.5, min: 0, max: 1, help: From Sun Spots.}
  faculae: {default: 0, min: 0, max: 1, help: The network from Sun Network.}
  points: {default: 1, min: 0, max: 10, help: "From Sun Granulation. Up close, faculae break into these."}
  contrast: {default: 0.13, min: 0, max: 0.5, help: "From a lane to a top, as a share of the temperature."}
  weighting: {type: option, default: total, options: [total, visible], help: "Brightness by all radiated power (T^4), or by visible light alone."}

outputs:
  color: {value: radiance, help: Linear light.}
  kelvin: {value: kelvin, help: The temperature here.}

nodes:
  cells: {type: MultiplyAdd, a: $mottle, b: 0.5, c: $granules}
  excess: {type: Subtract, a: cells, b: 0.75}
  quiet: {type: MultiplyAdd, a: excess, b: $contrast, c: 1}

  filament: {type: Mix, a: 0.75, b: 1.06, t: $fibrils}
  withPenumbra: {type: Mix, a: quiet, b: filament, t: $penumbra}
  core: {type: Mix, a: 0.58, b: 0.86, t: $fibrils}
  withUmbra: {type: Mix, a: withPenumbra, b: core, t: $umbra}

  mu: {type: Mu}
  walls: {type: Mix, a: 0.1, b: 0.018, t: mu}
  spot: {type: Max, a: $umbra, b: $penumbra}
  bare: {type: Mix, a: $faculae, b: 0, t: spot}
  points: {type: Multiply, a: bare, b: $points}
  ratio: {type: MultiplyAdd, a: points, b: walls, c: withUmbra}
  kelvin: {type: Multiply, a: ratio, b: $temperature}

  glow: {type: BlackbodyLUT, temperature: kelvin, brightness: luminance}
  total: {type: StefanBoltzmann, temperature: kelvin, reference: $temperature}
  quietGlow: {type: BlackbodyLUT, temperature: $temperature}
  visible: {type: Divide, a: glow.luminance, b: quietGlow.luminance}
  weight: {type: Switch, index: $weighting, a: total, b: visible}
  radiance: {type: Multiply, a: glow, b: weight}

frames:
  - {title: Granules, note: Temperatures are shares of the quiet surface's until the last step., nodes: [cells, excess, quiet]}
  - {title: Spots, note: The penumbra and then the umbra replace the granules., nodes: [filament, withPenumbra, core, withUmbra]}
  - {title: Faculae, note: "Their hot walls show only at a slant, so they brighten toward the limb.", nodes: [mu, walls, spot, bare, points, ratio, kelvin]}
  - {title: Light, note: "A colour of luminance 1, times one of the two weights.", nodes: [glow, total, quietGlow, visible, weight, radiance]}

layout:
  cells: [0, 0]
  excess: [250, 0]
  quiet: [500, 0]
  filament: [790, 0]
  withPenumbra: [1040, 0]
  core: [1040, 180]
  withUmbra: [1290, 90]
  mu: [1830, 180]
  walls: [2080, 170]
  spot: [1580, 0]
  bare: [1830, 0]
  points: [2080, 10]
  ratio: [2330, 90]
  kelvin: [2580, 90]
  glow: [2870, 40]
  total: [3140, 0]
  quietGlow: [2870, 250]
  visible: [3140, 150]
  weight: [3410, 70]
  radiance: [3660, 70]
