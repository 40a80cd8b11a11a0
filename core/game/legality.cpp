#include "core/game/legality.h"

#include "core/game/abilities.h"
#include "core/game/actors.h"
#include "core/game/movement.h"

#include <fmt/format.h>

namespace emberforge {

namespace {

using Reason = Refusal::Reason;
using Verdict = std::optional<Refusal>;

inline Verdict refusalByBan(const Rules& rules, const State& state, ActorIndex index, Activity activity) {
    static constexpr std::array<std::string_view, 3> activities{"walking", "attacking", "acting"};
    const Named* ban = banOn(rules, state, index, activity);
    return ban != nullptr ? Verdict(Refusal{Reason::Banned, ban, 0, activities[static_cast<std::size_t>(activity)]})
                          : std::nullopt;
}

Verdict refusalOfPrice(const Rules& rules, const State& state, ActorIndex buyer, const Named& ware,
                       std::int64_t price) {
    const std::int64_t purse = rules.currency ? state[buyer].counters[*rules.currency] : 0;
    return price > purse ? Verdict(Refusal{Reason::TooDear, &ware, price}) : std::nullopt;
}

bool isAtHand(const Rules& rules, const State& state, ActorIndex user, AbilityIndex index) {
    bool found = false;
    forEachActive(rules, state, user, [&](AbilityIndex active) { found = found || active == index; });
    return found;
}

Verdict refusalOfCost(const Rules& rules, const State& state, ActorIndex user, AbilityIndex index) {
    const AbilityRules& ability = rules.abilities[index];
    if (ability.once && std::ranges::count(state[user].spent, index) > 0) {
        return Refusal{Reason::Spent, &ability};
    }
    return refusalOfPrice(rules, state, user, ability, ability.price);
}

inline Verdict refusalOfCondition(const Rules& rules, const State& state, ActorIndex user, const AbilityRules& ability,
                                  ActorIndex target, int hold) {
    if (!target && ability.conditionReadsTarget) {
        target = nearestFoe(rules, state, user);
    }
    if (const bool isSure = ability.when.isConstant() && ability.when.constant().holds();
        !isSure &&
        !holdsIn(rules, state, {.self = user, .target = target, .cause = &ability, .hold = hold}, ability.when)) {
        return Refusal{Reason::Condition, &ability, 0, ability.hint};
    }
    return ability.attacks ? refusalByBan(rules, state, user, Activity::Attacking) : std::nullopt;
}

ActorIndex targetOn(const Rules& rules, const State& state, ActorIndex user, const AbilityRules& ability, Cell cell) {
    const ActorIndex other = state.level.actorAt(cell);
    return other && isAffected(rules, state, ability.affects, user, other) ? other : ActorIndex();
}

Verdict refusalOfAimed(const Rules& rules, const State& state, const Action& action) {
    const AbilityRules& ability = rules.abilities[action.ability];
    const Cell from = state[state.due].cell;
    const Aim aim = ability.shape.aim;
    const Aiming& aiming = action.aiming;
    if (action.hold < 0 || action.hold > ability.maxHold) {
        return Refusal{Reason::HeldTooLong, &ability, ability.maxHold};
    }
    const int reach = aim == Aim::Path                        ? aiming.route.size()
                      : aim == Aim::Actor || aim == Aim::Cell ? distance(from, aiming.cell)
                                                              : 1;
    if (reach > ability.shape.range || (aim == Aim::Path && reach == 0)) {
        return Refusal{Reason::OutOfRange, &ability, ability.shape.range};
    }
    const ActorIndex target =
        aim == Aim::Actor ? targetOn(rules, state, state.due, ability, aiming.cell) : ActorIndex();
    if (Verdict refusal = refusalOfCondition(rules, state, state.due, ability, target, action.hold)) {
        return refusal;
    }
    if (aim == Aim::Actor || aim == Aim::Self) {
        return target || aim == Aim::Self ? std::nullopt : Verdict(Refusal{Reason::NoTarget, &ability});
    }
    const TerrainRules& first = rules.terrainAt(
        state.level.map,
        aim == Aim::Cell ? aiming.cell : from + (aim == Aim::Path ? aiming.route[0] : aiming.direction));
    return first.blocks == Blocks::Everyone ? Verdict(Refusal{Reason::Blocked, &first}) : std::nullopt;
}

Verdict refusalOfWeapon(const Rules& rules, const State& state, WeaponIndex weapon) {
    return mayHold(rules, state, state.due, weapon) ? std::nullopt
                                                    : Verdict(Refusal{Reason::MayNotHold, &rules.weapons[weapon]});
}

Verdict refusalOfPurchase(const Rules& rules, const State& state, WeaponIndex weapon) {
    if (state.due != thePlayer || std::ranges::count(weaponsOnSale(rules, state), weapon) == 0) {
        return Refusal{Reason::NotForSale, &rules.weapons[weapon]};
    }
    const Verdict refusal = refusalOfWeapon(rules, state, weapon);
    return refusal ? refusal
                   : refusalOfPrice(rules, state, state.due, rules.weapons[weapon], *rules.weapons[weapon].price);
}

} // namespace

std::string Refusal::text() const {
    constexpr auto sentences = std::to_array<std::string_view>({
        "the game is over",
        "{name} is still being readied",
        "{name} forbids {detail}",
        "{name} is in the way",
        "no foe stands there",
        "{name} is not at hand",
        "{name} works only once",
        "{name} costs {amount}",
        "{detail}",
        "{name} has nobody to strike",
        "{name} reaches 1 to {amount} cells",
        "{name} can be held for 0 to {amount} turns",
        "nothing lies here",
        "{name} is not for this actor to hold",
        "nobody here sells {name}",
    });
    using namespace fmt::literals;
    return fmt::format(fmt::runtime(sentences[static_cast<std::size_t>(reason)]),
                       "name"_a = about != nullptr ? about->name : "", "amount"_a = amount, "detail"_a = detail);
}

const Named* firstBanOn(const Rules& rules, const State& state, ActorIndex index, Activity activity) {
    const Named* source = nullptr;
    forEachTraits(rules, state, index, markOf(activity), [&](const Traits& traits) {
        for (const Ban& ban : traits.bans) {
            if (source == nullptr && ban.activity == activity && holdsIn(rules, state, {.self = index}, ban.when)) {
                source = ban.source;
            }
        }
    });
    return source;
}

std::optional<Refusal> refusalOfActive(const Rules& rules, const State& state, const Action& action) {
    if (Verdict refusal = refusalOfCost(rules, state, state.due, action.ability)) {
        return refusal;
    }
    return refusalOfAimed(rules, state, action);
}

std::optional<Refusal> refusalOf(const Rules& rules, const State& state, const Action& action) {
    if (state.outcome != Outcome::Playing) {
        return Refusal{Reason::GameOver};
    }
    const Actor& actor = state[state.due];
    if (action.kind == Action::Kind::Wait) {
        return std::nullopt;
    }
    if (actor.cast) {
        return Refusal{Reason::Busy, &rules.abilities[actor.cast->action.ability]};
    }
    if (Verdict refusal = refusalByBan(rules, state, state.due, Activity::Acting)) {
        return refusal;
    }
    const Cell ahead = actor.cell + action.aiming.direction;
    switch (action.kind) {
    case Action::Kind::Walk: {
        const Named* blocker = blockerAt(rules, state.level, ahead, sideOf(state.due));
        return blocker != nullptr ? Refusal{Reason::Blocked, blocker}
                                  : refusalByBan(rules, state, state.due, Activity::Walking);
    }
    case Action::Kind::Attack: {
        const ActorIndex other = state.level.actorAt(ahead);
        return other && isHostile(rules, state, state.due, other)
                   ? refusalByBan(rules, state, state.due, Activity::Attacking)
                   : Refusal{Reason::NoFoeThere};
    }
    case Action::Kind::Use:
        return isAtHand(rules, state, state.due, action.ability)
                   ? refusalOfActive(rules, state, action)
                   : Refusal{Reason::NotAvailable, &rules.abilities[action.ability]};
    case Action::Kind::Take: {
        const Item* item = itemToTake(rules, state);
        return item == nullptr ? Refusal{Reason::NothingToTake}
               : item->weapon  ? refusalOfWeapon(rules, state, item->weapon)
                               : std::nullopt;
    }
    default:
        return refusalOfPurchase(rules, state, action.weapon);
    }
}

std::optional<Refusal> refusalOfAbility(const Rules& rules, const State& state, ActorIndex user, AbilityIndex index) {
    const AbilityRules& ability = rules.abilities[index];
    if (!isAtHand(rules, state, user, index)) {
        return Refusal{Reason::NotAvailable, &ability};
    }
    if (Verdict refusal = refusalOfCost(rules, state, user, index)) {
        return refusal;
    }
    Verdict verdict = refusalOfCondition(rules, state, user, ability, {}, 0);
    if (ability.shape.aim == Aim::Actor) {
        verdict = verdict ? verdict : Refusal{Reason::NoTarget, &ability};
        CellRect::around(state[user].cell, ability.shape.range).forEach([&](Cell cell) {
            if (const ActorIndex target = verdict ? targetOn(rules, state, user, ability, cell) : ActorIndex()) {
                verdict = refusalOfCondition(rules, state, user, ability, target, 0);
            }
        });
    }
    return verdict;
}

std::vector<WeaponIndex> weaponsOnSale(const Rules& rules, const State& state) {
    std::vector<WeaponIndex> wares;
    forEachObjectNearPlayer(rules, state, [&](const ObjectRules& object) {
        std::ranges::copy_if(object.sells, std::back_inserter(wares), [&](WeaponIndex weapon) {
            return rules.weapons[weapon].price && std::ranges::count(wares, weapon) == 0;
        });
    });
    return wares;
}

const Item* itemToTake(const Rules& rules, const State& state) {
    const Item* weapon = nullptr;
    for (const Item& item : state.level.itemsAt(state[state.due].cell)) {
        if (item.object && rules.objects[item.object].portable) {
            return &item;
        }
        weapon = item.weapon ? &item : weapon;
    }
    return weapon;
}

} // namespace emberforge
