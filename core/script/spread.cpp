// Expression::spread. Each die is rolled apart from every other, so an operation's spread follows from its operands'.
#include "core/script/node.h"

#include <bit>

namespace emberforge {

namespace {

using namespace node;

constexpr std::size_t mostPairs = 1 << 18;

/// Adds up the chances of equal values.
class Gathering {
public:
    explicit Gathering(std::size_t expected) : slots_(std::bit_ceil(4 * expected)) {}

    void add(Number value, double chance) {
        value = value.inLowestTerms();
        std::uint32_t& slot = slotOf(value);
        if (slot != 0) {
            spread_[slot - 1].chance += chance;
            return;
        }
        spread_.push_back({value, chance});
        slot = static_cast<std::uint32_t>(spread_.size());
        if (2 * spread_.size() > slots_.size()) {
            slots_.assign(4 * slots_.size(), 0);
            for (std::uint32_t count = 1; count <= spread_.size(); ++count) {
                slotOf(spread_[count - 1].value) = count;
            }
        }
    }
    Spread take() { return std::move(spread_); }

private:
    std::uint32_t& slotOf(Number value) {
        // Stirred, since values that are all multiples of a large power of 2 share their low bits.
        const std::uint64_t hash = value.hash();
        std::size_t slot = (hash ^ (hash >> 32U)) * 0x9E3779B97F4A7C15U >> 32U;
        for (std::size_t stride = 1;; slot += stride++) {
            std::uint32_t& entry = slots_[slot & (slots_.size() - 1)];
            if (entry == 0 || spread_[entry - 1].value == value) {
                return entry;
            }
        }
    }

    Spread spread_;
    /// Positions in the spread, from 1.
    std::vector<std::uint32_t> slots_;
};

/// `follow` gives the spread for each value that is no fault.
template <typename Follow>
Spread mixed(const Spread& first, Follow follow) {
    Gathering all(first.size() + 1);
    std::size_t pairs = 0;
    for (const Share& share : first) {
        const Spread next = share.value.isFault() ? Spread{{share.value}} : follow(share.value);
        pairs += next.size();
        if (next.empty() || pairs > mostPairs) {
            return {};
        }
        for (const Share& then : next) {
            all.add(then.value, share.chance * then.chance);
        }
    }
    return all.take();
}

Spread evenly(Number low, Number high) {
    const Number count = optionsOfRoll(low, high);
    if (count.isFault()) {
        return {{count}};
    }
    Spread spread(count > static_cast<std::int64_t>(mostPairs) ? 0 : static_cast<std::size_t>(count.floor()));
    for (std::int64_t above = 0; Share & share : spread) {
        share = {low.floor() + above++, 1 / count.toDouble()};
    }
    return spread;
}

/// Whether its values are small whole numbers, each one more than the last, as a roll's are.
bool isRun(const Spread& spread) {
    constexpr std::int64_t small = 1LL << 40;
    return !spread.empty() && spread.front().value.isWhole() && spread.front().value > -small &&
           spread.front().value < small &&
           std::ranges::adjacent_find(
               spread, [](const Share& a, const Share& b) { return b.value != a.value + 1; }) == spread.end();
}

Spread sumOfRuns(const Spread& left, const Spread& right) {
    Spread sums(left.size() + right.size() - 1);
    for (std::int64_t value = left.front().value.floor() + right.front().value.floor(); Share & sum : sums) {
        sum = {value++, 0};
    }
    for (std::size_t a = 0; a < left.size(); ++a) {
        for (std::size_t b = 0; b < right.size(); ++b) {
            sums[a + b].chance += left[a].chance * right[b].chance;
        }
    }
    return sums;
}

Spread combined(Operation operation, const Spread& left, const Spread& right, Environment& environment) {
    if (operation == Operation::Roll) {
        return mixed(left, [&](Number low) { return mixed(right, [&](Number high) { return evenly(low, high); }); });
    }
    if (left.size() * right.size() > mostPairs) {
        return {};
    }
    if (operation == Operation::Add && isRun(left) && isRun(right)) {
        return sumOfRuns(left, right);
    }
    Gathering all(left.size() + right.size() + 1);
    for (const Share& a : left) {
        for (const Share& b : right) {
            const bool faulty = a.value.isFault() || b.value.isFault();
            all.add(faulty ? (a.value.isFault() ? a : b).value : binary(operation, a.value, b.value, environment),
                    a.chance * b.chance);
        }
    }
    return all.take();
}

Spread bestOf(Number tries, const Spread& one, Environment& environment) {
    constexpr std::int64_t mostTries = 100;
    Spread best = tries > mostTries ? Spread() : one;
    for (std::int64_t left = tries.floor() - 1; left > 0 && !best.empty(); --left) {
        best = combined(Operation::Max, best, one, environment);
    }
    return best;
}

} // namespace

Spread Expression::spread(Environment& environment) const {
    if (!node_) {
        return {{constant_}};
    }
    if (--environment.fuel < 0) {
        return {};
    }
    const Operation operation = node_->operation;
    if (operation == Operation::Read) {
        return environment.spreadOf(node_->variable);
    }
    const std::vector<Expression>& operands = node_->operands;
    Spread result = operands[0].spread(environment);
    switch (operation) {
    case Operation::If:
    case Operation::Pick:
        return mixed(result, [&](Number value) { return chosen(operation, operands, value).spread(environment); });
    case Operation::And:
    case Operation::Or:
        return mixed(result, [&](Number value) {
            const bool goesOn = value.holds() == (operation == Operation::And);
            return mixed(goesOn ? operands[1].spread(environment) : Spread{{value}},
                         [](Number last) { return Spread{{truth(last.holds())}}; });
        });
    case Operation::Best:
        return mixed(result, [&](Number tries) { return bestOf(tries, operands[1].spread(environment), environment); });
    default:
        break;
    }
    if (isUnary(operation)) {
        Gathering all(result.size() + 1);
        for (const Share& share : result) {
            all.add(share.value.isFault() ? share.value : unary(operation, share.value), share.chance);
        }
        return all.take();
    }
    for (std::size_t operand = 1; operand < operands.size(); ++operand) {
        result = combined(operation, result, operands[operand].spread(environment), environment);
    }
    return result;
}

} // namespace emberforge
