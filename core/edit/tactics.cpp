#include "core/edit/tactics.h"

#include "core/edit/values.h"

namespace emberforge {

namespace {

Project redirect(Project project, const Id& tactic, const std::optional<Id>& newId) {
    const Project before = project;
    for (const FieldAt& at : fieldsNamingTactics(before)) {
        if (at.owner.view.id(*at.field) == tactic) {
            project = newId ? setValue(std::move(project), at.path(), Value(newId->text()))
                            : clearValue(std::move(project), at.path());
        }
    }
    return project;
}

} // namespace

Id unusedTacticId(const Project& project, std::string_view name) {
    const Id base = Id::fromName(name).empty() ? Id("tactic") : Id::fromName(name);
    return base.firstFree([&](const Id& id) { return project.assets().contains(tacticFile(id)); });
}

Project writeTactic(Project project, const Id& tactic, std::string_view source) {
    const bool hadReturns = tacticSource(project, tactic).value_or("").find("\r\n") != std::string::npos;
    std::string bytes;
    for (const char character : source) {
        bytes.append(character == '\n' && hadReturns && !bytes.ends_with('\r') ? "\r" : "").push_back(character);
    }
    project.editAssets()[tacticFile(tactic)] = std::make_shared<const std::string>(std::move(bytes));
    return project;
}

Result<Project> renameTactic(Project project, const Id& tactic, const Id& newId) {
    if (const Result<std::string> source = tacticSource(project, tactic); !source || newId == tactic) {
        return source ? Result<Project>(std::move(project)) : failure(source);
    }
    if (!newId.isWellFormed() || meansNone(newId.text()) || project.assets().contains(tacticFile(newId))) {
        return failure("'{}' is taken, or is no lower_snake_case word; use one such as {}", newId.text(),
                       unusedTacticId(project, newId.text()).text());
    }
    auto file = project.editAssets().extract(tacticFile(tactic));
    file.key() = tacticFile(newId);
    project.editAssets().insert(std::move(file));
    return redirect(std::move(project), tactic, newId);
}

Project removeTactic(Project project, const Id& tactic) {
    project.editAssets().erase(tacticFile(tactic));
    return redirect(std::move(project), tactic, std::nullopt);
}

} // namespace emberforge
