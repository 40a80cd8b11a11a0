#include "core/game/combat.h"

#include "core/game/abilities.h"
#include "core/game/actors.h"
#include "core/game/readings.h"

#include <fmt/core.h>

namespace emberforge {

namespace {

struct Adjustment {
    std::optional<Number> to;
    Number plus = 0;
    Number times = 1;
    std::string* account = nullptr;
    /// Whether anything has been noted.
    bool isUsed = false;

    void note(std::string_view sign, Number value, const Named& source) {
        isUsed = true;
        if (account != nullptr) {
            *account += fmt::format(", {} {} {}", sign, value.toText(), source.name);
        }
    }

    /// Those of the scene's self, or of its target, who is then self to them.
    void addFrom(Fight& fight, const Scene& scene, Subject bearer, Stat stat) {
        if (mayHave(fight.rules, fight.state[scene.who(bearer)], markOf(stat))) {
            addAll(fight, bearer == Subject::Self ? scene : scene.reversed(), stat);
        }
    }

    void addAll(Fight& fight, Scene scene, Stat stat) {
        forEachTraits(fight.rules, fight.state, scene.self, markOf(stat), [&](const Traits& traits) {
            for (const Modifier& modifier : traits.modifiers) {
                if (modifier.stat == stat) {
                    add(fight, scene, modifier);
                }
            }
        });
    }

    void add(Fight& fight, Scene& scene, const Modifier& modifier) {
        scene.cause = modifier.source;
        if (fight.value(scene, modifier.when).holds() &&
            fight.dice.succeeds(Chance(fight.value(scene, modifier.chance)))) {
            apply(fight, scene, modifier);
        }
    }

    [[gnu::noinline]] void apply(Fight& fight, const Scene& scene, const Modifier& modifier) {
        if (modifier.to) {
            to = fight.value(scene, *modifier.to);
            note("set to", *to, *modifier.source);
        }
        if (const Number value = modifier.plus ? fight.value(scene, *modifier.plus) : 0; value != 0) {
            plus = plus + value;
            note(value < 0 ? "−" : "+", value < 0 ? -value : value, *modifier.source);
        }
        if (modifier.times) {
            multiply(fight.value(scene, *modifier.times), *modifier.source);
        }
    }

    void multiply(Number factor, const Named& source) {
        times = times * factor;
        note("×", factor, source);
    }

    void addTypeFactor(const Fight& fight, DamageTypeIndex type, ActorIndex index) {
        if (!type) {
            return;
        }
        const Rules& rules = fight.rules;
        const ActorRules& victim = rules.actors[fight.state[index].kind];
        if (std::ranges::find(victim.resists, type) != victim.resists.end()) {
            multiply(rules.damageTypes[type].resisted, rules.damageTypes[type]);
        }
        if (std::ranges::find(victim.vulnerableTo, type) != victim.vulnerableTo.end()) {
            multiply(rules.damageTypes[type].exploited, rules.damageTypes[type]);
        }
    }

    /// The base is left alone if something sets the value, so its dice are not rolled for nothing.
    Number appliedTo(Fight& fight, const Scene& scene, const Expression& base) const {
        const Number start = to ? *to : fight.value(scene, base);
        return isUsed ? adjusted(fight, scene, start) : start;
    }

