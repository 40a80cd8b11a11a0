sword:
  name: Sword
  kind: sword
  price: 100
  damage: 20
  hit: 85%
  glyph: "/"
  sprite: sword

