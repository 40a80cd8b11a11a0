// What an attack would do.
#pragma once

#include "core/game/state.h"

namespace emberforge {

struct Forecast {
    double hitChance = 0;
    /// Of a hit.
    std::int32_t leastDamage = 0;
    std::int32_t mostDamage = 0;
    double meanDamage = 0;
    /// False if there were too many ways for the dice to fall, and these come from a sample of them.
    bool exact = true;
};

/// A normal attack, as if the two stood side by side.
Forecast forecastAttack(const Rules& rules, State state, ActorIndex attacker, ActorIndex target);

} // namespace emberforge
