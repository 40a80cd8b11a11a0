#include "core/odds/bout.h"

#include "core/game/behaviour.h"
#include "core/game/readings.h"

namespace emberforge {

Result<bool> followTactic(const Rules& rules, Bout& bout, Rolls rolls, Events* events) {
    State& state = bout.state;
    if (state.due != thePlayer) {
        step(rules, state, chooseAction(rules, state, rolls.game, events), rolls.game, events);
        return true;
    }
    // A move that the tactic's last line began is still seen through.
    const Result<std::optional<Action>> action = bout.run->hasEnded() && !hasChoice(rules, state)
                                                     ? std::optional(Action())
                                                     : bout.run->next(rules, state, rolls.tactic, events);
    if (!action) {
        return failure(action);
    }
    if (*action) {
        step(rules, state, **action, rolls.game, events);
    } else {
        state.outcome = Outcome::Draw;
    }
    return action->has_value();
}

Result<void> checkFormulas() {
    const Readings& read = readings();
    if (!read.fault.isFault()) {
        return {};
    }
    return failure("in this fight a formula of {} {}; mend it",
                   read.faulty != nullptr ? read.faulty->name : "the project", read.fault.faultText());
}

} // namespace emberforge
