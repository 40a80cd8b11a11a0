#include "core/game/game.h"

#include "core/game/abilities.h"
#include "core/game/actors.h"
#include "core/game/behaviour.h"
#include "core/game/clock.h"
#include "core/game/combat.h"
#include "core/game/movement.h"
#include "core/game/population.h"
#include "core/game/statuses.h"

namespace emberforge {

namespace {

void pay(Fight& fight, std::int64_t price) {
    if (fight.rules.currency) {
        fight.state[fight.acting].counters[*fight.rules.currency] -= static_cast<std::int32_t>(price);
    }
}

Ticks plainTurn(Fight& fight) {
    return durationOf(fight, {.self = fight.acting}, Number(1));
}

Ticks attack(Fight& fight, const Action& action) {
    const Actor& actor = fight.state[fight.acting];
    const WeaponRules& weapon = weaponOf(fight.rules, actor);
    const Scene scene = normalAttackOn(fight.rules, fight.state, fight.acting,
                                       fight.state.level.actorAt(actor.cell + action.aiming.direction));
    const Ticks duration = durationOf(fight, scene, weapon.delay);
    strike(fight, scene, {action.isPulled ? nullptr : &weapon.damage, &weapon.hit});
    return duration;
}

Ticks finishUse(Fight& fight, const Action& action) {
    const AbilityRules& ability = fight.rules.abilities[action.ability];
    const Ticks duration =
        durationOf(fight, {.self = fight.acting, .cause = &ability, .hold = action.hold}, ability.delay);
    release(fight, fight.acting, action);
    return duration;
}

Ticks use(Fight& fight, const Action& action) {
    const AbilityRules& ability = fight.rules.abilities[action.ability];
    pay(fight, ability.price);
    if (ability.once) {
        fight.state[fight.acting].spent.push_back(action.ability);
    }
    if (action.hold + ability.windup == 0) {
        return finishUse(fight, action);
    }
    fight.state[fight.acting].cast = {action, action.hold + ability.windup};
    fight.tell(EventType::Begin, fight.acting, {}, &ability, action.hold);
    return plainTurn(fight);
}

Ticks wait(Fight& fight) {
    std::optional<Cast>& cast = fight.state[fight.acting].cast;
    if (const Named* ban = banOn(fight.rules, fight.state, fight.acting, Activity::Acting)) {
        fight.tell(EventType::LoseTurn, {}, fight.acting, ban);
    } else if (cast && --cast->turnsLeft == 0) {
        return finishUse(fight, std::exchange(cast, std::nullopt)->action);
    }
    return plainTurn(fight);
}

void take(Fight& fight) {
    std::vector<Item>& items = fight.state.level.items;
    const auto place = items.begin() + (itemToTake(fight.rules, fight.state) - items.data());
    const Item item = *place;
    items.erase(place);
    if (item.weapon) {
        equip(fight.rules, fight.state[fight.acting], item.weapon);
        fight.tell(EventType::Take, fight.acting, {}, &fight.rules.weapons[item.weapon]);
        return;
    }
    const ObjectRules& object = fight.rules.objects[item.object];
    fight.tell(EventType::Take, fight.acting, {}, &object);
    fire(fight, object.traits, Trigger::Taken, {.self = fight.acting, .target = fight.acting, .carried = item.carried},
         item.cell);
}

void buy(Fight& fight, WeaponIndex index) {
    const WeaponRules& weapon = fight.rules.weapons[index];
    pay(fight, *weapon.price);
    equip(fight.rules, fight.state[fight.acting], index);
    fight.tell(EventType::Buy, fight.acting, {}, &weapon, *weapon.price);
}

/// Gives how long it takes.
Ticks perform(Fight& fight, const Action& action) {
    switch (action.kind) {
    case Action::Kind::Wait:
        return wait(fight);
    case Action::Kind::Walk: {
        const Ticks duration =
            durationOf(fight, {.self = fight.acting}, fight.rules.actors[fight.state[fight.acting].kind].walkDelay);
        walk(fight, fight.acting, action.aiming.direction);
        return duration;
    }
    case Action::Kind::Attack:
        return attack(fight, action);
    case Action::Kind::Use:
        return use(fight, action);
    case Action::Kind::Take:
        take(fight);
        break;
    case Action::Kind::Buy:
        buy(fight, action.weapon);
        break;
    }
    return plainTurn(fight);
}

} // namespace

void step(const Rules& rules, State& state, const Action& action, Dice& dice, Events* events) {
    const ActorIndex actor = state.due;
    Fight fight{rules, state, dice, events, actor};
    const Ticks due = state.now + perform(fight, action);
    state[actor].due = due;
    if (!state[actor].statuses.empty()) {
        ageByTurn(fight, actor);
    }
    const bool upheaval = actor != thePlayer && (fight.enemiesToReset || fight.journey);
    settleStep(fight, actor == thePlayer);
    if (upheaval) {
        // Or an enemy that resets the enemies would be due again at once, for ever.
        std::for_each(state.level.actors.begin() + 1, state.level.actors.end(), [&](Actor& enemy) { enemy.due = due; });
    }
    advance(fight);
}

std::int64_t playOthers(const Rules& rules, State& state, Dice& dice, Events* events) {
    constexpr int mostForcedTurns = 100;
    std::int64_t actions = 0;
    for (int forced = 0; state.outcome == Outcome::Playing; ++actions) {
        if (state.due != thePlayer) {
            step(rules, state, chooseAction(rules, state, dice, events), dice, events);
        } else if (!hasChoice(rules, state) && forced++ < mostForcedTurns) {
            step(rules, state, {}, dice, events);
        } else {
            break;
        }
    }
    return actions;
}

bool canWake(const Rules& rules, const State& state) {
    bool wakes = false;
    forEachTraits(rules, state, thePlayer, markOf(Trigger::Waking), [&](const Traits& /*traits*/) { wakes = true; });
    return wakes && state.outcome == Outcome::Lost;
}

void wake(const Rules& rules, State& state, Dice& dice, Events* events) {
    Fight fight{rules, state, dice, events};
    state.outcome = Outcome::Playing;
    state.now = Ticks{state.round() * ticksPerRound};
    state.due = {};
    Actor& player = state[thePlayer];
    player.cell = standingRoomNear(rules, state.level, player.cell, Side::Player).value_or(player.cell);
    player.alive = true;
    player.wounds = std::max(0, maxHpOf(rules, player) - 1);
    state.level.occupancy.add(state.level.actors, thePlayer);
    for (Actor& actor : state.level.actors) {
        actor.due = state.now;
    }
    fire(fight, Trigger::Waking, {.self = thePlayer, .target = thePlayer});
    settleStep(fight, false);
    advance(fight);
}

} // namespace emberforge
