fighter:
  name: Fighter
  hp: N/A
  damage: 3
  notice: 100
  abilities: [dodge, meter_from_hitting, meter_from_hurt]
  jumps_left: jumps
  template: true

ness:
  name: Ness
  damage: 4
  behaviour: player
  walk_delay: if(on(self, void), 1.5, 1)
  move_set: ness
  weight: 94
  glyph: N
  sprite: psychic_kid
  size: 1.2
  inherits: fighter

kirby:
  name: Kirby
  walk_delay: 1.2
  move_set: kirby
  weight: 79
  jumps: 5
  dodge: 20%
  glyph: K
  sprite: puffball
  inherits: fighter

game_and_watch:
  name: Mr Game & Watch
  damage: 2
  move_set: game_and_watch
  weight: 75
  jumps: 3
  dodge: 25%
  glyph: G
  sprite: flat_man
  size: 1.2
  inherits: fighter

smash_ball:
  name: Smash Ball
  hp: 3
  behaviour: idle
  neutral: true
  abilities: [three_hits, grant_final_smash]
  resists: [burn]
  weight: 100000
  glyph: "*"
  sprite: orb

