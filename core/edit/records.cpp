#include "core/edit/records.h"

#include "core/edit/paint.h"
#include "core/edit/uses.h"
#include "core/edit/values.h"
#include "core/model/formula_names.h"
#include "core/model/map_view.h"
#include "core/model/project_fields.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {

/// Formulas spell ids as words, so an id cannot be one that they read otherwise.
bool isUsable(TableKind table, const Id& id) {
    const Result<Syntax> word = parseFormula(id.text());
    const bool hidden =
        table == TableKind::Formulas &&
        (std::ranges::find(functions(), id.text(), &Function::name) != functions().end() ||
         findTerm(id.text(), TermForm::Word) != nullptr || findTerm(id.text(), TermForm::Call) != nullptr);
    return id.isWellFormed() && word && word->isWord() && !meansNone(id.text()) && !hidden;
}

Glyph freeGlyph(const Project& project, const Value& fields) {
    const Legend legend(project);
    if (const auto own = RecordView(fields).glyph(fields::terrain::glyph); own && legend.find(*own) == nullptr) {
        return *own;
    }
    // A terrain with the glyph of an actor, weapon or object would take that thing's place in a map written as text.
    std::string candidates = ",;:=^%&*abdeghijklmnopqrtwxyz0123456789ACDEGHIJKLMNOPQRSTUVWXZ";
    for (const TableKind table : {TableKind::Actors, TableKind::Weapons, TableKind::Objects}) {
        for (const Record& record : project.table(table).records()) {
            if (const std::string_view glyph = RecordView(record.fields).text(fields::glyph); glyph.size() == 1) {
                std::erase(candidates, glyph.front());
            }
        }
    }
    for (const char candidate : candidates) {
        if (legend.find(static_cast<Glyph>(candidate)) == nullptr) {
            return static_cast<Glyph>(candidate);
        }
    }
    // From Latin Extended-A on, thousands of characters follow that print.
    std::uint16_t code = 0x100;
    while (legend.find(static_cast<Glyph>(code)) != nullptr) {
        ++code;
    }
    return static_cast<Glyph>(code);
}

AddedRecord insertRecord(Project project, TableKind table, std::size_t index, std::string_view name, Value fields) {
    const RecordKey key{table, unusedId(project, table, name)};
    if (table == TableKind::Terrain) {
        fields.set(fields::terrain::glyph.key, Value(toText(freeGlyph(project, fields))));
    }
    fields.erase(fields::name.key);
    Value::Members& members = fields.editMembers();
    members.insert(members.begin(), {std::string(fields::name.key), Value(std::string(name))});
    project.editTable(table).insert(index, {key.id, std::move(fields)});
    return {std::move(project), key};
}

/// Files come in the order of their names, so these tables keep it too.
void keepInFileOrder(Project& project, const RecordKey& key) {
    if (!infoOf(key.table).filePerRecord) {
        return;
    }
    Table& table = project.editTable(key.table);
    Record record = *table.find(key.id);
    table.remove(*table.indexOf(key.id));
    const auto earlier = std::ranges::count_if(table.records(), [&](const Record& other) { return other.id < key.id; });
    table.insert(static_cast<std::size_t>(earlier), std::move(record));
}

} // namespace

Id unusedId(const Project& project, TableKind table, std::string_view name) {
    const Id base = Id::fromName(Id::fromName(name).empty() ? infoOf(table).singular : name);
    return base.firstFree(
        [&](const Id& id) { return project.table(table).find(id) != nullptr || !isUsable(table, id); });
}

std::string placeholderName(TableKind table) {
    return fmt::format("New {}", infoOf(table).singular);
}

AddedRecord addRecord(Project project, TableKind table, std::string_view name, Value fields) {
    const std::size_t end = project.table(table).size();
    AddedRecord added = insertRecord(std::move(project), table, end, name, std::move(fields));
    keepInFileOrder(added.project, added.key);
    return added;
}

