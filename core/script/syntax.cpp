#include "core/script/syntax.h"

#include "core/base/text.h"

#include <array>

namespace emberforge {

namespace {

enum Precedence : int { Lowest, Either, Both, Negation, Comparison, Sum, Product, Sign, Exponent };

struct Infix {
    std::string_view spelling;
    Operation operation;
    Precedence precedence;
};

constexpr auto infixes = std::to_array<Infix>({
    {"or", Operation::Or, Either},
    {"and", Operation::And, Both},
    {"=", Operation::Equal, Comparison},
    {"==", Operation::Equal, Comparison},
    {"<>", Operation::Unequal, Comparison},
    {"!=", Operation::Unequal, Comparison},
    {"<", Operation::Less, Comparison},
    {"<=", Operation::LessOrEqual, Comparison},
    {">", Operation::Greater, Comparison},
    {">=", Operation::GreaterOrEqual, Comparison},
    {"+", Operation::Add, Sum},
    {"-", Operation::Subtract, Sum},
    {"*", Operation::Multiply, Product},
    {"/", Operation::Divide, Product},
    {"mod", Operation::Modulo, Product},
    {"^", Operation::Power, Exponent},
});

const Infix* infixOf(const Token& token) {
    const auto* found = std::ranges::find_if(infixes, [&](const Infix& infix) { return token.is(infix.spelling); });
    return found == infixes.end() ? nullptr : found;
}

Syntax applied(Operation operation, Syntax operand) {
    Syntax result{.kind = Syntax::Kind::Operator, .operation = operation};
    result.operands.push_back(std::move(operand));
    return result;
}

std::string tooLong() {
    return fmt::format("a formula has at most {} characters; split it up", maxFormulaLength);
}

Failure problemAt(const Token& token, std::string message) {
    return Failure(Problem{.message = std::move(message), .place = {.column = static_cast<int>(token.offset) + 1}});
}

class Parser {
public:
    Parser(std::span<const Token> tokens, std::size_t& position)
        : tokens_(tokens), position_(position), start_(position) {}

    Result<Syntax> whole() { return expression(Lowest, 0); }

private:
    const Token& next() const { return tokens_[position_]; }

    bool accept(std::string_view spelling) {
        const bool found = next().is(spelling);
        position_ += found ? 1 : 0;
        return found;
    }

    Failure problemHere(std::string message) const { return problemAt(next(), std::move(message)); }
    Failure expected(std::string_view what) const { return expectedAt(next(), what); }

    /// Takes the operators that bind more tightly than `floor`.
    Result<Syntax> expression(int floor, int depth) {
        if (depth > maxFormulaDepth) {
            return problemHere(fmt::format("a formula nests at most {} deep; split it over columns", maxFormulaDepth));
        }
        if (next().offset - tokens_[start_].offset > maxFormulaLength) {
            return problemHere(tooLong());
        }
        Result<Syntax> left = operand(depth);
        bool compared = false;
        for (const Infix* infix = nullptr; left && (infix = infixOf(next())) != nullptr && infix->precedence > floor;) {
            if (std::exchange(compared, infix->precedence == Comparison) && compared) {
                return problemHere("comparisons do not chain; write a < b AND b < c");
            }
            ++position_;
            // 2 ^ 3 ^ 2 groups to the right, and everything else to the left.
            Result<Syntax> right = expression(infix->precedence == Exponent ? Sign : infix->precedence, depth + 1);
            if (!right) {
                return right;
            }
            left = applied(infix->operation, std::move(*left));
            left->operands.push_back(std::move(*right));
        }
        return left;
    }

    Result<Syntax> prefixed(Operation operation, Precedence precedence, int depth) {
        Result<Syntax> inner = expression(precedence, depth + 1);
        return inner ? applied(operation, std::move(*inner)) : std::move(inner);
    }

    Result<Syntax> operand(int depth) {
        if (accept("-")) {
            return prefixed(Operation::Negate, Sign, depth);
        }
        if (accept("not")) {
            return prefixed(Operation::Not, Negation, depth);
        }
        if (accept("(")) {
            Result<Syntax> inner = expression(Lowest, depth + 1);
            return !inner || accept(")") ? std::move(inner) : expected("')'");
        }
        if (next().is("true") || next().is("false")) {
            return Syntax{.literal = tokens_[position_++].is("true") ? 1 : 0};
        }
        if (next().kind == TokenKind::Number) {
            return number();
        }
        return next().kind == TokenKind::Word && infixOf(next()) == nullptr ? nameOrCall(depth)
                                                                            : expected("a number or a name");
    }

    Result<Syntax> number() {
        const std::optional<Number> value = Number::fromDecimal(next().text);
        if (!value) {
            return problemHere(fmt::format("'{}' has more than one decimal point", next().text));
        }
        ++position_;
        return Syntax{.literal = accept("%") ? *value / 100 : *value};
    }

    Result<Syntax> nameOrCall(int depth) {
        Syntax result{.kind = Syntax::Kind::Name};
        do {
            if (next().kind != TokenKind::Word) {
                return expected("a name");
            }
            result.words.push_back({lowered(next().text), next().offset});
            ++position_;
        } while (accept("."));
        result.kind = accept("(") ? Syntax::Kind::Call : Syntax::Kind::Name;
        while (result.kind == Syntax::Kind::Call && !accept(")")) {
            if (!result.operands.empty() && !accept(",") && !accept(";")) {
                return expected("',' or ')'");
            }
            Result<Syntax> argument = expression(Lowest, depth + 1);
            if (!argument) {
                return argument;
            }
            result.operands.push_back(std::move(*argument));
        }
        result.end = tokens_[position_ - 1].offset + tokens_[position_ - 1].text.size();
        return result;
    }

    std::span<const Token> tokens_;
    std::size_t& position_;
    std::size_t start_;
};

} // namespace

std::string Syntax::name() const {
    std::string text;
    for (const Word& word : words) {
        text += text.empty() ? word.text : "." + word.text;
    }
    return text;
}

Result<Syntax> parseFormula(std::string_view source) {
    if (source.size() > maxFormulaLength) {
        return failure("{}", tooLong());
    }
    std::vector<Token> tokens = tokenize(source);
    std::erase_if(tokens, [](const Token& token) { return token.kind == TokenKind::LineEnd; });
    std::size_t position = tokens.front().is("=") ? 1 : 0;
    Result<Syntax> result = parseExpression(tokens, position);
    return !result || tokens[position].kind == TokenKind::End
               ? std::move(result)
               : expectedAt(tokens[position], "an operator such as + or *");
}

Result<Syntax> parseExpression(std::span<const Token> tokens, std::size_t& position) {
    return Parser(tokens, position).whole();
}

Failure expectedAt(const Token& token, std::string_view what) {
    const std::string where = token.kind == TokenKind::End       ? "at the end"
                              : token.kind == TokenKind::LineEnd ? "at the end of the line"
                                                                 : fmt::format("before '{}'", token.text);
    return problemAt(token, fmt::format("expected {} {}", what, where));
}

std::optional<Number> parseLiteral(std::string_view source) {
    source = trimmed(source);
    if (!source.ends_with('%')) {
        return Number::fromDecimal(source);
    }
    const std::optional<Number> percent = Number::fromDecimal(trimmed(source.substr(0, source.size() - 1)));
    return percent ? std::optional(*percent / 100) : std::nullopt;
}

} // namespace emberforge
