// Exact odds of any duel: every state that it can reach, and every way that the dice lead from one to another.
#pragma once

#include "core/base/outcomes.h"
#include "core/base/work.h"
#include "core/odds/odds.h"
#include "core/odds/situations.h"

namespace emberforge {

class DuelGraph {
public:
    /// Null if it takes more than `steps` of the engine. Fails if cancelled, or if the tactic does.
    static Result<std::unique_ptr<DuelGraph>> explore(const Duel& duel, std::int64_t steps, const Progress& progress);

    DuelGraph(Duel duel, Calendar calendar, std::int64_t steps, Progress progress);

    const Odds& odds() const { return odds_; }
    /// What best play does, for a bout of this duel in which the player is due.
    Action bestAction(Bout bout) const;

private:
    /// A stretch of edges_ or of options_.
    struct Span {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
    };
    struct Edge {
        std::uint32_t to = 0;
        std::int32_t rounds = 0;
        double chance = 0;
    };
    struct Option {
        Span edges;
        /// Names it, where best play has a choice.
        std::optional<std::uint32_t> habit{};
    };
    /// Once a duel has ended it has no situation, and its first wounds are the winner's health.
    struct Key {
        Situations::Number situation{};
        Wounds wounds{};
        Outcome outcome = Outcome::Playing;

        friend bool operator==(const Key&, const Key&) = default;
    };
    struct KeyHash {
        std::size_t operator()(const Key& key) const noexcept;
    };
    struct Node {
        Key key;
        std::uint32_t turn = 0;
        /// Empty until it is played out.
        Span options{};
        std::uint32_t chosen = 0;
    };

    // Each of these gives false once the work has to stop.
    bool solve();
    bool expand(std::uint32_t node);
    template <typename Play>
    bool addOption(std::int64_t round, std::optional<std::uint32_t> habit, Play play);
    bool chooseBest();
    bool followChances(const Option& opening);
    bool spend(std::int64_t steps);

    std::uint32_t habitOf(const Action& action);
    void countHabit(const Node& node, double visits);
    std::span<const Edge> edgesOf(const Option& option) const {
        return {edges_.data() + option.edges.begin, edges_.data() + option.edges.end};
    }

    Duel duel_;
    Calendar calendar_;
    std::int64_t stepsLeft_;
    Progress progress_;
    std::optional<Problem> problem_;
    bool readsRound_ = false;

    Situations situations_;
    std::unordered_map<Key, std::uint32_t, KeyHash> numbers_;
    std::vector<Node> nodes_;
    std::vector<Option> options_;
    std::vector<Edge> edges_;
    /// Without their aims; each has the position of its habit in the odds.
    std::vector<Action> habits_;
    Odds odds_;

    // Kept only to spare allocations.
    EveryOutcome dice_;
    Bout before_;
    Bout bout_;
};

} // namespace emberforge
