name: Floor 2, the Cistern
rows: |
  ##########################################
  #......#####.....~~~~~~~~.....#####......#
  #......#####....~~~~~~~~~~....#####......#
  #...............~~##~~##~~...............#
  #......#####....~~##~~##~~....#####......#
  ###.########....~~~~~~~~~~....#######.####
  ###.########.....~~~~~~~~.....#######.####
  #......#############.###########.........#
  #......#############.###########..,,,,...#
  #......####,,,..........~~~#####.,,,,,,..#
  #......####,,..........~~~~~......,,,,...#
  ###.#######,............~~~#####.........#
  ###........................#####.........#
  ##########################################
entities:
  - {weapon: sword, at: [38, 1], skills: [blazing]}
  - {object: stairs_up, at: [2, 2], to_map: floor_1, to_cell: [36, 11]}
  - {actor: bat, at: [13, 2]}
  - {object: potion_of_strength, at: [28, 2]}
  - {actor: thief, at: [36, 2]}
  - {object: healing_potion, at: [3, 4]}
  - {actor: crab, at: [21, 4]}
  - {object: scroll_of_upgrade, at: [38, 4]}
  - {object: potion_of_strength, at: [14, 6]}
  - {actor: bat, at: [28, 6]}
  - {actor: thief, at: [3, 8]}
  - {weapon: staff, at: [5, 9], skills: [chilling]}
  - {weapon: mace, at: [35, 9], skills: [stunning]}
  - {object: scroll_of_upgrade, at: [2, 10]}
  - {object: healing_potion, at: [17, 10]}
  - {actor: crab, at: [25, 10]}
  - {object: healing_potion, at: [39, 10]}
  - {actor: rat, at: [17, 12]}
  - {object: scroll_of_upgrade, at: [21, 12]}
  - {actor: brute, at: [34, 12]}
  - {object: stairs_down, at: [39, 12], to_map: floor_3, to_cell: [3, 2]}
