# Every formula stands here once. The weapons below give only their own numbers.
melee_weapon:
  name: Melee Weapon
  damage: mean_of_two_rolls(upgraded_min, upgraded_max) + roll(0, spare_strength)
  hit: hit_chance(self.attack_skill * acu / 1.5 ^ missing_strength, target.defence)
  delay: dly * 1.2 ^ missing_strength
  min_damage: tier
  max_damage: floor((tier * tier - tier + 10) / acu * dly)
  strength: 8 + 2 * tier
  upgraded_min: min_damage + level
  upgraded_max: max_damage + level * tier
  upgraded_strength: strength - level
  glyph: ")"
  template: true

knuckles:
  name: Knuckles
  type: crushing
  dly: 0.5
  sprite: knuckles
  inherits: melee_weapon

sai:
  name: Sai
  type: piercing
  acu: 1.2
  dly: 0.6
  sprite: sai
  inherits: melee_weapon

dagger:
  name: Dagger
  type: piercing
  tier: 2
  acu: 1.2
  dly: 0.7
  sprite: dagger
  inherits: melee_weapon

staff:
  name: Staff
  type: crushing
  tier: 2
  sprite: staff
  inherits: melee_weapon

mages_staff:
  name: Mage's Staff
  type: crushing
  tier: 2
  acu: 1.1
  sprite: mages_staff
  inherits: melee_weapon

sword:
  name: Sword
  type: slashing
  tier: 3
  sprite: sword
  inherits: melee_weapon

mace:
  name: Mace
  type: crushing
  tier: 3
  dly: 0.8
  sprite: mace
  inherits: melee_weapon

short_sword:
  name: Short Sword
  type: slashing
  tier: 3
  acu: 1.1
  dly: 0.9
  sprite: short_sword
  inherits: melee_weapon

hand_axe:
  name: Hand Axe
  type: slashing
  tier: 3
  acu: 1.2
  sprite: hand_axe
  inherits: melee_weapon

spear:
  name: Spear
  type: piercing
  tier: 3
  dly: 1.5
  sprite: spear
  inherits: melee_weapon

quarterstaff:
  name: Quarterstaff
  type: crushing
  tier: 3
  dly: 0.8
  sprite: quarterstaff
  inherits: melee_weapon

long_sword:
  name: Long Sword
  type: slashing
  tier: 4
  dly: 1.25
  sprite: long_sword
  inherits: melee_weapon

battle_axe:
  name: Battle Axe
  type: slashing
  tier: 4
  acu: 1.2
  sprite: battle_axe
  inherits: melee_weapon

war_hammer:
  name: War Hammer
  type: crushing
  tier: 4
  acu: 0.9
  dly: 1.2
  strength: 18
  sprite: war_hammer
  inherits: melee_weapon

glaive:
  name: Glaive
  type: slashing
  tier: 4
  acu: 1.2
  dly: 1.4
  sprite: glaive
  inherits: melee_weapon

great_sword:
  name: Great Sword
  type: slashing
  tier: 5
  dly: 1.2
  sprite: great_sword
  inherits: melee_weapon

gauntlets:
  name: Gauntlets
  type: crushing
  tier: 5
  dly: 0.5
  sprite: gauntlets
  inherits: melee_weapon

dwarven_hammer:
  name: Dwarven Hammer
  type: crushing
  tier: 6
  dly: 1.2
  sprite: dwarven_hammer
  inherits: melee_weapon

great_maul:
  name: Great Maul
  type: crushing
  tier: 6
  acu: 0.8
  dly: 1.5
  sprite: great_maul
  inherits: melee_weapon

elven_sword:
  name: Elven Sword
  type: slashing
  tier: 7
  acu: 1.2
  dly: 0.8
  sprite: elven_sword
  inherits: melee_weapon

