dirt:
  name: Dirt
  glyph: "."
  sprite: dirt

wall:
  name: Wall
  blocks: everyone
  glyph: "#"
  sprite: wall

floor:
  name: Floor
  blocks: enemies
  glyph: "_"
  sprite: floor

valley:
  name: Valley
  blocks: enemies
  danger: deadly
  glyph: "+"
  sprite: valley

cemetery:
  name: Cemetery
  abilities: [raise_undead]
  glyph: c
  sprite: cemetery

