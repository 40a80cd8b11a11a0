// Parses a tactic: pseudocode as schools teach it, with the formulas of the tables.
#pragma once

#include "core/script/syntax.h"

namespace emberforge {

inline constexpr std::size_t maxTacticLength = 200'000;
inline constexpr int maxTacticDepth = 32;

/// Where an action goes or points: by a word (target, a direction, an id), at a cell, or along some directions.
struct Whither {
    std::vector<Word> words{};
    /// Empty, or x and y.
    std::vector<Syntax> cell{};
    bool isPath = false;
};

struct Statement {
    enum class Kind : std::uint8_t {
        Assign,
        If,
        For,
        While,
        Repeat,
        Stop,
        Use,
        Press,
        Attack,
        MoveToward,
        MoveAway,
        MoveTo,
        Take,
        Wait,
        Buy
    };

    Kind kind{};
    /// Of its first token, and just past its last.
    std::size_t offset = 0;
    std::size_t end = 0;
    /// The variable of Assign and For; the id of Use and Buy; the button and stick of Press.
    std::vector<Word> names{};
    /// The value; the condition; From, To and Step; the turns to hold.
    std::vector<Syntax> formulas{};
    Whither whither{};
    std::vector<Statement> body{};
    std::vector<Statement> otherwise{};
};

/// A problem has its line and column.
Result<std::vector<Statement>> parsePseudocode(std::string_view source);
std::span<const std::string_view> pseudocodeKeywords();
Place placeIn(std::string_view source, std::size_t offset);

} // namespace emberforge
