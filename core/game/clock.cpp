#include "core/game/clock.h"

#include "core/game/abilities.h"
#include "core/game/movement.h"
#include "core/game/population.h"
#include "core/game/statuses.h"

namespace emberforge {

namespace {

bool isIdle(const Fight& fight, ActorIndex index) {
    return index != thePlayer && fight.rules.actors[fight.state[index].kind].behaviour == Behaviour::Idle;
}

/// Whoever is due first; of those due together, the first in order.
ActorIndex nextDue(const State& state) {
    const Catalogue<Actor>& actors = state.level.actors;
    // Mostly another is due at this same tick, and is found without looking at them all.
    std::size_t position = state.due ? state.due.position() + 1 : 0;
    for (auto actor = actors.begin() + static_cast<std::ptrdiff_t>(position); actor < actors.end();
         ++actor, ++position) {
        if (actor->due == state.now && actor->alive) {
            return ActorIndex(position);
        }
    }
    auto first = actors.begin();
    for (auto actor = first + 1; actor != actors.end(); ++actor) {
        first = actor->due < first->due && actor->alive ? actor : first;
    }
    return ActorIndex(static_cast<std::size_t>(first - actors.begin()));
}

bool isSpellbound(const Actor& actor) {
    return !actor.statuses.empty() || actor.copy.ability;
}

bool hasWorkAtRoundsEnd(const Fight& fight) {
    const Level& level = fight.state.level;
    return !level.patches.empty() || !fight.rules.maps[level.map].restless.empty() ||
           std::ranges::any_of(level.actors, [](const Actor& actor) {
               return (actor.marks & markOf(Trigger::RoundEnd)) != 0 || isSpellbound(actor);
           });
}

[[gnu::noinline]] void endRound(Fight& fight) {
    State& state = fight.state;
    const auto hasSpells = [&] {
        return !state.level.patches.empty() || std::ranges::any_of(state.level.actors, isSpellbound);
    };
    if (hasSpells()) {
        runStatuses(fight);
    }
    for (std::size_t position = 0, count = state.level.actors.size(); position < count; ++position) {
        if (const ActorIndex index(position); state[index].alive && !isIdle(fight, index)) {
            fireOwn(fight, Trigger::RoundEnd, index);
        }
    }
    for (const Cell cell : fight.rules.maps[state.level.map].restless) {
        const ActorIndex standing = state.level.actorAt(cell);
        fire(fight, fight.rules.terrainAt(state.level.map, cell).traits, Trigger::RoundEnd,
             {.self = standing, .target = standing}, cell);
    }
    if (hasSpells()) {
        ageByRound(fight);
    }
}

[[gnu::cold, gnu::noinline]] void carryOutUpheavals(Fight& fight) {
    // Arriving may set off another journey; a few are enough for any chain that is meant.
    for (int journeys = 0; fight.journey && journeys < Fight::maxTriggerDepth; ++journeys) {
        teleport(fight, thePlayer, *std::exchange(fight.journey, std::nullopt));
    }
    if (std::exchange(fight.enemiesToReset, false)) {
        resetEnemies(fight);
    }
}

[[gnu::noinline]] void judgeGoal(Fight& fight) {
    State& state = fight.state;
    state.level.hasNewcomers = false;
    if (state.outcome == Outcome::Playing &&
        fight.value({.self = thePlayer}, fight.rules.maps[state.level.map].goal).holds()) {
        state.outcome = Outcome::Won;
        fight.tell(EventType::Won, {}, {});
    }
}

void beginTurn(Fight& fight, ActorIndex index) {
    Actor& actor = fight.state[index];
    const ActorRules& kind = fight.rules.actors[actor.kind];
    if (index != thePlayer && !actor.noticed && !kind.neutral) {
        actor.noticed = distance(actor.cell, fight.state[thePlayer].cell) <= std::max(kind.notice, 1);
    }
    fireOwn(fight, Trigger::Turn, index);
}

} // namespace

void settleStep(Fight& fight, bool goalMayHold) {
    State& state = fight.state;
    if (fight.journey || fight.enemiesToReset) {
        carryOutUpheavals(fight);
    }
    const bool someoneDied = std::exchange(fight.someoneDied, false);
    if (!state[thePlayer].alive) {
        state.outcome = Outcome::Lost;
    } else if (someoneDied ||
               (goalMayHold && (state.level.hasNewcomers || !fight.rules.maps[state.level.map].goalIsCensus))) {
        judgeGoal(fight);
    }
}

void advance(Fight& fight) {
    State& state = fight.state;
    fight.acting = {};
    for (int upheavals = 0; state.outcome == Outcome::Playing;) {
        const ActorIndex next = nextDue(state);
        if (const Ticks nextRound{state.round() * ticksPerRound}; state[next].due >= nextRound) {
            if (hasWorkAtRoundsEnd(fight)) {
                endRound(fight);
            }
            settleStep(fight, true);
            state.now = state.outcome == Outcome::Playing ? nextRound : state.now;
            state.due = {};
            continue;
        }
        state.now = std::max(state.now, state[next].due);
        state.due = next;
        if (isIdle(fight, next)) {
            state[next].due = state.now + Ticks{ticksPerRound};
            ageByTurn(fight, next);
            continue;
        }
        beginTurn(fight, next);
        if (!fight.someoneDied && !fight.journey && !fight.enemiesToReset) {
            return;
        }
        // A reset at the start of an enemy's turn makes that turn come again, for ever if it were let.
        if (next != thePlayer && (fight.journey || fight.enemiesToReset) && ++upheavals > 1) {
            fight.journey.reset();
            fight.enemiesToReset = false;
        }
        const bool keepsItsPlace = next == thePlayer || (!fight.journey && !fight.enemiesToReset);
        settleStep(fight, false);
        if (keepsItsPlace && state[next].alive) {
            break;
        }
        state.due = {};
    }
    state.due = state.outcome == Outcome::Playing ? state.due : thePlayer;
}

} // namespace emberforge
