// No weapon has two skills of one slot.
#include "core/base/text.h"
#include "core/checks/fixes.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {

void checkSlots(Survey& survey, const RecordView& weapon, const Path& path, std::optional<Cell> cell) {
    if (weapon.origin(fields::weapon::skills) != Origin::Own) {
        return;
    }
    std::map<std::string, std::string> taken;
    Value::List kept;
    std::string clash;
    for (const Id& id : weapon.ids(fields::weapon::skills)) {
        const std::optional<RecordView> skill = RecordView::find(survey.project(), {TableKind::Abilities, id});
        const std::string slot = skill ? lowered(trimmed(skill->text(fields::ability::slot))) : "";
        if (slot.empty() || taken.emplace(slot, skill->name()).second) {
            kept.emplace_back(id.text());
        } else {
            clash = fmt::format("a weapon holds at most one {}, and this has {} and {}; remove one", slot, taken[slot],
                                skill->name());
        }
    }
    if (const Path field = path / fields::weapon::skills.key; !clash.empty()) {
        survey.report({.message = clash, .path = field, .cell = cell},
                      settingValue("Keep the first", field, Value(std::move(kept))));
    }
}

} // namespace

void checkSkillSlots(Survey& survey) {
    survey.forEachOf(TableKind::Weapons, checkSlots);
}

} // namespace emberforge
