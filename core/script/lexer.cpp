#include "core/script/lexer.h"

#include "core/base/glyph.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace emberforge {

namespace {

constexpr std::array<std::string_view, 5> pairs{"<=", ">=", "<>", "!=", "=="};

template <typename Belongs>
std::string_view takeWhile(std::string_view text, Belongs belongs) {
    return {text.begin(), std::ranges::find_if_not(text, belongs)};
}

Token firstToken(std::string_view rest) {
    const char first = rest.front();
    if (first == '\n') {
        return {TokenKind::LineEnd, rest.substr(0, 1)};
    }
    if (isDigit(first) || (first == '.' && rest.size() > 1 && isDigit(rest[1]))) {
        return {TokenKind::Number, takeWhile(rest, [](char c) { return isDigit(c) || c == '.'; })};
    }
    if (isLetter(first) || first == '_') {
        return {TokenKind::Word, takeWhile(rest, [](char c) { return isLetter(c) || isDigit(c) || c == '_'; })};
    }
    if (std::ranges::find(pairs, rest.substr(0, 2)) != pairs.end()) {
        return {TokenKind::Symbol, rest.substr(0, 2)};
    }
    std::string_view after = rest;
    takeGlyph(after);
    return {TokenKind::Symbol, rest.substr(0, rest.size() - after.size())};
}

} // namespace

bool Token::is(std::string_view spelling) const {
    return equalsIgnoringCase(text, spelling);
}

std::vector<Token> tokenize(std::string_view source) {
    std::vector<Token> tokens;
    std::size_t offset = 0;
    while ((offset = source.find_first_not_of(" \t\r", offset)) != std::string_view::npos) {
        if (source.substr(offset).starts_with("//")) {
            offset = source.find('\n', offset);
            continue;
        }
        Token& token = tokens.emplace_back(firstToken(source.substr(offset)));
        token.offset = offset;
        offset += token.text.size();
    }
    tokens.push_back({TokenKind::End, {}, source.size()});
    return tokens;
}

} // namespace emberforge
