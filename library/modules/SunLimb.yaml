orrery: 1
name: SunLimb
category: Sun
help: Darkens and reddens the disc toward its edge.
search: [limb darkening, neckel labs, edge]

inputs:
  color: {type: color, default: 1, help: The light at the centre of the disc.}
  law: {type: option, default: neckel-labs, options: [linear, quadratic, neckel-labs], help: Neckel-Labs is the measured one.}
  strength: {default: 1, min: -1, max: 3, help: "1 is the Sun's. Below 0 the limb brightens, as in ultraviolet light."}

outputs:
  color: {value: darkened, help: The light that reaches the camera.}

nodes:
  law: {type: LimbDarkening, model: $law}
  factor: {type: Power, base: law, exponent: $strength}
  darkened: {type: Multiply, a: $color, b: factor}

frames:
  - {title: Limb darkening, note: "A power of the law deepens it, or turns it into brightening.", nodes: [law, factor, darkened]}

layout:
  law: [0, 0]
  factor: [250, 0]
  darkened: [500, 0]
