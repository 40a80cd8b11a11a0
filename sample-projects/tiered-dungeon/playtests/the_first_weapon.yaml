name: The first weapon
outcome: playing
expect: holds(self, sai)
actions: s, s, e, e, take
trace: 52f531cd768ce7301c3a
