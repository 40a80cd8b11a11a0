// Adding, renaming, deleting and duplicating records of any table, each as one undo step.
#pragma once

#include "core/model/project.h"

class QWidget;

namespace emberforge {

class Document;

/// Appends a record with a placeholder for a name, and selects it. Not for maps or stamps.
/// By default it is based on the table's usual template.
RecordKey addNewRecord(Document& document, TableKind table, const std::optional<Id>& base = {});
/// Opens a dialog for the name and the id, and returns. Every reference follows.
void promptRename(Document& document, const RecordKey& record, QWidget* parent);
/// Records that nothing uses go at once, but for maps. Otherwise it opens a dialog that lists the uses, and returns.
void confirmAndDelete(Document& document, const std::vector<RecordKey>& records, QWidget* parent);
/// Selects the copies.
void duplicateRecords(Document& document, const std::vector<RecordKey>& records);

} // namespace emberforge
