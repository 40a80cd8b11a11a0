// Blows, damage and death. Nothing else works out a hit.
#pragma once

#include "core/game/fight.h"

namespace emberforge {

struct Blow {
    /// Null if it is pulled.
    const Expression* damage = nullptr;
    /// Null if it always hits.
    const Expression* hit = nullptr;
    const Effects* onHit = nullptr;
};

/// By the scene's self on its target, with the modifiers of both.
Chance chanceToHit(Fight& fight, const Scene& scene, const Expression& base);
/// Sets, then additions, then multipliers, rounded down once. `account` is told how the number came about.
std::int32_t damageOfHit(Fight& fight, const Scene& scene, const Expression& base, std::string* account = nullptr);
/// In ticks, with the modifiers of the scene's self; at least 1.
Ticks durationOf(Fight& fight, const Scene& scene, const Expression& delay);
/// The scene of a normal attack.
Scene normalAttackOn(const Rules& rules, const State& state, ActorIndex attacker, ActorIndex target);

void strike(Fight& fight, const Scene& scene, const Blow& blow);
/// Only the scene's damage type changes the amount.
void harm(Fight& fight, const Scene& scene, ActorIndex victim, Number amount);
void heal(Fight& fight, const Scene& scene, ActorIndex patient, std::int32_t amount);
/// As if its hit points had run out: what it does when dying may still save it.
void kill(Fight& fight, ActorIndex victim, ActorIndex killer, const Named* cause);
/// Nothing saves it. `manner` ends the sentence "NAME ...".
void die(Fight& fight, ActorIndex victim, ActorIndex killer, std::string_view manner, const Named* cause = nullptr);

} // namespace emberforge
