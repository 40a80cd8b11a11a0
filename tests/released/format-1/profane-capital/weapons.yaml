broadsword:
  name: Broadsword
  kind: sword
  price: 500
  damage: 30
  hit: 80%
  skills: [critical_strike]
  glyph: "/"
  sprite: broadsword

giant_axe:
  name: Giant Axe
  kind: axe
  price: 1000
  damage: 50
  hit: 80%
  skills: [spin_attack]
  glyph: P
  sprite: giant_axe

storm_ruler:
  name: Storm Ruler
  kind: sword
  price: 2000
  damage: 70
  hit: 60%
  skills: [critical_strike, dullness, charge, wind_slash]
  player_only: true
  glyph: "7"
  sprite: storm_sword

great_machete:
  name: Yhorm's Great Machete
  kind: axe
  damage: 95
  hit: 60%
  skills: [ember_form]
  holders: [yhorm]
  glyph: M
  sprite: great_machete

