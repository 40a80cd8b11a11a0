bonfire:
  name: Bonfire
  abilities: [rest]
  glyph: B
  sprite: bonfire

vendor:
  name: Vendor
  solid: true
  abilities: [buy_vigour]
  sells: [broadsword, giant_axe]
  glyph: F
  sprite: vendor

fog_door:
  name: Fog Door
  door: true
  glyph: "="
  sprite: fog_door

soul_token:
  name: Token of Souls
  portable: true
  abilities: [reclaim_souls]
  glyph: "$"
  sprite: soul_token

cinders_of_a_lord:
  name: Cinders of a Lord
  portable: true
  abilities: [keep_cinders]
  glyph: "%"
  sprite: cinders

