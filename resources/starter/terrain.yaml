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
  glyph: "_"
  sprite: floor

water:
  name: Water
  blocks: enemies
  glyph: "~"
  sprite: water

