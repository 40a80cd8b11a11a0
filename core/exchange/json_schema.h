// JSON Schemas of the exported data and of a project's YAML files, made from the field tables.
#pragma once

#include "core/exchange/export.h"

namespace emberforge {

/// data.schema.json, project.schema.json, and TABLE.schema.json for each table. They know the project's own columns.
Output schemaOutput(const Project& project);

} // namespace emberforge
