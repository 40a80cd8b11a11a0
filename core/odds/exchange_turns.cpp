#include "core/odds/exchange_turns.h"

#include "core/game/actors.h"
#include "core/game/combat.h"
#include "core/game/game.h"
#include "core/game/readings.h"
#include "core/odds/odds.h"

#include <cmath>

namespace emberforge {

namespace {

ActorIndex opponentOfDue(const State& state) {
    return state.due == thePlayer ? theEnemy : thePlayer;
}

bool isSound(const Readings& read) {
    return !read.health && !read.round && !read.fault.isFault();
}

void stopClocks(State& state) {
    state.now = {};
    for (Actor& actor : state.level.actors) {
        actor.due = {};
        for (Spell& spell : actor.statuses) {
            spell = {spell.status, spell.source};
        }
    }
}

void mergeAlike(std::vector<Sequel>& sequels) {
    const auto keyOf = [](const Sequel& sequel) {
        return std::tuple(sequel.next, sequel.rounds, sequel.damage[0], sequel.damage[1]);
    };
    std::ranges::sort(sequels, {}, keyOf);
    auto kept = sequels.begin();
    for (const Sequel& sequel : std::span(sequels).subspan(1)) {
        if (keyOf(sequel) == keyOf(*kept)) {
            kept->chance += sequel.chance;
        } else {
            *++kept = sequel;
        }
    }
    sequels.erase(kept + 1, sequels.end());
}

} // namespace

ExchangeTurns::ExchangeTurns(const Duel& duel, Situations& situations, std::int64_t& stepsLeft)
    : duel_(duel), situations_(situations), stepsLeft_(stepsLeft),
      deathHasTriggers_(std::ranges::any_of(duel.rules().abilities, [](const AbilityRules& ability) {
          return ability.trigger == Trigger::Dying || ability.trigger == Trigger::Death ||
                 ability.trigger == Trigger::Turn;
      })) {}

std::span<const Sequel> ExchangeTurns::sequelsOf(Situations::Number situation) {
    if (!listSequels(situation, Blows::Pulled) && !(readings().dealt && listSequels(situation, Blows::Dealt))) {
        return {};
    }
    mergeAlike(sequels_);
    return killsPlainly(situation) ? sequels_ : std::span<const Sequel>();
}

/// Plays every path of the situation's action, after `prepare`. False if `visit` says so for one.
template <typename Prepare, typename Visit>
bool ExchangeTurns::playAll(Situations::Number situation, Blows blows, Prepare prepare, Visit visit) {
    const State& before = situations_[situation].state;
    State& state = bout_.state;
    do {
        state = before;
        prepare(state[thePlayer]);
        prepare(state[theEnemy]);
        readings() = {};
        Action action = duel_.unscriptedAction(state, dice_);
        action.isPulled = blows == Blows::Pulled && action.kind == Action::Kind::Attack &&
                          state[state.due].cell + action.aiming.direction == state[opponentOfDue(state)].cell;
        step(duel_.rules(), state, action, dice_);
        if (--stepsLeft_ < 0 || !isSound(readings()) || !visit(before.round(), dice_.probability())) {
            dice_ = {};
            return false;
        }
    } while (dice_.next());
    return true;
}

/// A pulled blow takes one path for all its amounts of damage, which is right as long as nothing reads the amount.
bool ExchangeTurns::listSequels(Situations::Number situation, Blows blows) {
    sequels_.clear();
    const std::size_t struck = opponentOfDue(situations_[situation].state).position();
    static const Spread none{{}};
    const Spread* ofHit = nullptr;
    const auto fortify = [](Actor& actor) { actor.growth = Schema::counterCeiling; };
    return playAll(situation, blows, fortify, [&](std::int64_t round, double chance) {
        const bool landed = readings().pulledBlowLanded;
        if (bout_.state.outcome != Outcome::Playing || (landed && readings().dealt)) {
            return false;
        }
        bout_.state[thePlayer].growth = bout_.state[theEnemy].growth = 0;
        const auto [damage, rounds] = situations_.reduce(bout_, round);
        const bool asBefore = !sequels_.empty() && bout_ == situations_[sequels_.back().next];
        const Situations::Number next = asBefore ? sequels_.back().next : situations_.add(bout_);
        ofHit = landed && ofHit == nullptr ? &damageOfNormalHit(situation) : ofHit;
        for (const Share& share : landed ? *ofHit : none) {
            Wounds total = damage;
            total[struck] = Fight::toAmount(share.value + total[struck]);
            if (total[0] != 0 && total[1] != 0) {
                return false;
            }
            sequels_.push_back({next, rounds, total, chance * share.chance});
        }
        return !landed || !ofHit->empty();
    });
}

/// By whoever is due. Empty if it cannot be told apart from health.
const Spread& ExchangeTurns::damageOfNormalHit(Situations::Number situation) {
    stopClocks(timeless_ = situations_[situation].state);
    const auto [known, isNew] = damages_.try_emplace(timeless_);
    if (!isNew) {
        return known->second;
    }
    const Rules& rules = duel_.rules();
    const Scene scene = normalAttackOn(rules, timeless_, timeless_.due, opponentOfDue(timeless_));
    std::map<std::int32_t, double> chances;
    EveryOutcome dice;
    do {
        Fight fight{rules, timeless_, dice};
        const std::int32_t damage = damageOfHit(fight, scene, weaponOf(rules, timeless_[scene.self]).damage);
        if (--stepsLeft_ < 0 || !isSound(readings())) {
            return known->second;
        }
        chances[damage] += dice.probability();
    } while (dice.next());
    for (const auto& [damage, chance] : chances) {
        known->second.push_back({damage, chance});
    }
    return known->second;
}

/// With both at their last hit point, any damage must end the duel in that round: nobody rises or takes revenge.
bool ExchangeTurns::killsPlainly(Situations::Number situation) {
    const auto isPrompt = [](const Sequel& sequel) { return sequel.rounds <= 1 || sequel.damage == Wounds{}; };
    if (!deathHasTriggers_ && std::ranges::all_of(sequels_, isPrompt)) {
        return true;
    }
    Endings unexplained;
    for (const Sequel& sequel : sequels_) {
        unexplained.lost += sequel.damage[0] > 0 ? sequel.chance : 0;
        unexplained.won += sequel.damage[1] > 0 ? sequel.chance : 0;
    }
    const auto weaken = [&](Actor& actor) { actor.wounds = maxHpOf(duel_.rules(), actor) - 1; };
    const auto explain = [&](std::int64_t round, double chance) {
        const State& state = bout_.state;
        if (state.outcome != Outcome::Playing) {
            (state.outcome == Outcome::Won ? unexplained.won : unexplained.lost) -= chance;
        }
        return state.outcome == Outcome::Playing || state.round() == round;
    };
    return playAll(situation, Blows::Dealt, weaken, explain) &&
           std::abs(unexplained.won) + std::abs(unexplained.lost) < 1e-12;
}

} // namespace emberforge
