orrery: 1
name: Sun
help: A star of the Sun's temperature.
nodes:
  glow:
    type: Glow
  surface:
    type: Surface
    emission: glow
