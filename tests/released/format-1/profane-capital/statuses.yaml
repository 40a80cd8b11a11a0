stunned:
  name: Stunned
  modifiers:
    - {forbid: acting}
  sprite: stun

enraged:
  name: Enraged
  modifiers:
    - {change: hit, plus: 30%}
  sprite: ember

burning_ground:
  name: Burning Ground
  each_round:
    - {damage: 25}
  glyph: v
  sprite: fire

