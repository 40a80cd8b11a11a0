format: 1
name: New Game
description: Defeat every foe.
start_map: first_room
default_terrain: dirt
default_tactic: fight
goal: foes = 0 AND defeated > 0
