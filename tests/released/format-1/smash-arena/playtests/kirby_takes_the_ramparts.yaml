name: Kirby takes the Ramparts
map: ramparts
actor: kirby
seed: 3
outcome: won
actions: e, e, e, e, use spin_kick e, e, e, use spin_kick e, e, use spin_kick e, use spin_kick e, e, e, e, use spin_kick e, e, e, use spin_kick e, e, e, e, e, e, use spin_kick e, e, e, e, e, use spin_kick e, e, e, e, use spin_kick e, e, use spin_kick e, use ultra_sword e
trace: 77d0234e0c42dfe3f13290c2f23d86eb3f26482a8674b2edbc5f36aebfdbaff7842d5fed7ef0abdf705f2e2a5a167b3ce59f5e390077033f31565a659c72207cb6db0c66d4b2e207
