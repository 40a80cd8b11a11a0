stage:
  name: Stage
  abilities: [land]
  glyph: "."
  sprite: stage

void:
  name: Void
  danger: unsafe
  abilities: [fall]
  glyph: "~"
  sprite: void

wall:
  name: Wall
  blocks: everyone
  glyph: "#"
  sprite: wall

