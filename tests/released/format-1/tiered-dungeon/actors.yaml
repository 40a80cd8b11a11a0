creature:
  name: Creature
  damage: mean_of_two_rolls(1, 4)
  hit: hit_chance(attack_skill, target.defence)
  abilities: [armour]
  template: true

adventurer:
  name: Adventurer
  hp: 50
  weapon: knuckles
  behaviour: player
  abilities: [armour, scroll_of_upgrade, healing_potion]
  attack_skill: 12
  defence: 8
  armour: 2
  potions: 1
  glyph: "@"
  sprite: adventurer
  inherits: creature

rat:
  name: Sewer Rat
  hp: 8
  attack_skill: 8
  defence: 3
  glyph: r
  sprite: rat
  inherits: creature

slime:
  name: Slime
  hp: 16
  damage: mean_of_two_rolls(2, 5)
  walk_delay: 2
  resists: [crushing, poison]
  vulnerable_to: [slashing, fire]
  defence: 1
  glyph: j
  sprite: slime
  inherits: creature

bat:
  name: Cave Bat
  hp: 10
  damage: mean_of_two_rolls(2, 6)
  notice: 7
  walk_delay: 0.5
  attack_skill: 12
  defence: 14
  glyph: b
  sprite: bat
  inherits: creature

thief:
  name: Thief
  hp: 18
  weapon: dagger
  defence: 12
  strength: 12
  glyph: t
  sprite: thief
  inherits: creature

crab:
  name: Shield Crab
  hp: 16
  damage: mean_of_two_rolls(3, 7)
  resists: [slashing]
  armour: 6
  glyph: c
  sprite: crab
  inherits: creature

brute:
  name: Brute
  hp: 34
  weapon: hand_axe
  armour: 3
  strength: 14
  glyph: B
  sprite: brute
  inherits: creature

warlock:
  name: Warlock
  hp: 26
  weapon: mages_staff
  abilities: [armour, chilling]
  vulnerable_to: [piercing]
  attack_skill: 14
  defence: 9
  strength: 12
  glyph: w
  sprite: warlock
  inherits: creature

golem:
  name: Vault Golem
  hp: 80
  damage: mean_of_two_rolls(6, 18)
  behaviour: guard
  walk_delay: 1.5
  boss: true
  resists: [piercing, poison, fire]
  vulnerable_to: [crushing]
  attack_skill: 12
  defence: 4
  armour: 10
  glyph: G
  sprite: golem
  size: 1.5
  inherits: creature

