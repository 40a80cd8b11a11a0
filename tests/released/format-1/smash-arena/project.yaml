format: 1
name: Smash Arena
description: Build up your opponent's percent, then launch them off the stage.
start_map: arena
default_terrain: void
default_tactic: brawl
goal: foes = 0 AND defeated > 0
ring_out: true
duel_map: arena
columns:
  - {column: weight, table: actors, default: 100, help: A heavier fighter flies less far.}
  - {column: jumps, table: actors, default: 2, help: How many actions it has over the Void.}
  - {column: dodge, table: actors, kind: chance, help: How often an attack misses it.}
  - {column: jumps_left, table: actors, counter: true, shown: true, sprite: jump}
  - {column: meter, table: actors, name: Smash meter, counter: true, max: 200, shown: true, sprite: star}
