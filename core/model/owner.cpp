#include "core/model/owner.h"

#include "core/base/text.h"
#include "core/model/project_fields.h"
#include "core/model/step_fields.h"
#include "core/model/tactic_files.h"

namespace emberforge {

namespace {

/// The settings or the record that a path starts in.
Result<Owner> rootOwner(const Project& project, const Path& path) {
    if (path.startsWith(settingsPath())) {
        return settingsOwner(project);
    }
    const std::optional<RecordKey> key = RecordKey::of(path);
    if (!key) {
        if (!path.empty() && tableFromKey(path[0])) {
            return failure("this is a whole table; add a record's id, as in {}/ID", path[0]);
        }
        NearestName nearest(path.empty() ? "" : path[0]);
        std::vector<std::string> keys{std::string(Project::settingsKey)};
        for (const TableKind table : allTables) {
            nearest.consider(keys.emplace_back(infoOf(table).key));
        }
        return failure("there is no table '{}'{}", path.first(1).text(), nearest.advice("; use " + listed(keys, "or")));
    }
    const Record* record = project.table(key->table).find(key->id);
    if (record == nullptr) {
        return noSuchRecord(project, *key);
    }
    return recordOwner(project, key->table, *record);
}

std::string labelOf(const Owner& owner) {
    if (owner.kind == nullptr) {
        return owner.view.table() ? owner.view.name() : "Project";
    }
    const std::optional<Cell> cell = owner.view.cell(fields::entity::at);
    const std::string name = owner.view.table() ? owner.view.name() : std::string(owner.kind->lead().label);
    return cell ? fmt::format("{} at {}", name, toText(*cell)) : name;
}

} // namespace

Owner settingsOwner(const Project& project) {
    return {settingsPath(), RecordView(project.settings()), fields::project::all, {}};
}

Owner recordOwner(const Project& project, TableKind table, const Record& record) {
    const RecordView view(project, table, record);
    return {RecordKey{table, record.id}.path(), view, project.schema().fields(table), view};
}

const StepKind* kindOfStep(StepFamily family, const Value& step) {
    for (const StepKind& kind : stepKinds(family)) {
        if (step.find(kind.lead().key) != nullptr) {
            return &kind;
        }
    }
    return nullptr;
}

Owner stepOwner(const Project& project, const Owner& parent, const Field& list, std::size_t index) {
    const Value& step = parent.view.steps(list)[index];
    const StepKind* kind = kindOfStep(list.steps, step);
    Owner owner{parent.path / list.key / index, RecordView(step), kind != nullptr ? kind->fields : FieldList{},
                parent.scope, kind};
    if (kind != nullptr && list.steps == StepFamily::Entities) {
        const TableKind table = *kind->lead().refersTo;
        owner.fields = project.schema().entityFields(table);
        if (const auto record = RecordView::find(project, {table, owner.view.id(kind->lead())})) {
            owner.view = record->overriddenBy(step);
        }
        owner.scope = owner.view;
    }
    return owner;
}

Result<Owner> findOwner(const Project& project, const Path& path) {
    Result<Owner> owner = rootOwner(project, path);
    while (owner && owner->path.size() < path.size()) {
        const std::size_t next = owner->path.size();
        const Field* list = findField(owner->fields, path[next]);
        if (list == nullptr) {
            return noSuchField(owner->fields, path[next]);
        }
        const std::optional<std::size_t> index = path.indexAt(next + 1);
        const std::size_t count = owner->view.steps(*list).size();
        if (list->kind != FieldKind::Steps) {
            return failure("{} has no fields of its own", list->key);
        }
        if (!index || *index >= count) {
            return failure("{} has {} entries, counted from 0; name one of them", list->key, count);
        }
        owner = stepOwner(project, *owner, *list, *index);
    }
    return owner;
}

Result<FieldAt> findFieldAt(const Project& project, const Path& path) {
    if (path.size() < (path.startsWith(settingsPath()) ? 2U : 3U)) {
        const Result<Owner> root = rootOwner(project, path);
        return root ? failure("name one of its fields, as in {}/name", path.text()) : failure(root);
    }
    Result<Owner> owner = findOwner(project, path.parent());
    if (!owner) {
        return failure(owner);
    }
    const Field* field = findField(owner->fields, path.last());
    if (field == nullptr) {
        return noSuchField(owner->fields, path.last());
    }
    return FieldAt{std::move(*owner), field};
}

NearestName nearestRecord(const Project& project, const RecordKey& key) {
    // Enough for any misspelling by hand, while a huge table with many wrong ids stays quick.
    constexpr int mostCandidates = 5000;
    NearestName nearest(key.id.text());
    for (const Record& record : project.table(key.table).records() | std::views::take(mostCandidates)) {
        nearest.consider(record.id.text());
    }
    return nearest;
}

NearestName nearestField(FieldList fields, std::string_view key) {
    NearestName nearest(key);
    for (const Field* field : fields) {
        nearest.consider(field->key);
    }
    return nearest;
}

Failure noSuchRecord(const Project& project, const RecordKey& key) {
    const NearestName nearest = nearestRecord(project, key);
    return Failure(Problem{.message = fmt::format("there is no {} '{}'{}", infoOf(key.table).singular, key.id.text(),
                                                  nearest.advice("; add it, or name another")),
                           .missing = key.path()});
}

Failure noSuchField(FieldList fields, std::string_view key) {
    return failure("there is no field '{}' here{}", key, nearestField(fields, key).advice());
}

void forEachOwnerIn(const Project& project, const Owner& owner, const VisitOwner& visit) {
    visit(owner);
    for (const Field* field : owner.fields) {
        if (field->kind == FieldKind::Steps && owner.view.origin(*field) == Origin::Own) {
            for (std::size_t index = 0; index < owner.view.steps(*field).size(); ++index) {
                forEachOwnerIn(project, stepOwner(project, owner, *field, index), visit);
            }
        }
    }
}

void forEachOwner(const Project& project, const VisitOwner& visit) {
    forEachOwnerIn(project, settingsOwner(project), visit);
    for (const TableKind table : allTables) {
        for (const Record& record : project.table(table).records()) {
            forEachOwnerIn(project, recordOwner(project, table, record), visit);
        }
    }
}

std::string labelOf(const Project& project, const Path& path) {
    if (const std::optional<Id> tactic = tacticOf(path)) {
        return tactic->toName() + " (tactic)";
    }
    std::string label;
    std::string last;
    const auto append = [&](std::string_view part) {
        label += fmt::format("{}{}", label.empty() ? "" : " › ", last = part);
    };
    for (std::size_t length = 1; length <= path.size(); ++length) {
        if (const Result<Owner> owner = findOwner(project, path.first(length))) {
            append(labelOf(*owner));
        }
    }
    // A step is called after its first field, which need not be said twice.
    if (const Result<FieldAt> at = findFieldAt(project, path); at && at->field->label != last) {
        append(at->field->label);
    }
    return label.empty() ? path.text() : label;
}

} // namespace emberforge
