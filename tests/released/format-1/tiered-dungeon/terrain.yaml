cobbles:
  name: Cobbles
  glyph: "."
  sprite: cobbles

wall:
  name: Wall
  blocks: everyone
  glyph: "#"
  sprite: brick_wall

moss:
  name: Moss
  glyph: ","
  sprite: grass

water:
  name: Water
  glyph: "~"
  sprite: water

lava:
  name: Lava
  blocks: enemies
  danger: deadly
  glyph: "^"
  sprite: lava

