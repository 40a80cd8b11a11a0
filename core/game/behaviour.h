// What an enemy does with its turn.
#pragma once

#include "core/base/dice.h"
#include "core/game/events.h"
#include "core/game/state.h"

namespace emberforge {

/// A legal action for whoever is due, as an enemy of the player. Only the progress of its tactic changes.
Action chooseAction(const Rules& rules, State& state, Dice& dice, Events* events = nullptr);

} // namespace emberforge
