name: Ness finishes Kirby
map: arena
outcome: won
actions: use pk_thunder via e e e e e e, use pk_thunder via e e e e, use pk_flash at 9 4, use pk_flash at 10 3, use pk_flash ne, use pk_flash e, use pk_fire e, e, e, use batter_up e, use pk_starstorm
trace: 37619d1ffb6f06544b259965084b0375f86d4900c743
