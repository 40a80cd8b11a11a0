slashing:
  name: Slashing
  sprite: sword

piercing:
  name: Piercing
  sprite: spear

crushing:
  name: Crushing
  sprite: mace

fire:
  name: Fire
  sprite: fire

poison:
  name: Poison
  sprite: poison

