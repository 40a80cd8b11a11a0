#include "core/odds/wound_spreads.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace emberforge {

namespace {

/// The ends of a spread are dropped below this. All of them add up to far less than the last digit that is shown.
constexpr double negligible = 1e-20;

} // namespace

WoundSpreads::WoundSpreads(std::int32_t hp) : hp_(hp), numbers_{{Taken(), Number{}}} {
    spreads_.push_back({.taken = &numbers_.begin()->first, .chances = {1}, .survival = 1});
}

WoundSpreads::HarmNumber WoundSpreads::add(const Harm& harm) {
    const auto [entry, isNew] = harmNumbers_.try_emplace(harm, static_cast<HarmNumber>(harms_.size()));
    if (isNew) {
        harms_.push_back(&entry->first);
        size_ += 2 * harm.size();
    }
    return entry->second;
}

WoundSpreads::After WoundSpreads::after(Number spread, HarmNumber harm) {
    for (const auto& [known, result] : (*this)[spread].afters) {
        if (known == harm) {
            return result;
        }
    }
    Taken taken = *(*this)[spread].taken;
    ++taken[harm];
    const Harm& amounts = *harms_[static_cast<std::size_t>(harm)];
    const auto [entry, isNew] = numbers_.try_emplace(std::move(taken), static_cast<Number>(spreads_.size()));
    if (isNew) {
        constexpr std::size_t chancesPerNode = 8;
        spreads_.push_back(harmed((*this)[spread], amounts));
        spreads_.back().taken = &entry->first;
        size_ += spreads_.back().chances.size() + chancesPerNode * (entry->first.size() + 3);
    }
    const After result{entry->second, deathBy((*this)[spread], amounts)};
    spreads_[static_cast<std::size_t>(spread)].afters.emplace_back(harm, result);
    return result;
}

WoundSpreads::Entry WoundSpreads::harmed(const Entry& before, const Harm& harm) {
    Entry entry{.least = before.least + harm.front().first};
    const std::int64_t end = std::min<std::int64_t>(before.least + std::ssize(before.chances) + harm.back().first, hp_);
    std::vector<double> chances(static_cast<std::size_t>(std::max<std::int64_t>(end - entry.least, 0)));
    for (const auto& [damage, chance] : harm) {
        const auto shift = std::min(static_cast<std::size_t>(damage - harm.front().first), chances.size());
        const std::size_t count = std::min(before.chances.size(), chances.size() - shift);
        for (std::size_t at = 0; at < count; ++at) {
            chances[shift + at] += before.chances[at] * chance;
        }
        work_ += count;
    }
    work_ += chances.size();
    const auto counts = [](double chance) { return chance > negligible; };
    const auto first = std::ranges::find_if(chances, counts);
    entry.least += first - chances.begin();
    entry.chances.assign(first, std::find_if(chances.rbegin(), std::reverse_iterator(first), counts).base());
    entry.survival = std::reduce(entry.chances.begin(), entry.chances.end());
    return entry;
}

double WoundSpreads::deathBy(const Entry& before, const Harm& harm) const {
    double death = 0;
    double withinReach = 0;
    std::span<const double> beyondReach = before.chances;
    for (const auto& [damage, chance] : harm) {
        while (!beyondReach.empty() && before.least + std::ssize(beyondReach) + damage > hp_) {
            withinReach += beyondReach.back();
            beyondReach = beyondReach.first(beyondReach.size() - 1);
        }
        death += withinReach * chance;
    }
    return death;
}

std::map<std::int32_t, double> WoundSpreads::healthLeft() const {
    std::vector<double> byWounds(static_cast<std::size_t>(hp_));
    for (const Entry& spread : spreads_) {
        for (auto wounds = static_cast<std::size_t>(spread.least); const double chance : spread.chances) {
            byWounds[wounds++] += spread.wins * chance;
        }
    }
    std::map<std::int32_t, double> healths;
    for (std::int32_t health = hp_; const double chance : byWounds) {
        if (chance > 0) {
            healths.emplace_hint(healths.begin(), health, chance);
        }
        --health;
    }
    return healths;
}

} // namespace emberforge
