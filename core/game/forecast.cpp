#include "core/game/forecast.h"

#include "core/base/outcomes.h"
#include "core/game/actors.h"
#include "core/game/combat.h"

namespace emberforge {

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
