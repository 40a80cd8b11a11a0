// Nobody holds a weapon that is not for them.
#include "core/checks/fixes.h"
#include "core/model/owner.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {

void checkHolder(Survey& survey, const RecordView& actor, const Path& owner, std::optional<Cell> cell) {
    const std::optional<RecordView> weapon =
        RecordView::find(survey.project(), {TableKind::Weapons, actor.id(fields::actor::weapon)});
    if (!weapon || mayHold(actor, *weapon) || (!cell && actor.flag(fields::isTemplate))) {
        return;
    }
    const Path field = owner / fields::actor::weapon.key;
    survey.report({.message = fmt::format("{} may not hold {}; choose another weapon, or change who may hold it",
                                          actor.name(), weapon->name()),
                   .path = field,
                   .cell = cell},
                  settingValue("Take the weapon away", field, Value(std::string(noneText))));
}

} // namespace

void checkHolders(Survey& survey) {
    survey.forEachOf(TableKind::Actors, checkHolder);
}

} // namespace emberforge
