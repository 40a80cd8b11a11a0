// How a duel ends: the chances, and the spread of its length and of the health that is left.
#pragma once

#include "core/base/id.h"
#include "core/game/state.h"

#include <map>

namespace emberforge {

struct Interval {
    double low = 0;
    double high = 0;
};

/// Holds the true chance 95 times in 100 (Wilson's interval).
Interval intervalOf(double share, std::int64_t runs);
/// "47.99%". A chance that is neither nothing nor certain never reads as 0% or 100%.
std::string percentText(double chance, int places = 1);

struct Endings {
    double won = 0;
    double lost = 0;
    double drawn = 0;
};

/// The player's health and the enemy's: hit points, or a fighter's percent.
using Healths = std::pair<std::int32_t, std::int32_t>;

/// One thing that the player does, and when.
struct Habit {
    /// "Attack", "Wind Slash", "Hammer, held 1"
    std::string name;
    /// How often in a duel, on average: in all, and at each pair of healths.
    double uses = 0;
    std::map<Healths, double> usesAt{};
    /// The chance that it is his first action.
    double opens = 0;

    /// The least and the most health of each side, leaving out the rarest twentieth at either end.
    std::pair<Healths, Healths> usualHealths() const;
};

struct Odds {
    double win = 0;
    double lose = 0;
    double draw = 0;
    /// The mean, counting the one in which the duel ends.
    double rounds = 0;
    std::map<std::int64_t, Endings> byRound;
    /// The chance to win with this much health, and to lose to an enemy with this much.
    std::map<std::int32_t, double> healthLeft;
    std::map<std::int32_t, double> enemyHealthLeft;
    /// Of best play, the most used first.
    std::vector<Habit> habits;
    /// How many duels were played; 0 if the odds are exact.
    std::int64_t runs = 0;

    bool isExact() const { return runs == 0; }
    /// Of the chance to win.
    Interval interval() const { return isExact() ? Interval{win, win} : intervalOf(win, runs); }

    /// Counts one way to end. `health` is the winner's.
    void add(Outcome outcome, std::int64_t round, std::int32_t health, double chance);
    /// The same, but for the health.
    void addEnding(Outcome outcome, std::int64_t round, double chance);
    void add(const Odds& other);
    /// Turns counts of duels into chances.
    void divideBy(std::int64_t played);
    Habit& habitCalled(const std::string& name);
};

} // namespace emberforge
