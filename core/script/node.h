// One operation of an Expression, and what it gives for its operands. Only for this folder.
#pragma once

#include "core/script/expression.h"

#include <algorithm>

namespace emberforge {

struct Expression::Node {
    Operation operation = Operation::Read;
    Variable variable{};
    std::vector<Expression> operands{};
    std::size_t size = 1;
};

namespace node {

inline Number truth(bool holds) {
    return holds ? 1 : 0;
}

constexpr bool isUnary(Operation operation) {
    using enum Operation;
    return operation == Negate || operation == Not || operation == Floor || operation == Ceil || operation == Round ||
           operation == Abs;
}

[[gnu::always_inline]] inline Number unary(Operation operation, Number x) {
    switch (operation) {
    case Operation::Negate:
        return -x;
    case Operation::Not:
        return truth(!x.holds());
    case Operation::Floor:
        return x.floor();
    case Operation::Ceil:
        return x.isWhole() ? x : x.floor() + 1;
    case Operation::Round: {
        const Number half = Number::fraction(1, 2);
        const Number rest = x - x.floor();
        return rest > half || (rest == half && x > 0) ? x.floor() + 1 : x.floor();
    }
    default:
        return x < 0 ? -x : x;
    }
}

/// At least 1, or a fault.
inline Number optionsOfRoll(Number low, Number high) {
    const Number count = Number(high.floor()) - low.floor() + 1;
    return count.isFault() ? count : std::max<std::int64_t>(count.floor(), 1);
}

inline Number rolled(Number low, Number high, Environment& environment) {
    const Number count = optionsOfRoll(low, high);
    return count.isFault()
               ? count
               : low.floor() + static_cast<std::int64_t>(environment.roll(static_cast<std::uint64_t>(count.floor())));
}

[[gnu::always_inline]] inline Number binary(Operation operation, Number a, Number b, Environment& environment) {
    switch (operation) {
    case Operation::Add:
        return a + b;
    case Operation::Subtract:
        return a - b;
    case Operation::Multiply:
        return a * b;
    case Operation::Divide:
        return a / b;
    case Operation::Modulo: {
        const Number quotient = a / b;
        return quotient.isFault() ? quotient : a - b * quotient.floor();
    }
    case Operation::Power:
        return a.power(b);
    case Operation::Equal:
        return truth(a == b);
    case Operation::Unequal:
        return truth(a != b);
    case Operation::Less:
        return truth(a < b);
    case Operation::LessOrEqual:
        return truth(a <= b);
    case Operation::Greater:
        return truth(a > b);
    case Operation::GreaterOrEqual:
        return truth(a >= b);
    case Operation::Min:
        return std::min(a, b);
    case Operation::Max:
        return std::max(a, b);
    default:
        return rolled(a, b, environment);
    }
}

inline const Expression& chosen(Operation operation, const std::vector<Expression>& operands, Number selector) {
    if (operation == Operation::If) {
        return operands[selector.holds() ? 1 : 2];
    }
    return operands[1 +
                    static_cast<std::size_t>(std::clamp<std::int64_t>(selector.floor(), 0, std::ssize(operands) - 2))];
}

} // namespace node
} // namespace emberforge
