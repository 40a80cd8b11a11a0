// Joins two projects that came from one: the editor's unsaved version and what is now on disk.
#pragma once

#include "core/model/project.h"

namespace emberforge {

enum class Favour : bool { Mine, Theirs };

struct Merged {
    Project project;
    /// What both changed in different ways: a field, a record, a map's rows or entities, or a file.
    std::vector<Path> conflicts;
};

/// By record and by field; maps by cell and by entity, tactics by line. `favour` settles the conflicts.
Merged merge(const Project& base, const Project& mine, const Project& theirs, Favour favour);

} // namespace emberforge
