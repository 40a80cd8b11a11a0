// Exact odds of a plain exchange of blows, however wide its dice.
//
// While nothing reads health, an action does the same at any wounds until it kills. So the engine plays it once for
// each situation, and its damage moves the whole spread of its victim's wounds at a time.
#pragma once

#include "core/base/work.h"
#include "core/odds/duel.h"
#include "core/odds/odds.h"

namespace emberforge {

/// Of normal attacks. None if the duel is no such exchange, takes more work than `steps` of the engine, or is
/// cancelled.
std::optional<Odds> oddsOfExchange(const Duel& duel, std::int64_t steps, const Progress& progress);

} // namespace emberforge
