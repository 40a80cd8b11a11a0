// Tables as spreadsheets save them: with commas, semicolons or tabs between the cells.
#pragma once

#include "core/exchange/formats.h"

namespace emberforge {

Result<TableDraft> readCsv(const SourceFile& source);
/// An id and every field, under their keys. Importing it changes nothing.
std::string writeCsv(const Project& project, TableKind table);
std::string writeTsv(const Project& project, TableKind table);

} // namespace emberforge
