// The odds of a duel: exact where that can be done, and else sampled.
#pragma once

#include "core/base/work.h"
#include "core/game/game.h"
#include "core/odds/matchup.h"
#include "core/odds/odds.h"

namespace emberforge {

class Duel;

Result<Odds> oddsOf(const Duel& duel, const Effort& effort = {}, const Progress& progress = {});
Result<Odds> oddsOf(const Project& project, const Matchup& matchup, const Effort& effort = {},
                    const Progress& progress = {});

/// One fight, as Play can show it.
struct DuelReplay {
    Project project;
    Start start;
    Seed seed{};
    /// The player follows this tactic, or if it is empty takes these actions.
    Id tactic{};
    std::vector<Action> actions{};
};

/// Played as the odds suppose.
Result<DuelReplay> replayOf(const Project& project, const Matchup& matchup, Seed seed, const Progress& progress = {});

/// A sentence for each of the habits of best play: what, how often, and when.
std::vector<std::string> describeHabits(const Project& project, const Matchup& matchup, const Odds& odds);

} // namespace emberforge
