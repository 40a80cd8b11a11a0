// What is typed or picked in an editor, applied to several records at once: to all of them, or to none.
#pragma once

#include "core/edit/typed.h"

namespace emberforge {

/// Sets each field to the text, or adjusts it where the text is a change such as +10%. A value that one of the fields
/// inherits from another is adjusted once.
Result<Project> enterTyped(const Project& project, std::span<const Path> fields, std::string_view typed,
                           DecimalMark mark = DecimalMark::Point);
/// Adds a record to each of these References fields, or takes it out, and leaves their other entries alone.
Project setListed(Project project, std::span<const Path> fields, const Id& record, bool listed);
/// Gives each of `fields` the value of `source`.
Result<Project> fillFrom(Project project, const Path& source, std::span<const Path> fields);

} // namespace emberforge
