// Searches for a fighter's finishing offensive, by playing candidates through the engine.
#pragma once

#include "core/base/work.h"
#include "core/odds/matchup.h"
#include "core/odds/odds.h"

namespace emberforge {

struct Finisher {
    /// Abilities, in the order in which they first come.
    std::vector<Id> moves;
    std::string script;
    // All three are measured on seeds that the search did not see.
    Odds odds;
    /// The mean that it deals to the enemy.
    double damage = 0;
    /// The chance that it wins with as many different moves landed as were asked for.
    double complete = 0;
};

/// With at least `moves` different moves: the best chance of a knockout, then the most damage. It does a fixed amount
/// of work, so one project gives one answer on any machine. The matchup's tactic is ignored.
Result<Finisher> findFinisher(const Project& project, const Matchup& matchup, std::size_t moves,
                              const Progress& progress = {});

/// The most that findFinisher can be asked for.
std::size_t movesOfPlayer(const Project& project, const Matchup& matchup);

/// Its script becomes that tactic, in place of any that has the id.
Project withFinisher(Project project, const Id& tactic, const Finisher& finisher);

} // namespace emberforge
