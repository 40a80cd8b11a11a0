// Actions as the command line and playtests spell them.
#pragma once

#include "core/base/problem.h"
#include "core/game/state.h"

namespace emberforge {

/// For whoever is due: "ne", "attack e", "use pk_flash at 3 4 hold 2". It reads back as the same action.
std::string toText(const Rules& rules, const State& state, const Action& action);
/// A legal action for whoever is due, or why the text is not one. An ability without an aim goes for the nearest
/// actor that it can strike.
Result<Action> parseAction(const Rules& rules, const State& state, std::string_view text);

} // namespace emberforge
