#include "core/edit/values.h"

#include "core/base/text.h"
#include "core/model/formula_names.h"
#include "core/model/record_fields.h"
#include "core/model/validation.h"

#include <set>

namespace emberforge {

namespace {

/// Adds a new member where the field table has it, so that files keep one order.
void putInOrder(Value& members, FieldList fields, std::string_view key, Value value) {
    if (members.find(key) != nullptr) {
        members.set(key, std::move(value));
        return;
    }
    const auto rank = [&](std::string_view other) { return std::ranges::find(fields, other, &Field::key); };
    Value::Members& all = members.editMembers();
    const auto lastEarlier =
        std::find_if(all.rbegin(), all.rend(), [&](const Member& m) { return rank(m.key) < rank(key); });
    all.insert(lastEarlier.base(), {std::string(key), std::move(value)});
}

/// Calls `change` on the members written at `ownerPath`, which must exist. An inherited list on the way becomes its
/// own.
void editOwner(Project& project, const Path& ownerPath, const std::function<void(Value&)>& change) {
    const std::optional<RecordKey> key = RecordKey::of(ownerPath);
    std::size_t part = key ? 2 : 1;
    Value settings = project.settings();
    Value inheritedList;
    const FieldList fields = key ? project.schema().fields(key->table) : FieldList{};
    if (const Field* list = key && part < ownerPath.size() ? findField(fields, ownerPath[part]) : nullptr) {
        const RecordView record = *RecordView::find(project, *key);
        inheritedList = record.origin(*list) == Origin::Inherited ? record.value(*list) : Value();
    }
    Value* members =
        key ? &project.editTable(key->table).editFields(*project.table(key->table).indexOf(key->id)) : &settings;
    if (inheritedList.isList()) {
        putInOrder(*members, fields, ownerPath[part], std::move(inheritedList));
    }
    for (; part < ownerPath.size(); part += 2) {
        Value& list = std::ranges::find(members->editMembers(), ownerPath[part], &Member::key)->value;
        members = &list.editList()[*ownerPath.indexAt(part + 1)];
    }
    change(*members);
    if (!key) {
        project.setSettings(std::move(settings));
    }
}

bool meansTheSame(const Field& field, const Value& a, const Value& b) {
    const bool mayBeNone = field.kind == FieldKind::Reference || field.kind == FieldKind::Counter || field.optional;
    if (a.isText() && b.isText() && field.kind != FieldKind::Text) {
        return a == b || (mayBeNone && meansNone(a.text()) && meansNone(b.text())) ||
               (field.holdsFormula() && parseLiteral(a.text()) && parseLiteral(a.text()) == parseLiteral(b.text())) ||
               (field.kind == FieldKind::Flag && flagFromText(a.text()) == flagFromText(b.text()));
    }
    return a == b;
}

Project editList(Project project, const Path& list, const std::function<void(Value::List&)>& change) {
    const Result<FieldAt> at = findFieldAt(project, list);
    if (!at || at->field->kind != FieldKind::Steps) {
        return project;
    }
    Value steps = at->owner.view.value(*at->field);
    change(steps.editList());
    return setValue(std::move(project), list, std::move(steps));
}

/// The path as it is once the step `removed` is gone.
Path afterRemoving(const Path& removed, const Path& path) {
    const std::size_t part = removed.size() - 1;
    if (!path.startsWith(removed.parent()) || path.indexAt(part) <= removed.indexAt(part)) {
        return path;
    }
    Path shifted = removed.parent() / (*path.indexAt(part) - 1);
    for (std::size_t rest = part + 1; rest < path.size(); ++rest) {
        shifted = shifted / path[rest];
    }
    return shifted;
}

} // namespace

Project setValue(Project project, const Path& field, Value value) {
    const Result<FieldAt> at = findFieldAt(project, field);
    if (!at || meansTheSame(*at->field, at->owner.view.value(*at->field), value)) {
        return project;
    }
    const bool redundant =
        !at->field->required && meansTheSame(*at->field, at->owner.view.valueIfCleared(*at->field), value);
    editOwner(project, at->owner.path, [&](Value& members) {
        if (redundant) {
            members.erase(field.last());
        } else {
            putInOrder(members, at->owner.fields, field.last(), std::move(value));
        }
    });
    return project;
}

Project renameKey(Project project, const Path& field, std::string_view newKey) {
    const Result<Owner> owner = findOwner(project, field.parent());
    if (owner && owner->view.own().find(field.last()) != nullptr && owner->view.own().find(newKey) == nullptr) {
        editOwner(project, owner->path, [&](Value& members) {
            std::ranges::find(members.editMembers(), field.last(), &Member::key)->key = newKey;
        });
    }
    return project;
}

Project clearValue(Project project, const Path& field) {
    const Result<Owner> owner = findOwner(project, field.parent());
    if (owner && owner->view.own().find(field.last()) != nullptr) {
        const Field* known = findField(owner->fields, field.last());
        if (known == nullptr || !known->required) {
            editOwner(project, owner->path, [&](Value& members) { members.erase(field.last()); });
        }
    }
    return project;
}

Value listOf(const std::vector<Id>& ids) {
    Value::List items;
    for (const Id& id : ids) {
        items.emplace_back(id.text());
    }
    return Value(std::move(items));
}

Value newStep(const Project& project, const StepKind& kind) {
    Value step;
    for (const Field* field : kind.fields) {
        if (!field->required) {
            continue;
        }
        Value value = RecordView().value(*field);
        if (field->kind == FieldKind::Reference && !project.table(*field->refersTo).empty()) {
            value = Value(project.table(*field->refersTo)[0].id.text());
        } else if (field->kind == FieldKind::Counter && !counterNames(project).empty()) {
            value = Value(counterNames(project).front());
        }
        step.set(field->key, std::move(value));
    }
    return step;
}

Project insertStep(Project project, const Path& list, std::size_t index, Value step) {
    return editList(std::move(project), list, [&](Value::List& steps) {
        steps.insert(steps.begin() + static_cast<std::ptrdiff_t>(std::min(index, steps.size())), std::move(step));
    });
}

Project removeStep(Project project, const Path& step) {
    const std::optional<std::size_t> index = step.indexAt(step.size() - 1);
    return index ? removeSteps(std::move(project), step.parent(), {*index}) : project;
}

Project removeSteps(Project project, const Path& list, const std::vector<std::size_t>& indices) {
    const std::set<std::size_t> doomed(indices.begin(), indices.end());
    return editList(std::move(project), list, [&](Value::List& steps) {
        Value::List kept;
        for (std::size_t index = 0; index < steps.size(); ++index) {
            if (!doomed.contains(index)) {
                kept.push_back(std::move(steps[index]));
            }
        }
        steps = std::move(kept);
    });
}

Project moveStep(Project project, const Path& step, const Path& list, std::size_t index) {
    const Result<Owner> owner = findOwner(project, step);
    const Result<FieldAt> from = findFieldAt(project, step.parent());
    const Result<FieldAt> to = findFieldAt(project, list);
    if (!owner || !from || !to || to->field->kind != FieldKind::Steps || to->field->steps != from->field->steps ||
        list.startsWith(step)) {
        return project;
    }
    Value moved = owner->view.own();
    const Path place = afterRemoving(step, list / std::min(index, to->owner.view.steps(*to->field).size()));
    return insertStep(removeStep(std::move(project), step), place.parent(), *place.indexAt(place.size() - 1),
                      std::move(moved));
}

} // namespace emberforge
