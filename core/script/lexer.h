// Cuts formulas and pseudocode into tokens.
#pragma once

#include <string_view>
#include <vector>

namespace emberforge {

enum class TokenKind { Number, Word, Symbol, LineEnd, End };

/// A view into the source, which must outlive it. A character that belongs to no token is a Symbol of its own.
struct Token {
    TokenKind kind = TokenKind::End;
    std::string_view text;
    std::size_t offset = 0;

    /// Whether it is this symbol, or this word in any letter case.
    bool is(std::string_view spelling) const;
};

/// Skips blanks and // comments. The last token is End.
std::vector<Token> tokenize(std::string_view source);

} // namespace emberforge
