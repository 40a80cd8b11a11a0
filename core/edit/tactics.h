// Writing, renaming and deleting a project's tactics.
#pragma once

#include "core/model/tactic_files.h"

namespace emberforge {

Id unusedTacticId(const Project& project, std::string_view name);
/// Makes the tactic if it is new. `source` has \n between its lines; a file that had \r\n keeps them.
Project writeTactic(Project project, const Id& tactic, std::string_view source);
/// The fields that name it follow.
Result<Project> renameTactic(Project project, const Id& tactic, const Id& newId);
/// The fields that name it are emptied.
Project removeTactic(Project project, const Id& tactic);

} // namespace emberforge
