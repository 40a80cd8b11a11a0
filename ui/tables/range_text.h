// A range of cells as the tab-separated text that spreadsheets exchange.
#pragma once

#include <QStringList>

namespace emberforge {

using CellRows = QList<QStringList>;

/// Quotes what holds a tab, a line break or a quote. Text that a spreadsheet would take for a formula gets an
/// apostrophe in front.
QString toTabSeparated(const CellRows& rows);
/// Undoes all of that, and takes any kind of line end.
CellRows fromTabSeparated(const QString& text);

} // namespace emberforge
