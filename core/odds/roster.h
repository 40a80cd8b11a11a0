// Who and what a project has to fight with.
#pragma once

#include "core/game/game.h"
#include "core/odds/matchup.h"

namespace emberforge {

/// In the table's order, without templates.
std::vector<Id> weaponsOf(const Project& project);
/// The same, and without neutrals.
std::vector<Id> fightersOf(const Project& project);
/// The fighters but `player`; he himself if there is no other.
std::vector<Id> enemiesOf(const Project& project, const Id& player);
/// Of its own, or by its weapon.
bool hasAbility(const Project& project, const Duellist& side, const Id& ability);
/// The first fighter who has every ability that the tactic uses, unless the one who would play has, or
/// may get them from a weapon that it takes or buys. Else empty.
Id fighterFor(const Project& project, const Id& tactic, const Start& start);
/// The player against the sturdiest enemy who is no boss, since few beat a boss as they start out.
/// Its actors are empty if the project has no fighter.
Matchup usualMatchup(const Project& project);

} // namespace emberforge
