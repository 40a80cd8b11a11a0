// No vendor sells a weapon that has no price.
#include "core/checks/survey.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {

void checkPrices(Survey& survey, const RecordView& object, const Path& owner, std::optional<Cell> cell) {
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

void checkWares(Survey& survey) {
    survey.forEachOf(TableKind::Objects, checkPrices);
}

} // namespace emberforge
