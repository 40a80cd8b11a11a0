format: 1
name: Tiered Dungeon
description: Fight down three floors, and take the Amulet.
start_map: floor_1
default_terrain: cobbles
default_tactic: delve
goal: self.amulet > 0
columns:
  - {column: tier, table: weapons, default: 1, help: How deep in the dungeon it belongs.}
  - {column: acu, table: weapons, name: Accuracy, default: 1, help: Multiplies the holder's attack skill.}
  - {column: dly, table: weapons, name: Base delay, default: 1, unit: rounds, help: How long a strong holder's attack takes.}
  - {column: min_damage, table: weapons, name: Min}
  - {column: max_damage, table: weapons, name: Max}
  - {column: strength, table: weapons, help: What the holder needs to use it well.}
  - {column: level, table: weapons, counter: true, max: 20, kept: true, shown: true, sprite: scroll}
  - {column: upgraded_min, table: weapons}
  - {column: upgraded_max, table: weapons}
  - {column: upgraded_strength, table: weapons}
  - {column: attack_skill, table: actors, default: 10}
  - {column: defence, table: actors, default: 5}
  - {column: armour, table: actors}
  - {column: strength, table: actors, default: 10, counter: true, kept: true, shown: true, sprite: fist}
  - {column: scrolls, table: actors, name: Scrolls of Upgrade, counter: true, kept: true, shown: true, sprite: scroll}
  - {column: potions, table: actors, name: Healing Potions, counter: true, kept: true, shown: true, sprite: healing_potion}
  - {column: amulet, table: actors, counter: true, max: 1, kept: true}
