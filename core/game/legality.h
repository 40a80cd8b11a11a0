// Whether an actor may take an action, and why not.
#pragma once

#include "core/game/actors.h"

namespace emberforge {

/// Cheap to make; text() puts it in words.
struct Refusal {
    enum class Reason : std::uint8_t {
        GameOver,
        Busy,
        Banned,
        Blocked,
        NoFoeThere,
        NotAvailable,
        Spent,
        TooDear,
        Condition,
        NoTarget,
        OutOfRange,
        HeldTooLong,
        NothingToTake,
        MayNotHold,
        NotForSale,
    };

    Reason reason{};
    const Named* about = nullptr;
    std::int64_t amount = 0;
    std::string_view detail{};

    /// "Wall is in the way"
    std::string text() const;
};

/// For whoever is due; none if the action is legal.
std::optional<Refusal> refusalOf(const Rules& rules, const State& state, const Action& action);
/// The same, for the use of an ability that forEachActive has given, by one who has a choice.
std::optional<Refusal> refusalOfActive(const Rules& rules, const State& state, const Action& action);
/// None if the ability is legal with some aim.
std::optional<Refusal> refusalOfAbility(const Rules& rules, const State& state, ActorIndex user, AbilityIndex ability);
/// The long way of banOn.
const Named* firstBanOn(const Rules& rules, const State& state, ActorIndex index, Activity activity);
/// What forbids the actor this; null if nothing does.
inline const Named* banOn(const Rules& rules, const State& state, ActorIndex index, Activity activity) {
    return mayHave(rules, state[index], markOf(activity)) ? firstBanOn(rules, state, index, activity) : nullptr;
}
/// False while whoever is due loses the turn or is holding an ability: Wait is then the one legal action.
inline bool hasChoice(const Rules& rules, const State& state) {
    return !state[state.due].cast && banOn(rules, state, state.due, Activity::Acting) == nullptr;
}

/// The priced weapons of the vendors beside the player.
std::vector<WeaponIndex> weaponsOnSale(const Rules& rules, const State& state);
/// What Take would take: an object before a weapon. Null if there is nothing.
const Item* itemToTake(const Rules& rules, const State& state);

} // namespace emberforge
