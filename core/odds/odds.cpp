#include "core/odds/odds.h"

#include <fmt/format.h>

#include <cmath>

namespace emberforge {

namespace {

template <typename Key>
void addAll(std::map<Key, double>& sums, const std::map<Key, double>& more) {
    for (const auto& [key, value] : more) {
        sums[key] += value;
    }
}

std::pair<std::int32_t, std::int32_t> usualRange(const Habit& habit, std::int32_t Healths::* side) {
    std::map<std::int32_t, double> uses;
    for (const auto& [healths, count] : habit.usesAt) {
        uses[healths.*side] += count;
    }
    std::pair<std::int32_t, std::int32_t> range;
    for (double below = 0; const auto& [health, count] : uses) {
        range.first = below <= 0.05 * habit.uses ? health : range.first;
        range.second = below < 0.95 * habit.uses ? health : range.second;
        below += count;
    }
    return range;
}

} // namespace

Interval intervalOf(double share, std::int64_t runs) {
    constexpr double z = 1.959964;
    const auto count = static_cast<double>(runs);
    const double centre = (share * count + z * z / 2) / (count + z * z);
    const double reach = z * std::sqrt(count * share * (1 - share) + z * z / 4) / (count + z * z);
    return {share <= 0 ? 0 : centre - reach, share >= 1 ? 1 : centre + reach};
}

std::string percentText(double chance, int places) {
    // Sums of doubles come this near to a certainty.
    constexpr double negligible = 1e-11;
    const double smallest = std::pow(10.0, -places);
    const double percent = 100 * chance;
    if (chance < negligible || chance > 1 - negligible) {
        return chance < negligible ? "0%" : "100%";
    }
    const std::string_view sign = percent <= smallest / 2 ? "<" : percent >= 100 - smallest / 2 ? ">" : "";
    return fmt::format("{}{:.{}f}%", sign, std::clamp(percent, smallest, 100 - smallest), places);
}

std::pair<Healths, Healths> Habit::usualHealths() const {
    const auto own = usualRange(*this, &Healths::first);
    const auto enemy = usualRange(*this, &Healths::second);
    return {{own.first, enemy.first}, {own.second, enemy.second}};
}

void Odds::add(Outcome outcome, std::int64_t round, std::int32_t health, double chance) {
    addEnding(outcome, round, chance);
    if (outcome == Outcome::Won || outcome == Outcome::Lost) {
        (outcome == Outcome::Won ? healthLeft : enemyHealthLeft)[health] += chance;
    }
}

void Odds::addEnding(Outcome outcome, std::int64_t round, double chance) {
    Endings& endings = byRound[round];
    rounds += static_cast<double>(round) * chance;
    if (outcome == Outcome::Won) {
        win += chance;
        endings.won += chance;
    } else if (outcome == Outcome::Lost) {
        lose += chance;
        endings.lost += chance;
    } else {
        draw += chance;
        endings.drawn += chance;
    }
}

void Odds::add(const Odds& other) {
    win += other.win;
    lose += other.lose;
    draw += other.draw;
    rounds += other.rounds;
    for (const auto& [round, endings] : other.byRound) {
        Endings& sum = byRound[round];
        sum = {sum.won + endings.won, sum.lost + endings.lost, sum.drawn + endings.drawn};
    }
    addAll(healthLeft, other.healthLeft);
    addAll(enemyHealthLeft, other.enemyHealthLeft);
    for (const Habit& habit : other.habits) {
        Habit& sum = habitCalled(habit.name);
        sum.uses += habit.uses;
        sum.opens += habit.opens;
        addAll(sum.usesAt, habit.usesAt);
    }
}

void Odds::divideBy(std::int64_t played) {
    runs = played;
    const auto count = static_cast<double>(played);
    const auto divide = [&](double& value) { value /= count; };
    for (double* value : {&win, &lose, &draw, &rounds}) {
        divide(*value);
    }
    for (Endings& endings : std::views::values(byRound)) {
        endings = {endings.won / count, endings.lost / count, endings.drawn / count};
    }
    std::ranges::for_each(std::views::values(healthLeft), divide);
    std::ranges::for_each(std::views::values(enemyHealthLeft), divide);
    for (Habit& habit : habits) {
        divide(habit.uses);
        divide(habit.opens);
        std::ranges::for_each(std::views::values(habit.usesAt), divide);
    }
}

Habit& Odds::habitCalled(const std::string& name) {
    const auto known = std::ranges::find(habits, name, &Habit::name);
    return known != habits.end() ? *known : habits.emplace_back(Habit{name});
}

} // namespace emberforge
