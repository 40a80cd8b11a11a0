// A game in the middle of being played without a window, as a value that can be copied and compared.
#pragma once

#include "core/game/game.h"
#include "core/game/tactic.h"

namespace emberforge {

struct Bout {
    State state;
    /// Of the player's tactic, if he follows one.
    std::optional<TacticRun> run;

    friend bool operator==(const Bout&, const Bout&) = default;
};

/// The game's dice and a tactic's own, which are apart so that a run's actions alone replay it.
struct Rolls {
    Dice& game;
    Dice& tactic;
};

/// Those of the run with this seed.
struct SeededRolls {
    explicit SeededRolls(Seed seed) : game(seed), tactic(tacticDiceFor(seed)) {}
    operator Rolls() { return {game, tactic}; }

    SeededDice game;
    SeededDice tactic;
};

/// Whoever is due acts, the player by his tactic. When that has ended, so has the bout, as a draw. Gives whether
/// anyone acted.
Result<bool> followTactic(const Rules& rules, Bout& bout, Rolls rolls, Events* events = nullptr);

/// Fails if a formula has since readings() were cleared. Play goes on with 0 and says so, but figures would mislead.
Result<void> checkFormulas();

} // namespace emberforge
