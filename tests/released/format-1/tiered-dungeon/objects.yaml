scroll_of_upgrade:
  name: Scroll of Upgrade
  portable: true
  abilities: [pocket_scroll]
  glyph: "?"
  sprite: scroll

potion_of_strength:
  name: Potion of Strength
  portable: true
  abilities: [drink_strength]
  glyph: "!"
  sprite: potion

healing_potion:
  name: Healing Potion
  portable: true
  abilities: [pocket_potion]
  glyph: "+"
  sprite: healing_potion

stairs_down:
  name: Stairs Down
  door: true
  glyph: ">"
  sprite: stairs_down

stairs_up:
  name: Stairs Up
  door: true
  glyph: "<"
  sprite: stairs_up

amulet:
  name: Amulet
  portable: true
  abilities: [claim_amulet]
  glyph: "*"
  sprite: amulet

