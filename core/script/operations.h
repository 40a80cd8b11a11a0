// The operators and functions that every formula has.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace emberforge {

enum class Operation : std::uint8_t {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Power,
    Negate,
    Equal,
    Unequal,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    And,
    Or,
    Not,
    Floor,
    Ceil,
    Round,
    Abs,
    Min,
    Max,
    Clamp,
    If,
    Pick,
    Roll,
    Best,
    /// Reads something that only a fight knows. It stays the last.
    Read,
};

struct Function {
    std::string_view name;
    Operation operation;
    std::size_t fewestArguments;
    std::size_t mostArguments;
    std::string_view usage;
    std::string_view help;
};

std::span<const Function> functions();

} // namespace emberforge
