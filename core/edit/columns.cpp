#include "core/edit/columns.h"

#include "core/edit/uses.h"
#include "core/edit/values.h"
#include "core/model/project_fields.h"

namespace emberforge {

namespace {

/// Where records and entities write a value for it.
std::vector<Path> valuesOf(const Project& project, const Referent& column) {
    std::vector<Path> paths;
    forEachOwner(project, [&](const Owner& owner) {
        if (owner.view.table() == column.table && owner.view.own().find(column.id.text()) != nullptr) {
            paths.push_back(owner.path / column.id.text());
        }
    });
    return paths;
}

Result<Project> unlessRefused(Project project, std::size_t column) {
    const std::string& refusal = project.schema().refusalOf(column);
    return refusal.empty() ? Result<Project>(std::move(project)) : failure("{}", refusal);
}

} // namespace

Referent referentOfColumn(const Project& project, std::size_t column) {
    const RecordView view(project.schema().columns().list()[column]);
    return {view.choice<TableKind>(fields::column::table), Id(view.text(fields::column::key)), true};
}

Path columnPath(std::size_t column) {
    return settingsPath() / fields::project::columns.key / column;
}

std::optional<std::size_t> findColumn(const Project& project, TableKind table, std::string_view key) {
    for (std::size_t column = 0; column < project.schema().columns().list().size(); ++column) {
        if (const Referent referent = referentOfColumn(project, column);
            referent.table == table && referent.id.text() == key) {
            return column;
        }
    }
    return std::nullopt;
}

Result<Project> addColumn(Project project, Value column) {
    const std::size_t end = project.schema().columns().list().size();
    return unlessRefused(insertStep(std::move(project), columnPath(end).parent(), end, std::move(column)), end);
}

Result<Project> renameColumn(Project project, std::size_t column, const Id& key) {
    const Referent referent = referentOfColumn(project, column);
    if (key == referent.id) {
        return project;
    }
    if (findColumn(project, referent.table, key.text())) {
        return failure("there is already a column '{}'; choose another key", key.text());
    }
    // A column that was refused has no values or uses: those under its key belong to another field.
    if (project.schema().refusalOf(column).empty()) {
        project = redirectUses(std::move(project), referent, key);
        for (const Path& path : valuesOf(project, referent)) {
            project = renameKey(std::move(project), path, key.text());
        }
    }
    return unlessRefused(setValue(std::move(project), columnPath(column) / fields::column::key.key, Value(key.text())),
                         column);
}

Project removeColumn(Project project, std::size_t column) {
    if (project.schema().refusalOf(column).empty()) {
        const Referent referent = referentOfColumn(project, column);
        project = dropUses(std::move(project), referent);
        for (const Path& path : valuesOf(project, referent)) {
            project = clearValue(std::move(project), path);
        }
    }
    return removeStep(std::move(project), columnPath(column));
}

} // namespace emberforge
