#include "core/edit/templates.h"

#include "core/model/record_fields.h"

#include <map>

namespace emberforge {

std::optional<Id> usualTemplate(const Project& project, TableKind table) {
    std::map<Id, std::size_t> heirs;
    std::size_t count = 0;
    for (const Record& record : project.table(table).records()) {
        if (const RecordView own(record.fields); !own.flag(fields::isTemplate)) {
            ++heirs[own.id(fields::inherits)];
            ++count;
        }
    }
    for (const auto& [id, heirCount] : heirs) {
        if (2 * heirCount > count) {
            const std::optional<RecordView> parent = RecordView::find(project, {table, id});
            return parent && parent->flag(fields::isTemplate) ? std::optional(id) : std::nullopt;
        }
    }
    return std::nullopt;
}

Value usualFields(const Project& project, TableKind table) {
    const std::optional<Id> usual = usualTemplate(project, table);
    return usual ? basedOn(*usual) : Value();
}

Value basedOn(const Id& record) {
    return Value(Value::Members{{std::string(fields::inherits.key), Value(record.text())}});
}

RecordKey sourceOfValue(const Project& project, const Owner& owner, const Field& field) {
    const TableKind table = owner.view.table().value_or(TableKind{});
    Id source = owner.kind != nullptr ? owner.view.recordId() : owner.view.id(fields::inherits);
    for (std::size_t depth = 0; depth < RecordView::maxAncestors; ++depth) {
        const std::optional<RecordView> record = RecordView::find(project, {table, source});
        if (!record || record->origin(field) != Origin::Inherited) {
            break;
        }
        source = record->id(fields::inherits);
    }
    return {table, source};
}

} // namespace emberforge
