name: The first weapon
map: floor_1
outcome: playing
expect: holds(self, sai)
actions: s, s, e, e, take
trace: 52f531cd768ce7301c3a
