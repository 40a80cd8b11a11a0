// A table's draft with its layout understood: where the rows begin, which field each column fills, how numbers are
// spelt.
#pragma once

#include "core/exchange/import.h"

namespace emberforge {

struct SheetColumn {
    std::size_t position = 0;
    std::string heading;
    const Field* field = nullptr;
    /// Its heading has a percent sign, and its numbers go above 1.
    bool holdsPercentages = false;

    bool holdsNumbers() const { return field->kind == FieldKind::Number || field->kind == FieldKind::Chance; }
};

/// Points into its draft, and into the schema of the project that it was read for.
struct Sheet {
    const DraftRow* headings = nullptr;
    std::span<const DraftRow> body;
    /// The positions of the two columns that say which record a row is. At least one is there.
    std::optional<std::size_t> ids;
    std::optional<std::size_t> names;
    std::vector<SheetColumn> columns;
    DecimalMark mark = DecimalMark::Point;
};

/// Adds the columns that are new to the project, and any warnings.
Result<Sheet> readSheet(Imported& imported, const TableDraft& draft, const ImportChoices& choices);

/// "row 3, Damage: ...". `heading` may be empty.
Failure failureOf(const DraftRow& row, std::string_view heading, std::string_view message);
void warnOf(Imported& imported, const DraftRow& row, std::string message);

} // namespace emberforge
