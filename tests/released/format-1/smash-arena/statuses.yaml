burning:
  name: Burning
  each_round:
    - {damage: 3, type: burn}
  sprite: fire

rooted:
  name: Rooted
  modifiers:
    - {forbid: walking}
  sprite: root

