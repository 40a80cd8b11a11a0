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
    for (std::size_t position = state.due ? state.due.position() + 1 : actors.size(); position < actors.size();
         ++position) {
        if (const Actor& actor = actors[ActorIndex(position)]; actor.due == state.now && actor.alive) {
            return ActorIndex(position);
        }
    }
    ActorIndex first = thePlayer;
    for (std::size_t position = 1; position < actors.size(); ++position) {
        if (const Actor& actor = actors[ActorIndex(position)]; actor.due < actors[first].due && actor.alive) {
            first = ActorIndex(position);
        }
    }
    return first;
}

void endRound(Fight& fight) {
    State& state = fight.state;
    const auto isSpellbound = [&] {
        return !state.level.patches.empty() || std::ranges::any_of(state.level.actors, [](const Actor& actor) {
            return !actor.statuses.empty() || actor.copy.ability;
        });
    };
    if (isSpellbound()) {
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
    if (isSpellbound()) {
        ageByRound(fight);
    }
    settleStep(fight, true);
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
    // Arriving may set off another journey; a few are enough for any chain that is meant.
    for (int journeys = 0; fight.journey && journeys < Fight::maxTriggerDepth; ++journeys) {
        teleport(fight, thePlayer, *std::exchange(fight.journey, std::nullopt));
    }
    if (std::exchange(fight.enemiesToReset, false)) {
        resetEnemies(fight);
    }
    const bool someoneDied = std::exchange(fight.someoneDied, false);
    if (!state[thePlayer].alive) {
        state.outcome = Outcome::Lost;
    } else if ((goalMayHold || someoneDied) && state.outcome == Outcome::Playing &&
               fight.value({.self = thePlayer}, fight.rules.maps[state.level.map].goal).holds()) {
        state.outcome = Outcome::Won;
        fight.tell(EventType::Won, {}, {});
    }
}

void advance(Fight& fight) {
    State& state = fight.state;
    fight.acting = {};
    for (int upheavals = 0; state.outcome == Outcome::Playing;) {
        const ActorIndex next = nextDue(state);
        if (roundOf(state[next].due) > state.round()) {
            endRound(fight);
            state.now = state.outcome == Outcome::Playing ? Ticks{state.round() * ticksPerRound} : state.now;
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
