// What the player of a duel can choose from, and the simplest way to choose.
#pragma once

#include "core/game/state.h"
#include "core/odds/duel_project.h"

namespace emberforge {

/// A skill with its hold, whatever its aim.
struct Move {
    AbilityIndex ability;
    int hold = 0;

    friend bool operator==(Move, Move) = default;
};

/// The player's skills, with each hold, legal or not.
std::vector<Move> playerMoves(const Rules& rules, const State& state);
/// The first of `preferred` that is legal and would strike the nearest foe; else a normal attack, a step toward him, or
/// a wait.
Action preferredAction(const Rules& rules, const State& state, std::span<const Move> preferred);
/// All that best play weighs, in one order for one state. The first is the action of a player who prefers nothing.
std::vector<Action> duelActions(const Rules& rules, const State& state, Footwork footwork);
/// "Attack", "Hammer, held 1"
std::string nameOf(const Rules& rules, const Action& action);

} // namespace emberforge
