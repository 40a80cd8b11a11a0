knockback:
  name: Knockback
  parameters: [p, d, weight, base, growth]
  value: ((p / 10 + p * d / 20) * 200 / (weight + 100) * 1.4 + 18) * growth / 100 + base
  notes: d is the hit's damage, and p the target's percent after it.

launch:
  name: Cells launched
  parameters: [base, growth]
  value: floor(knockback(target.percent, dealt, target.weight, base, growth) / 40)

aerial:
  name: Aerial damage
  parameters: [damage]
  value: if(on(target, void), damage + 6, damage)

full_meter:
  name: Full meter
  value: 200

