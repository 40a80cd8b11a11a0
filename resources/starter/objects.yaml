door:
  name: Door
  door: true
  glyph: "="
  sprite: fog_door

