unkindled:
  name: Unkindled
  weapon: broadsword
  behaviour: player
  abilities: [estus_flask, wake_at_bonfire]
  flasks: 3
  glyph: "@"
  sprite: knight

undead:
  name: Undead
  hp: 50
  damage: 20
  hit: 50%
  abilities: [crumble, pay_souls]
  souls: 50
  glyph: u
  sprite: hollow

skeleton:
  name: Skeleton
  weapon: broadsword
  abilities: [rise_again, pay_souls]
  souls: 250
  glyph: s
  sprite: skeleton

yhorm:
  name: Yhorm the Giant
  hp: 500
  weapon: great_machete
  behaviour: guard
  notice: 3
  boss: true
  stays_dead: true
  abilities: [pay_souls, leave_cinders]
  weak_to: [storm_ruler]
  souls: 5000
  glyph: Y
  sprite: giant_king
  size: 1.8

