format: 1
name: Profane Capital
description: Find Storm Ruler, and bring down Yhorm the Giant.
start_map: profane_capital
default_terrain: dirt
default_tactic: careful
goal: killed(yhorm) > 0
currency: self.souls
columns:
  - column: souls
    table: actors
    help: What the player pays with, and what an enemy pays when killed.
    counter: true
    kept: true
    shown: true
    sprite: soul_token
  - {column: flasks, table: actors, name: Estus Flasks, counter: true, shown: true, sprite: flask}
  - {column: cinders, table: actors, name: Cinders of a Lord, counter: true, kept: true, shown: true, sprite: cinders}
  - {column: charge, table: weapons, counter: true, max: 3, shown: true, sprite: charge}
design_rules:
  - {beside: yhorm, weapon: storm_ruler}
