burning:
  name: Burning
  each_round:
    - {damage: 10}
  glyph: v
  sprite: fire

stunned:
  name: Stunned
  modifiers:
    - {forbid: acting}
  sprite: stun

