// Makes a spreadsheet's rows into records: a row updates the record with its id or name, or adds one.
#pragma once

#include "core/exchange/import.h"

namespace emberforge {

/// The position among the draft's rows of the one with the headings. Those before it are titles.
std::size_t headingRowOf(const Project& project, const TableDraft& draft, TableKind table);
std::vector<Mapping> mapColumns(const Project& project, const TableDraft& draft, const ImportChoices& choices);
/// Adds a column to the project for each that is mapped as new, which is then mapped to it.
Result<void> addNewColumns(Imported& imported, const TableDraft& draft, TableKind table, std::vector<Mapping>& columns);
Result<Imported> importTable(const Project& project, const TableDraft& draft, const ImportChoices& choices);

} // namespace emberforge
