#include "core/game/screen.h"

#include "core/base/outcomes.h"
#include "core/game/actors.h"
#include "core/game/combat.h"

namespace emberforge {

namespace {

/// Calls `roll` with dice, and `count` with its result and that result's probability. Gives whether it was exact.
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

} // namespace

Grid screenOf(const Rules& rules, const State& state) {
    Grid screen = rules.maps[state.level.map].grid;
    for (const Patch& patch : state.level.patches) {
        screen.set(patch.cell, rules.statuses[patch.spell.status].glyph);
    }
    for (const Item& item : state.level.items) {
        screen.set(item.cell, item.weapon ? rules.weapons[item.weapon].glyph : rules.objects[item.object].glyph);
    }
    for (const Actor& actor : state.level.actors) {
        if (actor.alive) {
            screen.set(actor.cell, rules.actors[actor.kind].glyph);
        }
    }
    return screen;
}

Forecast forecastAttack(const Rules& rules, State state, ActorIndex attacker, ActorIndex target) {
    const WeaponRules& weapon = weaponOf(rules, state[attacker]);
    const Scene scene = normalAttackOn(rules, state, attacker, target);
    Forecast forecast{.leastDamage = Schema::counterCeiling};
    const bool exactHit = forEachResult(
        [&](Dice& dice) {
            Fight fight{rules, state, dice};
            return chanceToHit(fight, scene, weapon.hit).value();
        },
        [&](Number chance, double probability) { forecast.hitChance += chance.toDouble() * probability; });
    const bool exactDamage = forEachResult(
        [&](Dice& dice) {
            Fight fight{rules, state, dice};
            return damageOfHit(fight, scene, weapon.damage);
        },
        [&](std::int32_t damage, double probability) {
            forecast.leastDamage = std::min(forecast.leastDamage, damage);
            forecast.mostDamage = std::max(forecast.mostDamage, damage);
            forecast.meanDamage += damage * probability;
        });
    forecast.exact = exactHit && exactDamage;
    return forecast;
}

} // namespace emberforge
