// Finds the records that were given another id between two versions of a project.
#pragma once

#include "core/model/project.h"

namespace emberforge {

/// Makes in `base` and `other` each renaming that turned `base` into `renamed`, so that a merge of the three takes it
/// for one record, and not for one removed and one added.
void followRenamings(const Project& renamed, Project& base, Project& other);

} // namespace emberforge
