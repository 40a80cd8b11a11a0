#include "core/edit/renamings.h"

#include "core/edit/records.h"
#include "core/model/record_fields.h"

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

} // namespace

void followRenamings(const Project& renamed, Project& base, Project& other) {
    // Each renaming walks the whole project, and a table that was replaced wholesale holds none.
    constexpr std::size_t most = 20;
    for (const TableKind table : allTables) {
        const std::vector<Record> gone = onlyIn(base.table(table), renamed.table(table));
        const std::vector<Record> come = onlyIn(renamed.table(table), base.table(table));
        for (const Record& old : gone | std::views::take(most)) {
            const auto now = std::ranges::find_if(come, [&](const Record& record) {
                return base.table(table).find(record.id) == nullptr &&
                       withoutName(record.fields) == withoutName(old.fields);
            });
            if (now == come.end() || other.table(table).find(old.id) == nullptr) {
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
