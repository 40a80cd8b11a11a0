burn:
  name: Burn
  resisted: 0
  sprite: fire
  notes: A burn is no hit, so it does nothing to the Smash Ball.

