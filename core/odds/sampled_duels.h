// A duel's odds from playing it many times, for when its states are too many to list.
#pragma once

#include "core/base/work.h"
#include "core/odds/duel.h"
#include "core/odds/odds.h"

namespace emberforge {

/// Run i has the effort's seed + i, so the threads make no difference. `Habits::Counted` takes longer.
enum class Habits : bool { Ignored, Counted };
Result<Odds> sampleDuels(const Duel& duel, const Effort& effort, const Progress& progress,
                         Habits habits = Habits::Ignored);

/// Stands in for best play: the order of preference among the player's moves that won most in trials.
Result<Duel> withBestPreferences(const Duel& duel, const Effort& effort, const Progress& progress);

} // namespace emberforge
