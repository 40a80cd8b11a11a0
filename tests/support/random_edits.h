// Edits of every kind, chosen by dice, for property tests.
#pragma once

#include "core/base/dice.h"
#include "core/model/project.h"

namespace emberforge::test {

/// Text that YAML, a spreadsheet or a label might take for something else.
std::span<const std::string_view> awkwardNames();
/// The project as it is if the chosen edit is refused.
Project randomEdit(const Project& project, Dice& dice);

} // namespace emberforge::test
