// A whole level, played many times by a tactic: how often it is won, what kills the player, and where.
#pragma once

#include "core/base/work.h"
#include "core/game/game.h"
#include "core/game/tactic.h"
#include "core/odds/odds.h"

namespace emberforge {

/// Run i has seed + i. So the threads make no difference, and the counts of ranges of seeds add up.
struct SimulationPlan {
    Start start{};
    /// By default the project's.
    Id tactic{};
    std::int64_t runs = 1000;
    std::uint64_t seed = 1;
    std::int64_t roundLimit = usualRoundLimit;
    /// 0 for all that the machine has.
    std::size_t threads = 0;
};

/// An actor, or else the ground, status or ability that did it.
struct Killer {
    Id id;
    /// "Yhorm the Giant", "Yhorm the Giant (Burning Ground)"
    std::string name;

    friend auto operator<=>(const Killer&, const Killer&) = default;
};

/// What the player suffered on one cell, in all runs.
struct Suffering {
    std::int64_t deaths = 0;
    std::int64_t damage = 0;

    friend bool operator==(const Suffering&, const Suffering&) = default;
};

struct RunSummary {
    Seed seed{};
    Outcome outcome{};
    std::int64_t rounds = 0;
    /// Empty unless it was lost.
    std::string killer;

    friend bool operator==(const RunSummary&, const RunSummary&) = default;
};

struct Simulation {
    static constexpr std::int64_t mostListed = 100'000;

    std::int64_t runs = 0;
    std::int64_t wins = 0;
    std::int64_t losses = 0;
    /// These two are sums over all runs. Actions are every actor's.
    std::int64_t actions = 0;
    std::int64_t rounds = 0;
    std::map<Killer, std::int64_t> killers;
    /// By map.
    std::map<Id, std::map<Cell, Suffering>> suffering;
    /// The first runs, up to mostListed.
    std::vector<RunSummary> listed;

    std::int64_t draws() const { return runs - wins - losses; }
    double winRate() const { return static_cast<double>(wins) / static_cast<double>(runs); }
    /// The deadliest first.
    std::vector<std::pair<Killer, std::int64_t>> deadliest() const;

    friend bool operator==(const Simulation&, const Simulation&) = default;
};

/// A tactic that fails does so with the seed of the first run in which it did.
Result<Simulation> simulate(const Project& project, const SimulationPlan& plan, const Progress& progress = {});

} // namespace emberforge