AddedRecord duplicateRecord(Project project, const RecordKey& original) {
    const std::size_t index = *project.table(original.table).indexOf(original.id);
    const std::string name = nameOf(project, original) + " copy";
    Value fields = project.table(original.table)[index].fields;
    AddedRecord added = insertRecord(std::move(project), original.table, index + 1, name, std::move(fields));
    keepInFileOrder(added.project, added.key);
    return added;
}

Result<Project> renameRecord(Project project, const RecordKey& record, const Id& newId) {
    const std::optional<std::size_t> index = project.table(record.table).indexOf(record.id);
    if (!index) {
        return noSuchRecord(project, record);
    }
    if (newId == record.id) {
        return project;
    }
    if (!isUsable(record.table, newId)) {
        return failure("'{}' cannot be an id; use a lower_snake_case word such as {}", newId.text(),
                       unusedId(project, record.table, newId.text()).text());
    }
    if (project.table(record.table).find(newId) != nullptr) {
        return failure("there is already a {} '{}'; choose another id", infoOf(record.table).singular, newId.text());
    }
    project = redirectUses(std::move(project), {record.table, record.id}, newId);
    project.editTable(record.table).rename(*index, newId);
    keepInFileOrder(project, {record.table, newId});
    return project;
}

AddedRecord settleId(Project project, const RecordKey& record) {
    const std::string_view id = record.id.text();
    const std::string_view stem = id.substr(0, id.find_last_not_of("_0123456789") + 1);
    const Id named = Id::fromName(nameOf(project, record));
    const bool isProvisional = stem == Id::fromName(placeholderName(record.table)).text() || stem.ends_with("_copy");
    if (!isProvisional || named.empty() || named == record.id) {
        return {std::move(project), record};
    }
    const RecordKey settled{record.table, unusedId(project, record.table, named.text())};
    Result<Project> renamed = renameRecord(project, record, settled.id);
    return renamed ? AddedRecord{std::move(*renamed), settled} : AddedRecord{std::move(project), record};
}

Result<Project> removeRecords(Project project, std::vector<RecordKey> records) {
    // Dropping a record's uses reads the whole project, so it is done only for those that have any, and last.
    const std::set<RecordKey> used = thoseInUse(project, records);
    const auto positionOf = [&](const RecordKey& record) { return project.table(record.table).indexOf(record.id); };
    std::ranges::sort(records, std::greater(), positionOf);
    const auto unused = std::ranges::stable_partition(records, [&](const RecordKey& record) {
        return used.contains(record) || record.table == TableKind::Maps || !positionOf(record);
    });
    for (const RecordKey& record : unused) {
        if (const std::optional<std::size_t> position = positionOf(record)) {
            project.editTable(record.table).remove(*position);
        }
    }
    Result<Project> edited = std::move(project);
    for (auto record = records.begin(); edited && record != unused.begin(); ++record) {
        edited = removeRecord(std::move(*edited), *record);
    }
    return edited;
}

Result<Project> removeRecord(Project project, const RecordKey& record) {
    const std::optional<std::size_t> index = project.table(record.table).indexOf(record.id);
    if (!index) {
        return noSuchRecord(project, record);
    }
    if ((record.table == TableKind::Maps || record.table == TableKind::Terrain) &&
        project.table(record.table).size() == 1) {
        return failure("a project needs at least one {}", infoOf(record.table).singular);
    }
    const Legend before(project);
    if (record.table == TableKind::Maps && RecordView(project.settings()).id(fields::project::startMap) == record.id) {
        Value other(project.table(TableKind::Maps)[*index == 0 ? 1 : 0].id.text());
        project = setValue(std::move(project), settingsPath() / fields::project::startMap.key, std::move(other));
    }
    project = dropUses(std::move(project), {record.table, record.id});
    project.editTable(record.table).remove(*index);
    if (record.table == TableKind::Terrain) {
        const Legend after(project);
        const Glyph glyph = before.entries()[*index].glyph;
        if (glyph != Glyph::Missing && after.find(glyph) == nullptr) {
            project = replaceGlyphEverywhere(std::move(project), glyph, after.defaultTerrain()->glyph);
        }
    }
    return project;
}

} // namespace emberforge
