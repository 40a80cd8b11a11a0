#include "core/exchange/matching.h"

#include "core/model/record_fields.h"

namespace emberforge {

std::string looseKey(std::string_view text) {
    std::string key = lowered(text);
    std::erase_if(key, [](char c) { return !isLetter(c) && !isDigit(c) && static_cast<unsigned char>(c) < 0x80; });
    return key;
}

Result<Project> addRecordAs(Project project, const RecordKey& key, std::string_view name) {
    AddedRecord added = addRecord(std::move(project), key.table, key.id.text());
    Table& table = added.project.editTable(key.table);
    Value& fields = table.editFields(*table.indexOf(added.key.id));
    if (name.empty()) {
        fields.erase(fields::name.key);
    } else {
        fields.set(fields::name.key, Value(std::string(name)));
    }
    return renameRecord(std::move(added.project), added.key, key.id);
}

} // namespace emberforge
