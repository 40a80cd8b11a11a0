name: Floor 3, the Vault
rows: |
  ############################################
  #......####.........####^^^^^^^^^^^^^^^^^^^#
  #......####.........####^^^.............^^^#
  #...................####^^...#.......#...^^#
  #......####.........####^.................^#
  ###.###########.########^.................^#
  ###.###########.########..................^#
  #.......####..............................^#
  #.......####..^^.....###..................^#
  #.............^^.....###^.................^#
  #.......####.........###^^...#.......#...^^#
  #.......####.........###^^^.............^^^#
  #.......####.........###^^^^^^^^^^^^^^^^^^^#
  ############################################
entities:
  - {weapon: battle_axe, at: [14, 1], skills: [vampiric]}
  - {object: stairs_up, at: [2, 2], to_map: floor_2, to_cell: [38, 12]}
  - {actor: warlock, at: [13, 2]}
  - {object: scroll_of_upgrade, at: [17, 2]}
  - {object: healing_potion, at: [3, 4]}
  - {object: potion_of_strength, at: [5, 4]}
  - {object: potion_of_strength, at: [17, 4]}
  - {actor: golem, at: [38, 6]}
  - {object: amulet, at: [40, 6]}
  - {weapon: gauntlets, at: [35, 7]}
  - {actor: brute, at: [3, 8]}
  - {weapon: war_hammer, at: [6, 8], skills: [lucky]}
  - {object: healing_potion, at: [19, 8]}
  - {object: scroll_of_upgrade, at: [2, 10]}
  - {object: potion_of_strength, at: [5, 10]}
  - {actor: brute, at: [19, 10]}
  - {actor: warlock, at: [13, 11]}
  - {weapon: glaive, at: [16, 11], skills: [grim]}
  - {object: scroll_of_upgrade, at: [19, 11]}
  - {weapon: long_sword, at: [3, 12], skills: [eldritch]}
  - {object: healing_potion, at: [6, 12]}
