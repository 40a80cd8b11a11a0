// Turns a formula's tree into an expression, asking the caller what its names mean.
#pragma once

#include "core/script/expression.h"
#include "core/script/syntax.h"

namespace emberforge {

inline constexpr std::size_t maxFormulaOperations = 2000;

/// Given a name, or a call of something that is no built-in function.
using ResolveName = std::function<Result<Expression>(const Syntax&)>;

Result<Expression> bindFormula(const Syntax& syntax, const ResolveName& resolve);

} // namespace emberforge
