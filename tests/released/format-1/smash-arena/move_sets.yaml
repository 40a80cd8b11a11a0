ness:
  name: Ness
  moves:
    - {ability: batter_up, stick: side}
    - {ability: pk_starstorm, button: special}
    - {ability: pk_flash, button: special}
    - {ability: pk_fire, button: special, stick: side}
    - {ability: pk_thunder, button: special, stick: up}

kirby:
  name: Kirby
  moves:
    - {ability: spin_kick, stick: side}
    - {ability: ultra_sword, button: special}
    - {ability: inhale, button: special}
    - {ability: hammer, button: special, stick: side}
    - {ability: final_cutter, button: special, stick: up}
    - {ability: stone, button: special, stick: down}

game_and_watch:
  name: Mr Game & Watch
  moves:
    - {ability: turtle, stick: side}
    - {ability: key, stick: down}
    - {ability: octopus, button: special}
    - {ability: chef, button: special}
    - {ability: judge, button: special, stick: side}

