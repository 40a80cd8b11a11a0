# Enchantments: a weapon holds at most one.

blazing:
  name: Blazing
  trigger: hitting
  chance: level_chance(1, 3)
  effects:
    - {status: burning, rounds: 3}
  sprite: fire
  slot: enchantment

venomous:
  name: Venomous
  trigger: hitting
  chance: level_chance(1, 3)
  effects:
    - {status: poisoned, rounds: 6}
  sprite: poison
  slot: enchantment

chilling:
  name: Chilling
  trigger: hitting
  chance: level_chance(1, 4)
  effects:
    - {status: chilled, rounds: 4}
  sprite: frost
  slot: enchantment

eldritch:
  name: Eldritch
  trigger: hitting
  chance: level_chance(1, 5)
  effects:
    - {status: terrified, rounds: 4}
  sprite: fear
  slot: enchantment

stunning:
  name: Stunning
  trigger: hitting
  chance: level_chance(1, 8)
  effects:
    - {status: stunned, turns: 1}
  sprite: stun
  slot: enchantment

grim:
  name: Grim
  trigger: hitting
  chance: level_chance(8, 100)
  effects:
    - {kill: target}
  sprite: skull
  slot: enchantment

vampiric:
  name: Vampiric
  trigger: hitting
  effects:
    - heal: ceil(dealt * level_chance(2, 6))
      to: self
  sprite: fang
  slot: enchantment

lucky:
  name: Lucky
  trigger: always
  modifiers:
    - change: damage
      to: best(weapon.level + 2, weapon.damage)
      when: normal
  sprite: clover
  slot: enchantment

# Everyone

armour:
  name: Armour
  trigger: always
  modifiers:
    - change: damage_taken
      plus: -roll(0, if(deals(crushing), floor(self.armour / 2), self.armour))
  sprite: shield

# The player

scroll_of_upgrade:
  name: Scroll of Upgrade
  when: self.scrolls > 0 AND self.armed
  hint: Needs a scroll, and a weapon to read it over.
  effects:
    - {counter: weapon.level, add: 1}
    - {counter: self.scrolls, add: -1}
  sprite: scroll

healing_potion:
  name: Healing Potion
  when: self.potions > 0
  hint: You have no healing potion.
  effects:
    - {heal: self.max_hp}
    - {cure: poisoned}
    - {counter: self.potions, add: -1}
  sprite: healing_potion

# Things to take

pocket_scroll:
  name: Pocket a Scroll
  trigger: taken
  effects:
    - {counter: self.scrolls, add: 1}
  sprite: scroll

pocket_potion:
  name: Pocket a Potion
  trigger: taken
  effects:
    - {counter: self.potions, add: 1}
  sprite: healing_potion

drink_strength:
  name: Drink Strength
  trigger: taken
  effects:
    - {counter: self.strength, add: 1}
    - {grow: 5}
  sprite: potion

claim_amulet:
  name: Claim the Amulet
  trigger: taken
  effects:
    - {counter: self.amulet, set: 1}
  sprite: amulet

