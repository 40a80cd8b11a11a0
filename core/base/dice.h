// The one door through which chance enters a game.
#pragma once

#include "core/base/number.h"

#include <pcg_random.hpp>

namespace emberforge {

/// A probability, clamped to 0-100%.
class Chance {
public:
    explicit Chance(Number value)
        : value_(value.isFault() || value.numerator() < 0  ? Number(0)
                 : value.numerator() > value.denominator() ? Number(1)
                                                           : value) {}
    Number value() const { return value_; }

private:
    Number value_;
};

/// Options 0 to count - 1: option 0 weighs `first`, and each of the others `other`. No weight is zero.
struct Weights {
    std::uint64_t count = 1;
    std::uint64_t first = 1;
    std::uint64_t other = 1;

    std::uint64_t total() const { return first + other * (count - 1); }
};

/// Play rolls each choice, and exact odds walk through every option. A sure thing is never put to the dice.
class Dice {
public:
    virtual ~Dice() = default;

    bool succeeds(Chance chance) {
        const auto wins = static_cast<std::uint64_t>(chance.value().numerator());
        const auto all = static_cast<std::uint64_t>(chance.value().denominator());
        return wins == all || (wins != 0 && choose({2, wins, all - wins}) == 0);
    }
    /// One of 0 to count - 1, evenly.
    std::uint64_t below(std::uint64_t count) { return count <= 1 ? 0 : choose({count, 1, 1}); }
    /// Whether these are EveryOutcome.
    bool walksEveryOption() const { return walksEveryOption_; }

protected:
    explicit Dice(bool walksEveryOption = false) : walksEveryOption_(walksEveryOption) {}

private:
    virtual std::uint64_t choose(const Weights& weights) = 0;

    bool walksEveryOption_;
};

enum class Seed : std::uint64_t {};

/// The same seed gives the same rolls on every compiler and machine.
class SeededDice final : public Dice {
public:
    explicit SeededDice(Seed seed) : generator_(static_cast<std::uint64_t>(seed)) {}

private:
    std::uint64_t choose(const Weights& weights) override;

    pcg64_oneseq generator_;
};

} // namespace emberforge
