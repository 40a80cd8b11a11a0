// Works out formulas in a game: who is self, who is the target, and what else they can ask.
#pragma once

#include "core/base/dice.h"
#include "core/game/state.h"

namespace emberforge {

/// The actors in an ability's area: a stretch of Fight's stack of them.
struct Targets {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

struct Scene {
    /// Either may be none; what is asked of nobody is 0.
    ActorIndex self{};
    ActorIndex target{};
    /// The ability or status at work.
    const Named* cause = nullptr;
    const Zone* zone = nullptr;
    /// Until one of these is made the target.
    std::optional<Targets> targets{};
    int hold = 0;
    std::int32_t dealt = 0;
    std::int32_t carried = 0;
    DamageTypeIndex type{};
    bool normal = false;
    /// Of the tactic that is asking.
    const Number* variables = nullptr;

    ActorIndex who(Subject subject) const { return subject == Subject::Self ? self : target; }
    /// As the other party sees it.
    Scene reversed() const {
        Scene other = *this;
        std::swap(other.self, other.target);
        return other;
    }
};

/// May give a fault.
Number evaluateIn(const Rules& rules, const State& state, Dice& dice, const Scene& scene, const Expression& expression);
/// All that it could give.
Spread spreadIn(const Rules& rules, const State& state, const Scene& scene, const Expression& expression);
/// For what must not depend on chance, such as whether an action is legal: any dice in it show their lowest.
bool holdsIn(const Rules& rules, const State& state, const Scene& scene, const Expression& condition);

} // namespace emberforge
