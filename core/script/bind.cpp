#include "core/script/bind.h"

namespace emberforge {

Result<Expression> bindFormula(const Syntax& syntax, const ResolveName& resolve) {
    if (syntax.kind == Syntax::Kind::Literal) {
        return Expression(syntax.literal);
    }
    Operation operation = syntax.operation;
    if (syntax.kind != Syntax::Kind::Operator) {
        const std::span<const Function> all = functions();
        const auto function = syntax.kind == Syntax::Kind::Call && syntax.words.size() == 1
                                  ? std::ranges::find(all, syntax.words[0].text, &Function::name)
                                  : all.end();
        if (function == all.end()) {
            return resolve(syntax);
        }
        if (syntax.operands.size() < function->fewestArguments || syntax.operands.size() > function->mostArguments) {
            return failure("{} has the wrong number of values; write {}", function->name, function->usage);
        }
        operation = function->operation;
    }
    std::vector<Expression> operands;
    operands.reserve(syntax.operands.size());
    for (const Syntax& operand : syntax.operands) {
        Result<Expression> bound = bindFormula(operand, resolve);
        if (!bound) {
            return bound;
        }
        operands.push_back(std::move(*bound));
    }
    Expression result = Expression::apply(operation, std::move(operands));
    if (result.size() > maxFormulaOperations) {
        return failure("with what it names, this formula has over {} operations; simplify it", maxFormulaOperations);
    }
    return result;
}

} // namespace emberforge
