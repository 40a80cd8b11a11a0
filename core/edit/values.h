// Changes to fields and to lists of steps.
//
// Every edit takes a project and gives back a new one. Pass the project with std::move where the old one is not
// needed, and a run of edits copies nothing twice. A path that names nothing leaves the project as it is.
#pragma once

#include "core/model/owner.h"

namespace emberforge {

/// Writes the value without judging it; see setTyped. A value that the field would have anyway is not written.
Project setValue(Project project, const Path& field, Value value);
/// Back to the inherited value or the default. Also removes a key that no field has.
Project clearValue(Project project, const Path& field);
/// Keeps the value and its place under another key, if that one is not written yet.
Project renameKey(Project project, const Path& field, std::string_view newKey);

/// The value of a References field.
Value listOf(const std::vector<Id>& ids);

/// A step of this kind, whose required fields hold their defaults or the first record that fits.
Value newStep(const Project& project, const StepKind& kind);
/// An index past the end appends.
Project insertStep(Project project, const Path& list, std::size_t index, Value step);
Project removeStep(Project project, const Path& step);
Project removeSteps(Project project, const Path& list, const std::vector<std::size_t>& indices);
/// `list` and `index` are as they are before the move. A step cannot move into itself.
Project moveStep(Project project, const Path& step, const Path& list, std::size_t index);

} // namespace emberforge
