#include "core/script/expression.h"

#include "core/script/node.h"

#include <algorithm>
#include <array>

namespace emberforge {

namespace {

using namespace node;

/// Folding runs the evaluator on constants, which read nothing and roll nothing.
class NoFight final : public Environment {
public:
    Number read(Variable /*variable*/) override { return {}; }
    std::uint64_t roll(std::uint64_t /*count*/) override { return 0; }
};

/// Whether it may leave an operand alone, so that a fault there does no harm.
bool isLazy(Operation operation) {
    return operation == Operation::If || operation == Operation::Pick || operation == Operation::And ||
           operation == Operation::Or;
}

} // namespace

Expression::Expression(Variable variable) : Expression(Node{.variable = variable}) {}

Expression::Expression(Node node) : node_(std::make_shared<const Node>(std::move(node))) {
    static constexpr auto evaluators = []<std::size_t... operations>(std::index_sequence<operations...>) {
        return std::array{&evaluateAs<static_cast<Operation>(operations)>...};
    }(std::make_index_sequence<static_cast<std::size_t>(Operation::Read) + 1>());
    evaluator_ = evaluators[static_cast<std::size_t>(node_->operation)];
}

Expression Expression::apply(Operation operation, std::vector<Expression> operands) {
    if (operation == Operation::Clamp) {
        return apply(Operation::Min, {apply(Operation::Max, {operands[0], operands[1]}), operands[2]});
    }
    const auto isFault = [](const Expression& operand) { return operand.isConstant() && operand.constant_.isFault(); };
    const auto strictEnd = isLazy(operation) ? operands.begin() + 1 : operands.end();
    if (const auto fault = std::find_if(operands.begin(), strictEnd, isFault); fault != strictEnd) {
        return *fault;
    }
    if ((operation == Operation::Divide || operation == Operation::Modulo) && operands[1].isConstant() &&
        operands[1].constant_ == 0) {
        return Number::faulty(NumberFault::DivisionByZero);
    }
    if ((operation == Operation::If || operation == Operation::Pick) && operands[0].isConstant()) {
        return chosen(operation, operands, operands[0].constant_);
    }
    Node node{.operation = operation, .operands = std::move(operands)};
    if (operation != Operation::Roll && std::ranges::all_of(node.operands, &Expression::isConstant)) {
        NoFight noFight;
        noFight.fuel = 1000;
        return Expression(std::move(node)).evaluate(noFight);
    }
    for (const Expression& operand : node.operands) {
        node.size += operand.size();
    }
    return Expression(std::move(node));
}

std::size_t Expression::size() const {
    return node_ ? node_->size : 0;
}

bool Expression::reads(const std::function<bool(Variable)>& matches) const {
    if (!node_) {
        return false;
    }
    return node_->operation == Operation::Read ? matches(node_->variable)
                                               : std::ranges::any_of(node_->operands, [&](const Expression& operand) {
                                                     return operand.reads(matches);
                                                 });
}

bool Expression::rolls() const {
    return node_ && (node_->operation == Operation::Roll || std::ranges::any_of(node_->operands, &Expression::rolls));
}

template <Operation operation>
Number Expression::evaluateAs(const Node& node, Environment& environment) {
    if (--environment.fuel < 0) {
        return Number::faulty(NumberFault::TooDeep);
    }
    if (operation == Operation::Read) {
        return environment.read(node.variable);
    }
    const std::vector<Expression>& operands = node.operands;
    Number result = operands[0].evaluate(environment);
    if (result.isFault()) {
        return result;
    }
    switch (operation) {
    case Operation::If:
    case Operation::Pick:
        return chosen(operation, operands, result).evaluate(environment);
    case Operation::And:
    case Operation::Or:
        if (result.holds() == (operation == Operation::And)) {
            result = operands[1].evaluate(environment);
        }
        return result.isFault() ? result : truth(result.holds());
    case Operation::Best: {
        std::int64_t triesLeft = operands[1].isConstant() ? 0 : result.floor() - 1;
        for (result = operands[1].evaluate(environment); triesLeft > 0 && !result.isFault(); --triesLeft) {
            const Number again = operands[1].evaluate(environment);
            result = again.isFault() ? again : std::max(result, again);
        }
        return result;
    }
    default:
        break;
    }
    if (isUnary(operation)) {
        return unary(operation, result);
    }
    for (auto next = operands.begin() + 1; next != operands.end() && !result.isFault(); ++next) {
        const Number operand = next->evaluate(environment);
        result = operand.isFault() ? operand : binary(operation, result, operand, environment);
    }
    return result;
}

} // namespace emberforge
