// What each action of a plain exchange of blows can do, found by playing it with both sides too sturdy to die.
#pragma once

#include "core/base/outcomes.h"
#include "core/odds/situations.h"

namespace emberforge {

/// One way that an action can go. It wounds one side at most.
struct Sequel {
    Situations::Number next{};
    std::int32_t rounds = 0;
    Wounds damage{};
    double chance = 0;
};

class ExchangeTurns {
public:
    /// Each step of the engine is taken from `stepsLeft`.
    ExchangeTurns(const Duel& duel, Situations& situations, std::int64_t& stepsLeft);

    /// Each once, sorted by their members. Empty if what the action does depends on health or on the round, or if the
    /// steps run out. They last until the next call.
    std::span<const Sequel> sequelsOf(Situations::Number situation);

private:
    enum class Blows : bool { Dealt, Pulled };

    template <typename Prepare, typename Visit>
    bool playAll(Situations::Number situation, Blows blows, Prepare prepare, Visit visit);
    bool listSequels(Situations::Number situation, Blows blows);
    const Spread& damageOfNormalHit(Situations::Number situation);
    bool killsPlainly(Situations::Number situation);

    const Duel& duel_;
    Situations& situations_;
    std::int64_t& stepsLeft_;
    /// Whether any ability goes off at a death, or could cause one at the start of a turn.
    bool deathHasTriggers_;
    /// By the state without its clocks, which no formula can read.
    std::unordered_map<State, Spread> damages_;
    std::vector<Sequel> sequels_;

    // Kept only to spare allocations.
    EveryOutcome dice_;
    State timeless_;
    Bout bout_;
};

} // namespace emberforge
