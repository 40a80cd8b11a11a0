// A game as glyphs.
#pragma once

#include "core/game/state.h"

namespace emberforge {

/// Actors over what lies on the ground, over what covers it, over the terrain.
Grid screenOf(const Rules& rules, const State& state);

} // namespace emberforge
