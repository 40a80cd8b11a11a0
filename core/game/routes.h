// Finds the shortest way across a map.
#pragma once

#include "core/game/state.h"

namespace emberforge {

/// A way is sought within this many cells of its goal. From farther off, a walker heads straight for it.
inline constexpr int routeRadius = 127;

/// The next step of a shortest way that keeps to safe ground and clear of doors; around other actors if it can.
/// With no way there, a step that comes nearer. None if there is no such step, or the walker is there.
std::optional<Direction> stepToward(const Rules& rules, const State& state, ActorIndex walker, Cell goal);
/// A safe step that leads farther from `threat`.
std::optional<Direction> stepAwayFrom(const Rules& rules, const State& state, ActorIndex walker, Cell threat);
/// Whether the walker would step there of its own accord.
bool isSafeStep(const Rules& rules, const State& state, ActorIndex walker, Cell cell);

} // namespace emberforge
