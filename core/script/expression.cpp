#include "core/script/expression.h"

#include "core/script/node.h"

#include <algorithm>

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

Expression::Expression(Variable variable) : node_(std::make_shared<const Node>(Node{.variable = variable})) {}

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
        return evaluate(node, noFight);
    }
    for (const Expression& operand : node.operands) {
        node.size += operand.size();
    }
    Expression result;
    result.node_ = std::make_shared<const Node>(std::move(node));
    return result;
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

Number Expression::evaluate(const Node& node, Environment& environment) {
    if (--environment.fuel < 0) {
        return Number::faulty(NumberFault::TooDeep);
    }
    if (node.operation == Operation::Read) {
        return environment.read(node.variable);
    }
    // Most operands are constants or variables, which need no call of their own.
    const auto valueOf = [&](const Expression& operand) {
        const Node* inner = operand.node_.get();
        return inner == nullptr                      ? operand.constant_
               : inner->operation == Operation::Read ? environment.read(inner->variable)
                                                     : evaluate(*inner, environment);
    };
    const std::vector<Expression>& operands = node.operands;
    Number result = valueOf(operands[0]);
    if (result.isFault()) {
        return result;
    }
    switch (node.operation) {
    case Operation::If:
    case Operation::Pick:
        return valueOf(chosen(node.operation, operands, result));
    case Operation::And:
    case Operation::Or:
        if (result.holds() == (node.operation == Operation::And)) {
            result = valueOf(operands[1]);
        }
        return result.isFault() ? result : truth(result.holds());
    case Operation::Best: {
        std::int64_t triesLeft = operands[1].isConstant() ? 0 : result.floor() - 1;
        for (result = valueOf(operands[1]); triesLeft > 0 && !result.isFault(); --triesLeft) {
            const Number again = valueOf(operands[1]);
            result = again.isFault() ? again : std::max(result, again);
        }
        return result;
    }
    default:
        break;
    }
    if (operands.size() == 1) {
        return unary(node.operation, result);
    }
    for (std::size_t i = 1; i < operands.size(); ++i) {
        const Number operand = valueOf(operands[i]);
        result = operand.isFault() ? operand : binary(node.operation, result, operand, environment);
        if (result.isFault()) {
            break;
        }
    }
    return result;
}

} // namespace emberforge
