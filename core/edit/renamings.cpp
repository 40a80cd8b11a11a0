#include "core/edit/renamings.h"

#include "core/edit/records.h"
#include "core/model/record_fields.h"
#include "core/model/references.h"

namespace emberforge {

namespace {

std::vector<Record> onlyIn(const Table& table, const Table& other) {
    std::vector<Record> records;
    std::ranges::copy_if(table.records(), std::back_inserter(records),
                         [&](const Record& record) { return other.find(record.id) == nullptr; });
    return records;
}

Value withoutName(Value record) {
    record.erase(fields::name.key);
    return record;
}

/// It has kept its name, or everything else, and what used the one now uses the other.
bool wasRenamed(const Project& base, TableKind table, const Record& old, const Project& renamed, const Record& now) {
    if (RecordView(base, table, old).name() != RecordView(renamed, table, now).name() &&
        withoutName(old.fields) != withoutName(now.fields)) {
        return false;
    }
    const std::vector<Use> uses = usesOf(base, {table, old.id});
    return uses.empty() || std::ranges::count(usesOf(renamed, {table, now.id}), uses.front().path, &Use::path) > 0;
}

} // namespace

void followRenamings(const Project& renamed, Project& base, Project& other) {
    // Each renaming walks the whole project, and a table that was replaced wholesale holds none.
    constexpr std::size_t most = 20;
    for (const TableKind table : allTables) {
        const std::vector<Record> gone = onlyIn(base.table(table), renamed.table(table));
        const std::vector<Record> come = onlyIn(renamed.table(table), base.table(table));
        for (const Record& old : gone | std::views::take(most)) {
            const auto candidates = come | std::views::take(most);
            const auto now = std::ranges::find_if(candidates, [&](const Record& record) {
                return base.table(table).find(record.id) == nullptr && wasRenamed(base, table, old, renamed, record);
            });
            if (now == candidates.end() || other.table(table).find(old.id) == nullptr) {
                continue;
            }
            Result<Project> newBase = renameRecord(base, {table, old.id}, now->id);
            Result<Project> newOther = renameRecord(other, {table, old.id}, now->id);
            if (newBase && newOther) {
                base = std::move(*newBase);
                other = std::move(*newOther);
            }
        }
    }
}

} // namespace emberforge
