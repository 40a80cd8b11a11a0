// One run of a game with its history, which can be rewound and branched.
#pragma once

#include "core/game/game.h"
#include "core/game/tactic.h"

#include <variant>

namespace emberforge {

struct Setup {
    Start start{};
    Seed seed{1};
};

/// A designer's change to one actor, for this run only.
struct Tweak {
    enum class What : std::uint8_t { Wounds, ActorCounter, WeaponCounter };

    ActorIndex actor;
    What what{};
    std::size_t counter = 0;
    std::int32_t value = 0;
};

struct Waking {};

/// What moves a run on. A Project is an edit made during it.
using RunTurn = std::variant<Action, Waking, Tweak, std::shared_ptr<const Project>>;

/// It keeps the turns and a bounded number of snapshots, and plays forward from the nearest to get to any moment.
class Playthrough {
public:
    struct Entry {
        RunTurn turn;
        /// As the command line spells it; empty for a tweak or an edit.
        std::string text;
        /// In which it was taken.
        std::int64_t round = 0;
        /// Sums up everything that happened in it, to tell whether a replay went the same way.
        std::uint32_t digest = 0;
    };

    static Result<Playthrough> begin(std::shared_ptr<const Rules> rules, const Setup& setup, Events* events = nullptr);

    const Setup& setup() const { return setup_; }
    const Rules& rules() const { return *rules_; }
    const std::shared_ptr<const Rules>& sharedRules() const { return rules_; }
    const State& state() const { return state_; }
    const std::vector<Entry>& entries() const { return entries_; }
    /// How many of the entries have been played.
    std::size_t position() const { return position_; }

    /// The action must be legal. Like the three below, it drops whatever lay ahead after a rewind.
    Events act(const Action& action);
    /// Only if canWake.
    Events wake();
    void tweak(const Tweak& tweak);
    /// If it fails, the run goes on under the rules that it had.
    Result<void> retune(std::shared_ptr<const Rules> rules);
    /// An action as the command line spells it, or "wake".
    Result<Events> play(std::string_view text);

    /// Plays on by the tactic until the game or the tactic ends, or the rounds run out: the last two give a draw.
    Result<Outcome> playOn(const Tactic& tactic, std::int64_t roundLimit = usualRoundLimit);

    void seek(std::size_t position);
    /// Goes one turn ahead along what was rewound, and tells what happened in it.
    Events redo();

private:
    struct Snapshot {
        /// Not the rules, which are far larger and can be compiled again.
        std::shared_ptr<const Project> project;
        State state;
        SeededDice dice;
    };

    Playthrough(std::shared_ptr<const Rules> rules, const Setup& setup);
    Events record(RunTurn turn, std::string text);
    void apply(const RunTurn& turn, Events* events);
    void snapshot();

    Setup setup_;
    std::shared_ptr<const Project> project_;
    std::shared_ptr<const Rules> rules_;
    SeededDice dice_;
    State state_;
    std::vector<Entry> entries_;
    std::size_t position_ = 0;
    std::map<std::size_t, Snapshot> snapshots_;
};

} // namespace emberforge
