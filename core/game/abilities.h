// Sets abilities off: by use, or by their triggers.
#pragma once

#include "core/game/actors.h"
#include "core/game/fight.h"

namespace emberforge {

Zone zoneOf(const Rules& rules, const State& state, Cell from, const AbilityShape& shape, const Aiming& aiming);

void runEffects(Fight& fight, const Scene& scene, const Effects& effects);
/// The ability takes effect now; any holding is over.
void release(Fight& fight, ActorIndex user, const Action& action);
/// Those among `traits` with this trigger. The scene's target is the other party, if there is one.
void fire(Fight& fight, const Traits& traits, Trigger trigger, const Scene& scene, Cell where);
/// Those of the scene's self.
void fire(Fight& fight, Trigger trigger, const Scene& scene);
/// Those of an actor, with nobody else involved.
inline void fireOwn(Fight& fight, Trigger trigger, ActorIndex index) {
    if (mayHave(fight.rules, fight.state[index], markOf(trigger))) {
        fire(fight, trigger, {.self = index, .target = index});
    }
}

} // namespace emberforge
