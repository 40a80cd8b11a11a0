// A formula ready to be worked out: its names resolved, and whatever is constant folded.
#pragma once

#include "core/base/spread.h"
#include "core/script/operations.h"

#include <functional>
#include <memory>
#include <vector>

namespace emberforge {

/// Something that a fight knows. The three numbers mean nothing here; the Environment gives them their sense.
struct Variable {
    std::uint8_t term = 0;
    std::uint8_t subject = 0;
    std::uint32_t index = 0;
};

class Environment {
public:
    virtual ~Environment() = default;
    virtual Number read(Variable variable) = 0;
    /// All that read() could give.
    virtual Spread spreadOf(Variable variable) { return {{read(variable)}}; }
    /// One of 0 to count - 1, evenly.
    virtual std::uint64_t roll(std::uint64_t count) = 0;

    /// Operations left before a result becomes a fault. It stops formulas that read or repeat each other without end.
    int fuel = 0;
};

class Expression {
public:
    Expression() = default;
    Expression(Number constant) : constant_(constant.inLowestTerms()) {}
    explicit Expression(Variable variable);
    /// Folds to a constant where it can.
    static Expression apply(Operation operation, std::vector<Expression> operands);

    bool isConstant() const { return !node_; }
    /// Only if isConstant().
    Number constant() const { return constant_; }
    bool reads(const std::function<bool(Variable)>& matches) const;
    /// Whether it holds dice of its own. What it reads may hold more.
    bool rolls() const;
    /// How many operations it holds, counting a shared one each time it is used.
    std::size_t size() const;

    Number evaluate(Environment& environment) const { return node_ ? evaluator_(*node_, environment) : constant_; }
    /// All that evaluate() could give. It rolls nothing.
    Spread spread(Environment& environment) const;

private:
    struct Node;
    using Evaluator = Number (*)(const Node&, Environment&);

    explicit Expression(Node node);
    /// One for each operation, so that none has to find out what it is each time it runs.
    template <Operation operation>
    static Number evaluateAs(const Node& node, Environment& environment);

    Number constant_;
    std::shared_ptr<const Node> node_;
    Evaluator evaluator_ = nullptr;
};

} // namespace emberforge
