#include "core/odds/duel.h"

#include "core/base/outcomes.h"
#include "core/game/actors.h"
#include "core/game/behaviour.h"
#include "core/odds/idle_weapons.h"

namespace emberforge {

Result<Duel> Duel::stage(const Project& project, const Matchup& matchup, Style style, std::vector<Id> weapons,
                         std::string_view tacticSource) {
    Duel duel;
    duel.style_ = style;
    duel.footwork_ = style == Style::Written || hasDuelMap(project) ? Footwork::Free : Footwork::Standing;
    duel.roundLimit_ = matchup.roundLimit;
    Result<Project> staged = duelProject(project, matchup.player.actor, matchup.enemy, duel.footwork_);
    if (!staged) {
        return failure(staged);
    }
    weapons.push_back(matchup.player.weapon);
    duel.rules_ = compile(withoutIdleWeapons(std::move(*staged), weapons, tacticSource));
    return duel.holding(matchup.player.weapon);
}

Result<Duel> Duel::stage(const Project& project, const Matchup& matchup, std::span<const Id> spares) {
    const std::vector<Id> weapons(spares.begin(), spares.end());
    const std::string& name = matchup.tactic.text();
    if (name == attackTactic || name == bestTactic) {
        return stage(project, matchup, name == bestTactic ? Style::Best : Style::Attack, weapons, {});
    }
    return stage(project, matchup, Style::Written, weapons, {}).and_then([&](Duel duel) {
        return loadTactic(duel.rules(), matchup.tactic).map([&](std::shared_ptr<const Tactic> tactic) {
            duel.tactic_ = std::move(tactic);
            return std::move(duel);
        });
    });
}

Result<Duel> Duel::stage(const Project& project, const Matchup& matchup, std::string_view tacticSource) {
    return stage(project, matchup, Style::Written, {}, tacticSource).and_then([&](const Duel& duel) {
        return duel.following(tacticSource);
    });
}

Result<Duel> Duel::holding(const Id& weapon) const {
    Duel duel = *this;
    duel.start_.weapon = weapon;
    FixedDice dice;
    Result<State> opening = startGame(*rules_, duel.start_, dice);
    if (!opening) {
        return failure(opening);
    }
    duel.opening_ = dice.wereRolled() ? std::nullopt : std::optional(std::move(*opening));
    return duel;
}

Result<Duel> Duel::following(std::string_view tacticSource) const {
    return compileTactic(*rules_, tacticSource).map([&](std::shared_ptr<const Tactic> tactic) {
        Duel duel = *this;
        duel.style_ = Style::Written;
        duel.tactic_ = std::move(tactic);
        return duel;
    });
}

Duel Duel::preferring(std::vector<Move> moves) const {
    Duel duel = *this;
    duel.style_ = Style::Attack;
    duel.tactic_.reset();
    duel.preferred_ = std::move(moves);
    return duel;
}

Duel Duel::againstSittingEnemy() const {
    Duel duel = *this;
    duel.enemySits_ = true;
    return duel;
}

void Duel::begin(Bout& bout, Dice& dice) const {
    if (opening_) {
        bout.state = *opening_;
    } else {
        bout.state = *startGame(*rules_, start_, dice);
    }
    bout.run = tactic_ ? std::optional(TacticRun(*tactic_)) : std::nullopt;
}

State Duel::opening() const {
    Bout bout;
    FixedDice dice;
    begin(bout, dice);
    return std::move(bout.state);
}

Result<void> Duel::advance(Bout& bout, Rolls rolls, Events* events) const {
    if (bout.run && (bout.state.due != theEnemy || !enemySits_)) {
        return followTactic(*rules_, bout, rolls, events).map([](bool /*acted*/) {});
    }
    advanceUnscripted(bout.state, rolls.game, events);
    return {};
}

Action Duel::unscriptedAction(State& state, Dice& dice, Events* events) const {
    return state.due == thePlayer                ? playersAction(state)
           : state.due == theEnemy && enemySits_ ? Action()
                                                 : chooseAction(*rules_, state, dice, events);
}

void Duel::advanceUnscripted(State& state, Dice& dice, Events* events) const {
    step(*rules_, state, unscriptedAction(state, dice, events), dice, events);
}

std::int32_t healthOf(const Rules& rules, const Actor& actor, std::int32_t wounds) {
    return rules.actors[actor.kind].hp ? maxHpOf(rules, actor) - wounds : wounds;
}

std::int32_t winnersHealth(const Rules& rules, const State& state) {
    const Actor& winner = state[state.outcome == Outcome::Won ? thePlayer : theEnemy];
    return state.outcome == Outcome::Won || state.outcome == Outcome::Lost ? healthOf(rules, winner, winner.wounds) : 0;
}

} // namespace emberforge
