hit_chance:
  name: Hit chance
  parameters: [attack, defence]
  value: if(attack >= defence, 1 - defence / max(2 * attack, 1 / 1000), attack / (2 * defence))

missing_strength:
  name: Missing strength
  value: max(0, weapon.upgraded_strength - self.strength)

spare_strength:
  name: Spare strength
  value: max(0, self.strength - weapon.upgraded_strength)

mean_of_two_rolls:
  name: Mean of two rolls
  parameters: [low, high]
  value: floor((roll(low, high) + roll(low, high)) / 2)

level_chance:
  name: Chance by level
  parameters: [start, out_of]
  value: (weapon.level + start) / (weapon.level + out_of)

