// Parses a formula into a tree whose names mean nothing yet.
#pragma once

#include "core/base/number.h"
#include "core/base/problem.h"
#include "core/script/lexer.h"
#include "core/script/operations.h"

namespace emberforge {

inline constexpr std::size_t maxFormulaLength = 4000;
inline constexpr int maxFormulaDepth = 64;

/// One part of a dotted name, in lower case, and where it starts in the source.
struct Word {
    std::string text;
    std::size_t offset = 0;
};

struct Syntax {
    enum class Kind : std::uint8_t { Literal, Name, Call, Operator };

    Kind kind = Kind::Literal;
    Number literal{};
    Operation operation{};
    /// Of a Name or a Call: target.hp has two.
    std::vector<Word> words{};
    /// Of a Name or a Call: the offset just past it in the source.
    std::size_t end = 0;
    std::vector<Syntax> operands{};

    std::string name() const;
    /// Whether it is a name with no dots.
    bool isWord() const { return kind == Kind::Name && words.size() == 1; }
};

/// A leading = is allowed, as in a spreadsheet. A problem's column counts within `source`.
Result<Syntax> parseFormula(std::string_view source);
/// The formula that starts at `tokens[position]`, as far as it goes; `position` moves past it.
Result<Syntax> parseExpression(std::span<const Token> tokens, std::size_t& position);
/// "expected WHAT before 'x'", with the token's offset + 1 as its column.
Failure expectedAt(const Token& token, std::string_view what);
/// A plain number or percentage, without building a tree.
std::optional<Number> parseLiteral(std::string_view source);

} // namespace emberforge
