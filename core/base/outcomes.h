// Walks through every way that the dice can fall.
#pragma once

#include "core/base/dice.h"

#include <vector>

namespace emberforge {

/// Run the same piece of game with these dice until next() says no: each run takes another path through its choices.
class EveryOutcome final : public Dice {
public:
    /// Of the run that has just ended.
    double probability() const { return probability_; }
    /// Whether there is another path. After the last, the dice are ready for another piece of game.
    bool next();

private:
    struct Choice {
        std::uint64_t option = 0;
        std::uint64_t count = 0;
    };

    std::uint64_t choose(const Weights& weights) override;

    std::vector<Choice> path_;
    std::size_t taken_ = 0;
    double probability_ = 1;
};

/// Always the first option. For questions that must not disturb a game's own dice.
class FixedDice final : public Dice {
    std::uint64_t choose(const Weights& /*weights*/) override { return 0; }
};

} // namespace emberforge
