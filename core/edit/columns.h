// The project's own columns. Each is an entry of project/columns, and goes by its position there.
#pragma once

#include "core/model/references.h"

namespace emberforge {

/// `column` holds the fields of fields::column. Fails if the key is taken or cannot be one.
Result<Project> addColumn(Project project, Value column);
/// Changes its key in every record, entity and formula.
Result<Project> renameColumn(Project project, std::size_t column, const Id& key);
/// Takes its values with it; formulas that name it read 0.
Project removeColumn(Project project, std::size_t column);
std::optional<std::size_t> findColumn(const Project& project, TableKind table, std::string_view key);
Path columnPath(std::size_t column);
Referent referentOfColumn(const Project& project, std::size_t column);

} // namespace emberforge
