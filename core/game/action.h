// What an actor does with its turn.
#pragma once

#include "core/game/index.h"
#include "core/game/zone.h"

namespace emberforge {

struct Action {
    enum class Kind : std::uint8_t { Wait, Walk, Attack, Use, Take, Buy };

    Kind kind = Kind::Wait;
    /// Walk and Attack use its direction.
    Aiming aiming{};
    AbilityIndex ability{};
    WeaponIndex weapon{};
    /// Turns of charging first.
    int hold = 0;
    /// For odds, which count damage apart: an attack that does all that a hit does, but rolls and deals no damage.
    bool isPulled = false;

    static Action walk(Direction direction) { return {Kind::Walk, {direction}}; }
    static Action attack(Direction direction) { return {Kind::Attack, {direction}}; }
    static Action use(AbilityIndex ability, const Aiming& aiming = {}, int hold = 0) {
        return {Kind::Use, aiming, ability, {}, hold};
    }
    static Action take() { return {Kind::Take}; }
    static Action buy(WeaponIndex weapon) { return {.kind = Kind::Buy, .weapon = weapon}; }

    friend bool operator==(const Action&, const Action&) = default;
};

} // namespace emberforge
