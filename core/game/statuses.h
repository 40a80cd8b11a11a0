// Statuses on actors and on the ground: how they begin, act and run out.
#pragma once

#include "core/game/fight.h"

namespace emberforge {

/// Starts now, from the scene's self. It sees this many rounds after this one, and this many of its bearer's actions.
Spell newSpell(Fight& fight, const Scene& scene, StatusIndex status, const std::optional<Expression>& rounds,
               const std::optional<Expression>& turns);
/// One that the actor has already is renewed.
void giveStatus(Fight& fight, ActorIndex bearer, Spell spell);
void cureStatus(Fight& fight, ActorIndex bearer, StatusIndex status);
void coverCell(Level& level, const Patch& patch);

/// After each of the actor's actions.
void ageByTurn(Fight& fight, ActorIndex bearer);
/// At the end of a round: each status acts, then all grow older.
void runStatuses(Fight& fight);
void ageByRound(Fight& fight);

} // namespace emberforge
