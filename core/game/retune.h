// Carries a game over to the rules of an edited project.
#pragma once

#include "core/base/problem.h"
#include "core/game/state.h"

namespace emberforge {

/// Everyone keeps their place, wounds and counters. What the edit places appears, and what it removes is gone; an
/// untouched weapon or counter follows its new starting value. Fails if the game could not go on, as when a wall
/// is painted over an actor.
Result<State> retune(const Rules& before, const State& state, const Rules& after);

} // namespace emberforge
