// Large inputs, generated from a seed.
#pragma once

#include "core/base/dice.h"
#include "core/model/project.h"

namespace emberforge::bench {

/// Profane Capital with one more map, `large`, as its start: rooms and corridors, a player, and this many entities.
Project largeDungeon(int side, int entities, Seed seed = Seed{1});
/// Tiered Dungeon with more weapons on its template, this many in all.
Project manyWeapons(int count, Seed seed = Seed{1});

inline const Id largeMap("large");

} // namespace emberforge::bench
