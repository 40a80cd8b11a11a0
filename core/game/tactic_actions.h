// Turns what a tactic says into an action on the map as it is.
#pragma once

#include "core/game/legality.h"
#include "core/game/tactic_program.h"

namespace emberforge {

struct Sighting {
    int count = 0;
    /// Of the nearest; `actor` is none for a weapon or an object.
    Cell cell;
    ActorIndex actor;
};
/// By whoever is due, who does not count.
Sighting lookFor(const Rules& rules, const State& state, Thing thing);
Number answerTo(const Rules& rules, const State& state, const Question& question, ActorIndex target);

struct Intent {
    /// None for MOVE TO that is already there: it takes no turn.
    std::optional<Action> action{};
    /// Why the turn passes instead.
    std::optional<Refusal> refusal{};
    /// MOVE TO is on its way, and comes again next turn.
    bool goesOn = false;
};
/// `cell` is the goal's, if it is written as one.
Intent intentOf(const Rules& rules, const State& state, const Instruction& instruction, ActorIndex target, Cell cell,
                int hold);

} // namespace emberforge
