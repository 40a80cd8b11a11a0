// What an actor could do: its abilities and moves, how to aim them, and the list of legal actions.
#pragma once

#include "core/game/legality.h"

namespace emberforge {

/// For whoever is due. Of the countless paths to steer, it lists the straight ones and one for each way to hit a foe.
std::vector<Action> legalActions(const Rules& rules, const State& state);
/// Each once, legal or not, in the order of the actor's weapon, record, statuses and surroundings.
std::vector<AbilityIndex> abilitiesOf(const Rules& rules, const State& state, ActorIndex index);

/// The actor's moves, a weapon's ahead of its own.
std::vector<Binding> movesOf(const Rules& rules, const State& state, ActorIndex index);
/// The first legal move on the input; else the last one on it, to say why; else none.
AbilityIndex moveOn(const Rules& rules, const State& state, ActorIndex index, Input input);

/// The ability aimed so that it strikes `target`, if it can be. Whether it is legal is another question.
std::optional<Aiming> aimAt(const Rules& rules, const State& state, ActorIndex user, const AbilityRules& ability,
                            ActorIndex target);
/// For whoever is due: aimed at the nearest actor against whom it is legal.
std::optional<Aiming> aimAtNearest(const Rules& rules, const State& state, AbilityIndex ability);
/// The ability aimed in a direction: at the first actor that way, or else as far as it goes.
Aiming aimAlong(const Rules& rules, const State& state, ActorIndex user, const AbilityRules& ability,
                Direction direction);

} // namespace emberforge
