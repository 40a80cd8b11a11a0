// Nobody holds a weapon that is not for them, and no vendor sells one that has no price.
#include "core/checks/fixes.h"
#include "core/model/owner.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {

bool holdsForbidden(const Project& project, const RecordView& actor) {
    const std::optional<RecordView> weapon =
        RecordView::find(project, {TableKind::Weapons, actor.id(fields::actor::weapon)});
    return weapon && !mayHold(actor, *weapon);
}

void reportHolder(Survey& survey, const RecordView& actor, const Path& owner, std::optional<Cell> cell) {
    const Path field = owner / fields::actor::weapon.key;
    const std::string weapon = nameOf(survey.project(), {TableKind::Weapons, actor.id(fields::actor::weapon)});
    survey.report({.message = fmt::format("{} may not hold {}; choose another weapon, or change who may hold it",
                                          actor.name(), weapon),
                   .path = field,
                   .cell = cell},
                  settingValue("Take the weapon away", field, Value(std::string(noneText))));
}

void checkWares(Survey& survey, const RecordView& object, const Path& owner, std::optional<Cell> cell) {
    if (object.origin(fields::object::sells) != Origin::Own) {
        return;
    }
    for (const Id& id : object.ids(fields::object::sells)) {
        const std::optional<RecordView> weapon = RecordView::find(survey.project(), {TableKind::Weapons, id});
        if (weapon && meansNone(weapon->text(fields::weapon::price))) {
            survey.report({.message = fmt::format("{} has no price, so it cannot be sold; give it one", weapon->name()),
                           .path = owner / fields::object::sells.key,
                           .severity = Severity::Warning,
                           .cell = cell});
        }
    }
}

} // namespace

void checkHolders(Survey& survey) {
    const Project& project = survey.project();
    for (const Record& record : project.table(TableKind::Actors).records()) {
        const Owner actor = recordOwner(project, TableKind::Actors, record);
        if (holdsForbidden(project, actor.view) && !actor.view.flag(fields::isTemplate)) {
            reportHolder(survey, actor.view, actor.path, std::nullopt);
        }
    }
    for (const Record& record : project.table(TableKind::Objects).records()) {
        const Owner object = recordOwner(project, TableKind::Objects, record);
        checkWares(survey, object.view, object.path, std::nullopt);
    }
    for (const SurveyedMap& map : survey.maps()) {
        for (const Entity& entity : map.entities) {
            const std::optional<RecordView> view = entity.hasOverrides() ? entity.view(project) : std::nullopt;
            if (view && entity.isActor() && holdsForbidden(project, *view)) {
                reportHolder(survey, *view, entityPath(map.id(), entity.index), entity.cell);
            } else if (view && entity.record.table == TableKind::Objects) {
                checkWares(survey, *view, entityPath(map.id(), entity.index), entity.cell);
            }
        }
    }
}

} // namespace emberforge
