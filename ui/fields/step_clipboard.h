// Effects and other steps on the clipboard, as the YAML that a project's files and a CSV export have.
#pragma once

#include "core/model/field.h"
#include "core/model/value.h"

#include <QString>

namespace emberforge {

/// None unless it is a list of steps of this family.
std::optional<Value> stepsFromText(const QString& text, StepFamily family);

void copySteps(Value::List steps);
/// Empty unless the clipboard holds steps that a list of this family can take.
Value::List copiedSteps(StepFamily family);

} // namespace emberforge
