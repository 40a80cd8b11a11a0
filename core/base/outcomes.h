// Walks through every way that the dice can fall.
#pragma once

#include "core/base/dice.h"
#include "core/base/spread.h"

#include <algorithm>
#include <vector>

namespace emberforge {

/// Run the same piece of game with these dice until next() says no: each run takes another path through its choices.
class EveryOutcome final : public Dice {
public:
    EveryOutcome() : Dice(true) {}

    /// Of the run that has just ended.
    double probability() const { return probability_; }
    /// Whether there is another path. After the last, the dice are ready for another piece of game.
    bool next();

    /// Makes one choice of a whole formula, in place of one for each of its dice: two rolls of 70 are then 139 paths
    /// and not 4,900. `list` fills a Spread, and is called only when a path first comes here. None if it left it empty.
    template <typename List>
    std::optional<Number> draw(List list) {
        if (taken_ == path_.size()) {
            spreads_.resize(std::max(spreads_.size(), taken_ + 1));
            list(spreads_[taken_]);
            path_.push_back({0, std::max<std::uint64_t>(spreads_[taken_].size(), 1)});
        }
        const Spread& spread = spreads_[taken_];
        const std::uint64_t option = path_[taken_++].option;
        if (spread.empty()) {
            return std::nullopt;
        }
        probability_ *= spread[option].chance;
        return spread[option].value;
    }

private:
    struct Choice {
        std::uint64_t option = 0;
        std::uint64_t count = 0;
    };

    std::uint64_t choose(const Weights& weights) override;

    std::vector<Choice> path_;
    /// Beside the choices that draw() made. They stay when the path shrinks, to be filled again.
    std::vector<Spread> spreads_;
    std::size_t taken_ = 0;
    double probability_ = 1;
};

/// Always the first option. For questions that must not disturb a game's own dice.
class FixedDice final : public Dice {
public:
    /// Whether anything was left to chance.
    bool wereRolled() const { return rolled_; }

private:
    std::uint64_t choose(const Weights& /*weights*/) override {
        rolled_ = true;
        return 0;
    }

    bool rolled_ = false;
};

/// Calls `roll` with dice, and `count` with its result and that result's probability. Gives whether it was
/// exact: where the dice can fall in too many ways, it takes a sample of them.
template <typename Roll, typename Count>
bool forEachResult(Roll roll, Count count) {
    constexpr std::size_t mostPaths = 20'000;
    std::vector<std::pair<decltype(roll(std::declval<Dice&>())), double>> results;
    EveryOutcome every;
    bool more = true;
    for (; more && results.size() < mostPaths; more = every.next()) {
        const auto result = roll(every);
        results.emplace_back(result, every.probability());
    }
    if (more) {
        SeededDice dice(Seed{0});
        std::ranges::generate(results, [&] { return std::pair(roll(dice), 1.0 / mostPaths); });
    }
    for (const auto& [result, probability] : results) {
        count(result, probability);
    }
    return !more;
}

} // namespace emberforge