    [[gnu::noinline]] Number adjusted(Fight& fight, const Scene& scene, Number start) const {
        if (account != nullptr && !account->empty()) {
            *account = to ? account->substr(2) : start.toText() + *account;
        }
        return fight.checked(scene, (start + plus) * times);
    }
};

// These two are out of line, so that an action that nothing modifies needs no stack frame for them.
[[gnu::noinline]] Chance adjustedChanceToHit(Fight& fight, const Scene& scene, const Expression& base) {
    Adjustment adjustment;
    adjustment.addFrom(fight, scene, Subject::Self, Stat::Hit);
    adjustment.addFrom(fight, scene, Subject::Target, Stat::HitTaken);
    return Chance(adjustment.appliedTo(fight, scene, base));
}

[[gnu::noinline]] Ticks adjustedDuration(Fight& fight, const Scene& scene, const Expression& delay) {
    constexpr std::int64_t longest = 100 * ticksPerRound;
    Adjustment adjustment;
    adjustment.addFrom(fight, scene, Subject::Self, Stat::Delay);
    const Number rounds = adjustment.appliedTo(fight, scene, delay);
    return Ticks{std::clamp<std::int64_t>(fight.checked(scene, rounds * ticksPerRound).floor(), 1, longest)};
}

void settle(Fight& fight, ActorIndex victim, ActorIndex killer, const Named* cause) {
    const auto isSpent = [&] { return fight.state[victim].alive && hpOf(fight.rules, fight.state[victim]) == 0; };
    if (!fight.rules.actors[fight.state[victim].kind].hp || !isSpent()) {
        return;
    }
    fire(fight, Trigger::Dying, {.self = victim, .target = killer});
    if (isSpent()) {
        die(fight, victim, killer, "dies", cause);
    } else if (fight.state[victim].alive) {
        fight.tell(EventType::Rise, {}, victim);
    }
}

void wound(Fight& fight, const Scene& scene, ActorIndex victim, std::int32_t damage, std::string&& account) {
    Actor& actor = fight.state[victim];
    const std::int32_t most = fight.rules.actors[actor.kind].hp ? maxHpOf(fight.rules, actor) : Schema::counterCeiling;
    actor.wounds = static_cast<std::int32_t>(std::min<std::int64_t>(std::int64_t{actor.wounds} + damage, most));
    actor.noticed = actor.noticed || (scene.self == thePlayer && victim != thePlayer);
    fight.tell([&scene, &account, victim, damage] {
        return Event{EventType::Damage, scene.self, victim, scene.cause, damage, std::move(account)};
    });
    if (actor.wounds == most) {
        settle(fight, victim, scene.self, scene.cause);
    }
}

void interrupt(Fight& fight, ActorIndex victim) {
    std::optional<Cast>& cast = fight.state[victim].cast;
    if (cast && fight.rules.abilities[cast->action.ability].interruptible) {
        fight.tell(EventType::Cancel, {}, victim, &fight.rules.abilities[cast->action.ability]);
        cast.reset();
    }
}

} // namespace

Chance chanceToHit(Fight& fight, const Scene& scene, const Expression& base) {
    if (!mayHave(fight.rules, fight.state[scene.self], markOf(Stat::Hit)) &&
        !mayHave(fight.rules, fight.state[scene.target], markOf(Stat::HitTaken))) {
        return Chance(fight.value(scene, base));
    }
    return adjustedChanceToHit(fight, scene, base);
}

std::int32_t damageOfHit(Fight& fight, const Scene& scene, const Expression& base, std::string* account) {
    Adjustment adjustment{.to = {}, .account = account};
    adjustment.addFrom(fight, scene, Subject::Self, Stat::Damage);
    adjustment.addFrom(fight, scene, Subject::Target, Stat::DamageTaken);
    adjustment.addTypeFactor(fight, scene.type, scene.target);
    return Fight::toAmount(adjustment.appliedTo(fight, scene, base));
}

Ticks durationOf(Fight& fight, const Scene& scene, const Expression& delay) {
    if (delay.isConstant() && delay.constant() == 1 &&
        !mayHave(fight.rules, fight.state[scene.self], markOf(Stat::Delay))) {
        return Ticks{ticksPerRound};
    }
    return adjustedDuration(fight, scene, delay);
}

Scene normalAttackOn(const Rules& rules, const State& state, ActorIndex attacker, ActorIndex target) {
    return {.self = attacker, .target = target, .type = weaponOf(rules, state[attacker]).type, .normal = true};
}

void strike(Fight& fight, const Scene& scene, const Blow& blow) {
    if (!scene.self || !fight.state[scene.target].alive) {
        return;
    }
    if (blow.hit != nullptr && !fight.dice.succeeds(chanceToHit(fight, scene, *blow.hit))) {
        fight.state[scene.target].noticed |= scene.self == thePlayer;
        fight.tell(EventType::Miss, scene.self, scene.target, scene.cause);
        return;
    }
    std::string account;
    Scene landed = scene;
    if (blow.damage != nullptr) [[likely]] {
        landed.dealt = damageOfHit(fight, scene, *blow.damage, fight.events != nullptr ? &account : nullptr);
    } else {
        landed.dealt = 0;
        readings().pulledBlowLanded = true;
    }
    interrupt(fight, scene.target);
    wound(fight, scene, scene.target, landed.dealt, std::move(account));
    if (blow.onHit != nullptr) {
        runEffects(fight, landed, *blow.onHit);
    }
    if (mayHave(fight.rules, fight.state[scene.self], markOf(Trigger::Hitting))) {
        fire(fight, Trigger::Hitting, landed);
    }
    if (const Actor& target = fight.state[scene.target];
        target.alive && mayHave(fight.rules, target, markOf(Trigger::Hurt))) {
        fire(fight, Trigger::Hurt, landed.reversed());
    }
}

void harm(Fight& fight, const Scene& scene, ActorIndex victim, Number amount) {
    if (!victim || !fight.state[victim].alive) {
        return;
    }
    std::string account;
    Adjustment adjustment{.to = {}, .account = fight.events != nullptr ? &account : nullptr};
    adjustment.addTypeFactor(fight, scene.type, victim);
    const std::int32_t damage = Fight::toAmount(adjustment.appliedTo(fight, scene, amount));
    wound(fight, scene, victim, damage, std::move(account));
}

void heal(Fight& fight, const Scene& scene, ActorIndex patient, std::int32_t amount) {
    if (patient && fight.state[patient].alive) {
        readings().health = true;
        const std::int32_t healed = std::min(amount, fight.state[patient].wounds);
        fight.state[patient].wounds -= healed;
        fight.tell(EventType::Heal, scene.self, patient, scene.cause, healed);
    }
}

void kill(Fight& fight, ActorIndex victim, ActorIndex killer, const Named* cause) {
    if (!victim || !fight.state[victim].alive) {
        return;
    }
    readings().health = true;
    killer = killer == victim ? ActorIndex() : killer;
    if (Actor& actor = fight.state[victim]; fight.rules.actors[actor.kind].hp) {
        actor.wounds = maxHpOf(fight.rules, actor);
        settle(fight, victim, killer, cause);
    } else {
        die(fight, victim, killer, "is knocked out", cause);
    }
}

void die(Fight& fight, ActorIndex victim, ActorIndex killer, std::string_view manner, const Named* cause) {
    State& state = fight.state;
    const ActorRules& kind = fight.rules.actors[state[victim].kind];
    state.level.occupancy.remove(state.level.actors, victim);
    state[victim].alive = false;
    state[victim].due = state.now;
    state[victim].cast.reset();
    state[victim].wounds = kind.hp ? maxHpOf(fight.rules, state[victim]) : state[victim].wounds;
    fight.someoneDied = true;
    if (victim != thePlayer) {
        state.level.foes -= kind.neutral ? 0 : 1;
        auto tally = std::ranges::lower_bound(state.deaths, ActorKind(kind.record), {}, &Tally::kind);
        if (tally == state.deaths.end() || tally->kind != ActorKind(kind.record)) {
            tally = state.deaths.insert(tally, {ActorKind(kind.record)});
        }
        ++tally->count;
    }
    fight.tell([&] { return Event{EventType::Death, killer, victim, cause, 0, std::string(manner)}; });
    fire(fight, Trigger::Death, {.self = victim, .target = killer});
}

} // namespace emberforge
