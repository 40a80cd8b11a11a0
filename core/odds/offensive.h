// The shape of a finishing offensive, and how it is written as pseudocode.
#pragma once

#include "core/odds/moves.h"

#include <map>

namespace emberforge {

struct Offensive {
    /// A move that is tried until it has landed so many times.
    struct Stage {
        Move move;
        int times = 1;

        friend bool operator==(const Stage&, const Stage&) = default;
    };
    /// A move that is used whenever it reaches, from at least this far.
    struct Follow {
        Move move;
        int from = 1;

        friend bool operator==(const Follow&, const Follow&) = default;
    };

    /// Each has another ability.
    std::vector<Stage> stages;
    /// What he does while a stage's move is not ready yet.
    Move filler;
    /// After the stages, in the order of preference.
    std::vector<Follow> follows;
    /// He lets a foe this near come to him.
    int patience = 1;
    /// After this many stages he breaks a neutral for whatever it grants, with the filler; never, if there are fewer.
    std::size_t breaksAfter = 0;

    /// In the order in which they first come.
    std::vector<AbilityIndex> abilities() const;
    friend bool operator==(const Offensive&, const Offensive&) = default;
};

/// Writes offensives for the player of one duel.
class OffensiveWriter {
public:
    OffensiveWriter(const Rules& rules, const State& opening);

    std::string write(const Offensive& offensive) const;
    bool isReadyAtFirst(Move move) const { return known_.at({move.ability, move.hold}).readyAtFirst; }

private:
    struct Known {
        /// The least that it deals when it lands; 0 if it deals nothing.
        std::int64_t damage = 0;
        bool readyAtFirst = true;
    };

    std::string useOf(Move move) const;
    std::string approach(const Offensive& offensive, const std::vector<std::string>& branches,
                         std::string_view indent) const;
    std::string breakingText(Offensive offensive) const;
    std::string stageText(const Offensive& offensive, const Offensive::Stage& stage) const;

    const Rules& rules_;
    std::string title_;
    /// The first neutral on the map; null if it has none.
    const ActorRules* neutral_ = nullptr;
    std::map<std::pair<AbilityIndex, int>, Known> known_;
    /// The branch that gets him back from unsafe ground; empty if the map has none.
    std::string recovery_;
};

} // namespace emberforge
