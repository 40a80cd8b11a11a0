# Ness

pk_fire:
  name: PK Fire
  aim: direction
  range: 3
  effects:
    - attack: 6
      then:
        - {status: burning, rounds: 2}
        - {status: rooted, turns: 1}
  sprite: fire

pk_flash:
  name: PK Flash
  aim: cell
  range: 4
  area: burst
  max_hold: 3
  interruptible: true
  effects:
    - attack: pick(hold, 11, 16, 21, 27)
      then:
        - push: launch(50, 65)
        - if: hold = 3
          then:
            - {kill: target}
  sprite: flash

pk_thunder:
  name: PK Thunder
  aim: path
  range: 6
  windup: 1
  effects:
    - attack: 11
      then:
        - push: launch(70, 55)
  sprite: bolt

batter_up:
  name: Batter Up
  aim: direction
  max_hold: 2
  effects:
    - attack: 22 * pick(hold, 1, 1.2, 1.4)
      then:
        - push: launch(70, 67)
  sprite: swing

pk_starstorm:
  name: PK Starstorm
  when: self.meter >= full_meter
  hint: Break the Smash Ball, or fill the meter.
  urgent: true
  area: map
  effects:
    - repeat: 8
      then:
        - attack: 8
          hit: 90%
          then:
            - push: launch(67, 110)
    - {counter: self.meter, set: 0}
  sprite: meteor

# Kirby

inhale:
  name: Inhale
  aim: direction
  effects:
    - attack: 6
      then:
        - {copy: special, rounds: 12}
  sprite: inhale

hammer:
  name: Hammer
  aim: direction
  max_hold: 1
  effects:
    - attack: pick(hold, 19, 35)
      then:
        - push: launch(60, 78)
  sprite: slam

spin_kick:
  name: Spin Kick
  aim: direction
  effects:
    - attack: 9
      then:
        - push: launch(25, 70)
  sprite: kick

final_cutter:
  name: Final Cutter
  aim: direction
  range: 2
  area: line
  effects:
    - attack: 7
      then:
        - push: launch(35, 50)
  sprite: wind

stone:
  name: Stone
  area: burst
  delay: 1.5
  effects:
    - attack: 14
      then:
        - push: launch(45, 60)
  sprite: shield

ultra_sword:
  name: Ultra Sword
  when: self.meter >= full_meter
  hint: Break the Smash Ball, or fill the meter.
  urgent: true
  aim: direction
  range: 4
  area: line
  effects:
    - attack: 36
      always_hits: true
      then:
        - push: launch(80, 100)
    - {counter: self.meter, set: 0}
  sprite: critical

# Mr Game & Watch

judge:
  name: Judge
  aim: direction
  effects:
    - attack: pick(roll(0, 8), 2, 4, 6, 8, 12, 12, 14, 13, 32)
      then:
        - push: launch(30, 80)
  sprite: dice

chef:
  name: Chef
  aim: direction
  range: 2
  area: line
  effects:
    - attack: 5
      then:
        - push: launch(15, 40)
  sprite: pan

turtle:
  name: Turtle
  aim: direction
  range: 2
  effects:
    - attack: aerial(6)
      then:
        - push: launch(35, 70)
  sprite: kick

key:
  name: Key
  area: burst
  effects:
    - attack: aerial(7)
      then:
        - push: launch(40, 75)
  sprite: slam

octopus:
  name: Octopus
  when: self.meter >= full_meter
  hint: Break the Smash Ball, or fill the meter.
  area: burst
  radius: 3
  effects:
    - repeat: 3
      then:
        - attack: 10
          always_hits: true
          then:
            - push: launch(60, 95)
    - {counter: self.meter, set: 0}
  sprite: tentacle

# Every fighter

dodge:
  name: Dodge
  trigger: always
  modifiers:
    - {change: hit_taken, times: 1 - self.dodge}
  sprite: shield

meter_from_hitting:
  name: Meter from Hitting
  trigger: hitting
  effects:
    - {counter: self.meter, add: dealt}
  sprite: star

meter_from_hurt:
  name: Meter from Being Hit
  trigger: hurt
  effects:
    - {counter: self.meter, add: dealt}
  sprite: star

# The ground

fall:
  name: Fall
  trigger: turn
  effects:
    - if: self.jumps_left > 0
      then:
        - {counter: self.jumps_left, add: -1}
      else:
        - {kill: self}
  sprite: jump

land:
  name: Land
  trigger: entering
  effects:
    - {counter: self.jumps_left, set: self.jumps}
  sprite: jump

# The Smash Ball

three_hits:
  name: Three Hits
  trigger: always
  modifiers:
    - {change: damage_taken, to: 1}
  sprite: shield

grant_final_smash:
  name: Grant a Final Smash
  trigger: death
  effects:
    - {counter: target.meter, set: full_meter}
  sprite: star

