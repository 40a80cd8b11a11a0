// Which records a table shows, and in what order.
#pragma once

#include "core/model/formulas.h"

#include <QString>

namespace emberforge {

struct RowOrder {
    /// Words that must all occur in a record's text, or a comparison such as tier >= 3.
    QString filter;
    /// The field to sort by; empty for the project's own order.
    std::string sortKey;
    bool descending = false;
    /// If set, it sorts by this in place of a field.
    std::function<std::optional<double>(const Id&)> sortValue{};
};

/// Positions in the table. Numbers sort before text, and blanks last in either direction.
std::vector<std::size_t> orderedRows(Formulas& formulas, TableKind table, const RowOrder& order);

} // namespace emberforge
