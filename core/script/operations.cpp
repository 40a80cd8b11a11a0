#include "core/script/operations.h"

#include <array>

namespace emberforge {

std::span<const Function> functions() {
    constexpr std::size_t many = 100;
    static constexpr auto all = std::to_array<Function>({
        {"floor", Operation::Floor, 1, 1, "floor(x)", "Rounds down."},
        {"ceil", Operation::Ceil, 1, 1, "ceil(x)", "Rounds up."},
        {"round", Operation::Round, 1, 1, "round(x)",
         "Rounds to the nearest whole number; a half goes away from zero."},
        {"abs", Operation::Abs, 1, 1, "abs(x)", "Drops the sign."},
        {"min", Operation::Min, 2, many, "min(a, b, ...)", "The smallest."},
        {"max", Operation::Max, 2, many, "max(a, b, ...)", "The largest."},
        {"clamp", Operation::Clamp, 3, 3, "clamp(x, low, high)", "x, kept between low and high."},
        {"if", Operation::If, 3, 3, "if(condition, a, b)", "a if the condition holds, else b."},
        {"pick", Operation::Pick, 2, many, "pick(n, a, b, ...)",
         "a if n is 0, b if it is 1, and so on; the last past the end."},
        {"roll", Operation::Roll, 2, 2, "roll(low, high)", "An even roll of a whole number, both ends included."},
        {"best", Operation::Best, 2, 2, "best(n, x)", "Works x out n times, dice and all, and keeps the highest."},
    });
    return all;
}

} // namespace emberforge
