#include "core/base/dice.h"

namespace emberforge {

std::uint64_t SeededDice::choose(const Weights& weights) {
    // Lemire's method: the top half of a product is even once the few low products that would bias it are redrawn.
    __extension__ using Wide = unsigned __int128;
    const std::uint64_t total = weights.total();
    Wide product = Wide{generator_()} * total;
    while (static_cast<std::uint64_t>(product) < total && static_cast<std::uint64_t>(product) < (0 - total) % total) {
        product = Wide{generator_()} * total;
    }
    const auto roll = static_cast<std::uint64_t>(product >> 64U);
    if (roll < weights.first) {
        return 0;
    }
    return weights.count == 2 ? 1 : 1 + (roll - weights.first) / weights.other;
}

} // namespace emberforge
