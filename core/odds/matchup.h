// Who fights whom in a duel, and how the first of them plays.
#pragma once

#include "core/game/tactic.h"
#include "core/model/tactic_files.h"
#include "core/odds/duel_project.h"

namespace emberforge {

struct Matchup {
    Duellist player;
    Duellist enemy;
    /// attackTactic, bestTactic, or a tactic of the project.
    Id tactic{attackTactic};
    /// A duel that lasts longer is a draw.
    std::int64_t roundLimit = usualRoundLimit;

    friend bool operator==(const Matchup&, const Matchup&) = default;
};

/// How much work a duel's odds may take.
struct Effort {
    /// Steps of the engine for exact odds. If they are not enough, `runs` duels are played, with seeds from `seed` on.
    std::int64_t steps = 2'000'000;
    std::int64_t runs = 10'000;
    std::uint64_t seed = 1;
    /// 0 for all that the machine has.
    std::size_t threads = 0;
};

/// For one duel of many, each of which gets a thread.
inline constexpr Effort lightEffort{.steps = 500'000, .runs = 2'000, .threads = 1};

} // namespace emberforge
