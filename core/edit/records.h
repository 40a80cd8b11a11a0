// Adding, copying, renaming and deleting records, with every reference kept whole.
#pragma once

#include "core/model/references.h"

namespace emberforge {

struct AddedRecord {
    Project project;
    RecordKey key;
};

/// An id made from `name` that the table does not have yet.
Id unusedId(const Project& project, TableKind table, std::string_view name);
/// "New weapon": what a record is called until the designer names it.
std::string placeholderName(TableKind table);
/// Appends a record with that name and `fields`. A terrain gets a glyph that is free, unless it brings one that is.
AddedRecord addRecord(Project project, TableKind table, std::string_view name, Value fields = {});
/// Puts the copy after its original, which must exist.
AddedRecord duplicateRecord(Project project, const RecordKey& original);
/// Changes the id, and all that refers to it.
Result<Project> renameRecord(Project project, const RecordKey& record, const Id& newId);
/// A record whose id was made from a placeholder or for a copy takes one from its name. Any other id stays.
AddedRecord settleId(Project project, const RecordKey& record);
/// Nothing is left dangling: see dropUses. The last map, and the last terrain, cannot be deleted.
Result<Project> removeRecord(Project project, const RecordKey& record);
/// All or none.
Result<Project> removeRecords(Project project, std::vector<RecordKey> records);

} // namespace emberforge
