#include "core/edit/entries.h"

#include "core/edit/values.h"

namespace emberforge {

Result<Project> enterTyped(const Project& project, std::span<const Path> fields, std::string_view typed,
                           DecimalMark mark) {
    Result<Project> edited = project;
    for (const Path& field : fields) {
        const Result<FieldAt> before = findFieldAt(project, field);
        if (!before || !isAdjustment(*before->field, typed)) {
            edited = setTyped(std::move(*edited), field, typed, mark);
        } else if (before->owner.view.origin(*before->field) != Origin::Inherited ||
                   findOwner(*edited, field.parent())->view.text(*before->field) ==
                       before->owner.view.text(*before->field)) {
            edited = adjustTyped(std::move(*edited), field, typed, mark);
        }
        if (!edited) {
            break;
        }
    }
    return edited;
}

Project setListed(Project project, std::span<const Path> fields, const Id& record, bool listed) {
    for (const Path& field : fields) {
        const Result<FieldAt> at = findFieldAt(project, field);
        std::vector<Id> ids = at ? at->owner.view.ids(*at->field) : std::vector<Id>();
        if (std::ranges::count(ids, record) == 0 && listed) {
            ids.push_back(record);
        } else if (!listed) {
            std::erase(ids, record);
        }
        project = setValue(std::move(project), field, listOf(ids));
    }
    return project;
}

Result<Project> fillFrom(Project project, const Path& source, std::span<const Path> fields) {
    const Result<FieldAt> at = findFieldAt(project, source);
    if (!at) {
        return failure(at);
    }
    if (at->field->kind != FieldKind::Steps) {
        const std::string text = typedText(at->owner.view, *at->field);
        Result<Project> edited = std::move(project);
        for (auto field = fields.begin(); edited && field != fields.end(); ++field) {
            edited = setTyped(std::move(*edited), *field, text);
        }
        return edited;
    }
    const Value steps = at->owner.view.value(*at->field);
    for (const Path& field : fields) {
        project = setValue(std::move(project), field, steps);
    }
    return project;
}

} // namespace emberforge
