hero:
  name: Hero
  weapon: sword
  behaviour: player
  glyph: "@"
  sprite: adventurer

rat:
  name: Rat
  hp: 30
  damage: 8
  hit: 60%
  glyph: r
  sprite: rat

