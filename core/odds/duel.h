// A duel that is ready to be played, any number of times and on any thread.
#pragma once

#include "core/odds/bout.h"
#include "core/odds/matchup.h"
#include "core/odds/moves.h"

namespace emberforge {

inline constexpr ActorIndex theEnemy{1};

enum class Style : std::uint8_t { Attack, Best, Written };

/// Copies share their rules.
class Duel {
public:
    /// `spares` are the other weapons that holding() will be asked for.
    static Result<Duel> stage(const Project& project, const Matchup& matchup, std::span<const Id> spares = {});
    /// Under a tactic that need not be the project's. The matchup's own is ignored.
    static Result<Duel> stage(const Project& project, const Matchup& matchup, std::string_view tacticSource);

    /// The same duel with one thing changed. None of them compiles the rules again.
    Result<Duel> holding(const Id& weapon) const;
    Result<Duel> following(std::string_view tacticSource) const;
    /// The player attacks, unless he can use one of these.
    Duel preferring(std::vector<Move> moves) const;
    Duel againstSittingEnemy() const;

    const Rules& rules() const { return *rules_; }
    const Start& start() const { return start_; }
    Style style() const { return style_; }
    Footwork footwork() const { return footwork_; }
    std::int64_t roundLimit() const { return roundLimit_; }

    /// As startGame would, reusing the bout's memory.
    void begin(Bout& bout, Dice& dice) const;
    /// How it begins if any dice show their lowest.
    State opening() const;
    /// Whoever is due acts. Best play is not known here, so under it the player attacks.
    Result<void> advance(Bout& bout, Rolls rolls, Events* events = nullptr) const;
    /// The same for a bout without a tactic, in which nothing can fail.
    void advanceUnscripted(State& state, Dice& dice, Events* events = nullptr) const;
    /// What whoever is due does in such a bout.
    Action unscriptedAction(State& state, Dice& dice, Events* events = nullptr) const;
    /// What advance() has the player do, unless he follows a tactic.
    Action playersAction(const State& state) const { return preferredAction(*rules_, state, preferred_); }
    bool isOver(const State& state) const { return state.outcome != Outcome::Playing || state.round() > roundLimit_; }

private:
    static Result<Duel> stage(const Project& project, const Matchup& matchup, Style style, std::vector<Id> weapons,
                              std::string_view tacticSource);

    std::shared_ptr<const Rules> rules_;
    Start start_;
    /// Unless chance has a part in it.
    std::optional<State> opening_;
    Style style_{};
    Footwork footwork_{};
    std::shared_ptr<const Tactic> tactic_;
    std::vector<Move> preferred_;
    std::int64_t roundLimit_ = 0;
    bool enemySits_ = false;
};

/// Hit points, or a fighter's percent, at these wounds.
std::int32_t healthOf(const Rules& rules, const Actor& actor, std::int32_t wounds);
/// 0 for a draw.
std::int32_t winnersHealth(const Rules& rules, const State& state);

} // namespace emberforge
