// Tactics: pseudocode that plays one side, an action at a time.
#pragma once

#include "core/base/dice.h"
#include "core/base/problem.h"
#include "core/game/events.h"
#include "core/game/state.h"

namespace emberforge {

inline constexpr std::int64_t usualRoundLimit = 2000;

/// A tactic holds positions in the project's tables, so it fits the rules of this project only.
/// A problem has its line and column.
Result<std::shared_ptr<const Tactic>> compileTactic(const Project& project, std::string_view source, const Id& id = {});
/// tactics/ID.txt; for an empty id, the project's default tactic. A problem has its file too.
Result<std::shared_ptr<const Tactic>> loadTactic(const Project& project, const Id& id);
inline Result<std::shared_ptr<const Tactic>> compileTactic(const Rules& rules, std::string_view source) {
    return compileTactic(rules.project, source);
}
inline Result<std::shared_ptr<const Tactic>> loadTactic(const Rules& rules, const Id& id) {
    return loadTactic(rules.project, id);
}
const std::string& sourceOf(const Tactic& tactic);

/// A tactic under way, for whoever is due. A small value; the tactic must outlive it.
class TacticRun {
public:
    /// It may take this many steps between two actions.
    static constexpr int mostSteps = 100'000;

    explicit TacticRun(const Tactic& tactic, TacticProgress progress = {});

    /// A legal action, or none once the tactic has ended. What it asks for illegally becomes Wait, and an event says
    /// why. Fails, with the line, if a formula does or it loops without acting.
    Result<std::optional<Action>> next(const Rules& rules, const State& state, Dice& dice, Events* events = nullptr);
    /// Runs one line; none if that line is no action.
    Result<std::optional<Action>> nextLine(const Rules& rules, const State& state, Dice& dice,
                                           Events* events = nullptr);

    bool hasEnded() const;
    /// The line that runs next; 0 once it has ended.
    int line() const;
    std::vector<std::pair<std::string, Number>> variables() const;
    ActorIndex target(const Rules& rules, const State& state) const;
    TacticProgress takeProgress() && { return std::move(progress_); }

    std::size_t hash() const;
    friend bool operator==(const TacticRun&, const TacticRun&) = default;

private:
    const Tactic* tactic_;
    TacticProgress progress_;
};

/// A tactic's own rolls come from these, so that its actions alone replay a run.
SeededDice tacticDiceFor(Seed seed);

/// Plays the player's side to an outcome: a draw if the tactic ends or the rounds run out. Gives the number of actions,
/// every actor's.
Result<std::int64_t> playTactic(const Rules& rules, State& state, const Tactic& tactic, Dice& dice, Dice& tacticDice,
                                std::int64_t roundLimit = usualRoundLimit, Events* events = nullptr);

/// For an enemy who is due. Its tactic starts over when it ends; one that fails is reported, and the turn passes.
Action followOwnTactic(const Rules& rules, State& state, const Tactic& tactic, Dice& dice, Events* events);

} // namespace emberforge
