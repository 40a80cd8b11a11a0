// Puts actors on maps: as the maps place them, by spawning, and again after a reset.
#pragma once

#include "core/game/fight.h"

namespace emberforge {

Actor newActor(const Rules& rules, ActorKind kind, Cell cell, Ticks due);
/// A map as it is placed, with this player.
Level newLevel(const Rules& rules, MapIndex map, Actor player, Ticks now);
/// Brings the level's occupancy and its count of foes into line with its actors.
void recount(const Rules& rules, Level& level);
/// Leaves the present level as it is, and takes up the other where it was left. The player's cell is still the old one.
void changeMap(const Rules& rules, State& state, MapIndex map);

/// Does nothing if the cell is not free, or the map is full.
void spawn(Fight& fight, ActorKind kind, Cell cell);
/// Full health, no statuses, and counters at their starts, but for those that are kept.
void refresh(const Rules& rules, Actor& actor);
/// On every map: the placed enemies are back as placed, but for those that stay dead, and the spawned are gone.
void resetEnemies(Fight& fight);
/// The old weapon is gone, and its counters with it.
void equip(const Rules& rules, Actor& actor, WeaponIndex weapon);

} // namespace emberforge
