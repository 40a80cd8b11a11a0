burning:
  name: Burning
  each_round:
    - {damage: 3, type: fire}
  sprite: fire

poisoned:
  name: Poisoned
  each_round:
    - {damage: 2, type: poison}
  sprite: poison

chilled:
  name: Chilled
  modifiers:
    - {change: delay, times: 1.5}
  sprite: frost

terrified:
  name: Terrified
  flees: true
  modifiers:
    - {forbid: attacking}
  sprite: fear

stunned:
  name: Stunned
  modifiers:
    - {forbid: acting}
  sprite: stun

