// A table as Markdown, for a wiki or a design document.
#pragma once

#include "core/model/project.h"

namespace emberforge {

/// With formulas worked out, records by their names, and only the columns that some record sets.
std::string writeMarkdown(const Project& project, TableKind table);

} // namespace emberforge
