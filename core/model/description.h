// Says in words what an ability, status or step does. It is made from the data, so it cannot go stale.
#pragma once

#include "core/model/owner.h"

namespace emberforge {

/// A few sentences for a record of abilities or statuses; empty for any other.
std::string describeRecord(const Project& project, const RecordView& record);
/// One clause, with the steps inside it: "push the target 2 cells".
std::string describeStep(const Project& project, StepFamily family, const Value& step);
/// A field's value for people: records by their names, choices as words, steps as their clauses.
std::string describeValue(const Project& project, const RecordView& view, const Field& field);
/// round_end gives "Round end".
std::string choiceLabel(std::string_view choice);

} // namespace emberforge
