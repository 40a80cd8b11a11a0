// What an enemy does with its turn.
#pragma once

#include "core/base/dice.h"
#include "core/game/state.h"

namespace emberforge {

/// A legal action for whoever is due, as an enemy of the player.
Action chooseAction(const Rules& rules, const State& state, Dice& dice);

} // namespace emberforge
