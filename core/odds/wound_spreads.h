// The spreads that one duellist's wounds can have, each worked out once.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

namespace emberforge {

/// The chance of each amount of damage, 0 among them.
using Harm = std::vector<std::pair<std::int32_t, double>>;

/// A spread follows from the harms that were taken, in whatever order. It leaves out the chance that he died of them.
class WoundSpreads {
public:
    /// The first is that of one who is unhurt.
    enum class Number : std::uint32_t {};
    enum class HarmNumber : std::uint32_t {};

    struct After {
        Number spread{};
        /// The chance that he lived through the earlier harms, and dies of this one.
        double death = 0;
    };

    explicit WoundSpreads(std::int32_t hp);

    /// Its amounts must rise.
    HarmNumber add(const Harm& harm);
    After after(Number spread, HarmNumber harm);
    double survival(Number spread) const { return (*this)[spread].survival; }

    /// Notes that the other side has died, with this chance, while he had that spread.
    void countWin(Number spread, double chance) { spreads_[static_cast<std::size_t>(spread)].wins += chance; }
    /// Over all the wins that were counted.
    std::map<std::int32_t, double> healthLeft() const;

    /// How many multiplications it has made, and how many chances it holds.
    std::size_t work() const { return work_; }
    std::size_t size() const { return size_; }

private:
    using Taken = std::map<HarmNumber, int>;

    struct Entry {
        const Taken* taken = nullptr;
        /// The chances are of these wounds and up.
        std::int64_t least = 0;
        std::vector<double> chances{};
        double survival = 0;
        double wins = 0;
        std::vector<std::pair<HarmNumber, After>> afters{};
    };

    const Entry& operator[](Number spread) const { return spreads_[static_cast<std::size_t>(spread)]; }
    Entry harmed(const Entry& before, const Harm& harm);
    double deathBy(const Entry& before, const Harm& harm) const;

    std::int32_t hp_;
    std::map<Harm, HarmNumber> harmNumbers_;
    std::vector<const Harm*> harms_;
    std::map<Taken, Number> numbers_;
    std::vector<Entry> spreads_;
    std::size_t work_ = 0;
    std::size_t size_ = 0;
};

} // namespace emberforge
