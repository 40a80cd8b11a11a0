// The engine: starts a game and moves it on. Play, the player, the command line and the tests all go through here.
#pragma once

#include "core/base/dice.h"
#include "core/base/problem.h"
#include "core/game/events.h"
#include "core/game/options.h"

namespace emberforge {

struct Start {
    /// By default the project's start map.
    Id map{};
    /// By default where the map has its player; on a map without one, where a door leads into it.
    std::optional<Cell> cell{};
    /// Who is played; by default the map's player, or else the start map's. An enemy who is chosen swaps roles with
    /// him.
    Id actor{};
    Id weapon{};
};

/// The player is due. Fails if there is no such map, no player, or nowhere to stand.
Result<State> startGame(const Rules& rules, const Start& start, Dice& dice, Events* events = nullptr);

/// Whoever is due takes the action, which must be legal, and time passes until someone is due again.
/// With no events to record, it allocates only when one of the state's lists grows past its longest yet.
void step(const Rules& rules, State& state, const Action& action, Dice& dice, Events* events = nullptr);

/// Plays the enemies, and the turns in which the player has no choice, until he has one or the game is over.
/// Gives how many actions that took. After 100 such turns he is due all the same, to wait.
std::int64_t playOthers(const Rules& rules, State& state, Dice& dice, Events* events = nullptr);

/// Whether the game is lost, and the player has an ability with the trigger Waking.
bool canWake(const Rules& rules, const State& state);
/// He lives again, those abilities go off, and he is due.
void wake(const Rules& rules, State& state, Dice& dice, Events* events = nullptr);

} // namespace emberforge
