name: Out of the shrine
map: profane_capital
outcome: playing
expect: self.hp = self.max_hp AND on(self, dirt)
actions: use rest, s, s, s, s, s, se
trace: 930bd0dd36434858ccd8650f0cee
