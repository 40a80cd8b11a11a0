# Weapon skills

critical_strike:
  name: Critical Strike
  trigger: always
  modifiers:
    - {change: damage, times: 2, chance: 20%, when: normal}
  sprite: critical

spin_attack:
  name: Spin Attack
  area: burst
  effects:
    - {attack: 50% * weapon.damage, always_hits: true}
  sprite: spin

dullness:
  name: Dullness
  trigger: always
  modifiers:
    - {change: damage, times: 0.5, when: NOT weak(target)}
  sprite: dull

charge:
  name: Charge
  when: weapon.charge < 3
  hint: The blade is fully charged.
  effects:
    - {counter: weapon.charge, add: 1}
  modifiers:
    - {forbid: attacking, when: weapon.charge = 1 OR weapon.charge = 2}
  sprite: charge

wind_slash:
  name: Wind Slash
  when: weapon.charge = 3 AND is(target, yhorm)
  hint: Needs a full charge, and Yhorm beside you.
  aim: actor
  effects:
    - {attack: 2 * weapon.damage, always_hits: true}
    - {status: stunned, turns: 1}
    - {counter: weapon.charge, set: 0}
  sprite: wind

ember_form:
  name: Ember Form
  when: self.hp < self.max_hp / 2
  once: true
  urgent: true
  area: burst
  effects:
    - {status: enraged, to: self}
    - {field: burning_ground, rounds: 3, only_on: [dirt]}
  sprite: ember

# The player

estus_flask:
  name: Estus Flask
  when: self.flasks > 0
  hint: The flasks are empty; rest at a bonfire.
  effects:
    - {heal: 40% * self.max_hp}
    - {counter: self.flasks, add: -1}
  sprite: flask

wake_at_bonfire:
  name: Wake at the Bonfire
  trigger: waking
  effects:
    - if: self.souls > 0
      then:
        - {leave: soul_token, carrying: self.souls}
        - {counter: self.souls, set: 0}
    - {reset: self}
    - {reset: enemies}
    - {teleport: checkpoint}
  sprite: rest

# Enemies

pay_souls:
  name: Pay Souls
  trigger: death
  when: target.is_player
  effects:
    - {counter: target.souls, add: self.souls}
  sprite: coins

crumble:
  name: Crumble
  trigger: round_end
  when: NOT self.noticed
  chance: 10%
  effects:
    - {kill: self}
  sprite: skull

rise_again:
  name: Rise Again
  trigger: dying
  once: true
  effects:
    - chance: 50%
      then:
        - {heal: self.max_hp, to: self}
  sprite: rise

leave_cinders:
  name: Leave Cinders
  trigger: death
  effects:
    - {leave: cinders_of_a_lord}
  sprite: cinders

# Ground and objects

raise_undead:
  name: Raise Undead
  trigger: round_end
  chance: 25%
  effects:
    - {spawn: undead}
  sprite: rise

rest:
  name: Rest
  effects:
    - {checkpoint: here}
    - {reset: self}
    - {reset: enemies}
  sprite: rest

buy_vigour:
  name: Buy 25 Hit Points
  price: 200
  effects:
    - {grow: 25}
  sprite: heart

reclaim_souls:
  name: Reclaim Souls
  trigger: taken
  effects:
    - {counter: self.souls, add: carried}
  sprite: soul_token

keep_cinders:
  name: Keep the Cinders
  trigger: taken
  effects:
    - {counter: self.cinders, add: 1}
  sprite: cinders

