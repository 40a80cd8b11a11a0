#include "core/model/bound_moves.h"

#include "core/model/formulas.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"

namespace emberforge {

bool isAlwaysLegal(const Project& project, const Id& id) {
    const std::optional<RecordView> ability = RecordView::find(project, {TableKind::Abilities, id});
    return ability && !ability->flag(fields::ability::once) &&
           Formulas(project).number(*ability, fields::ability::when).value_or(0).holds();
}

std::vector<BoundMove> boundMoves(const Project& project, const RecordView& moveSet) {
    std::vector<BoundMove> moves;
    std::map<std::pair<Button, Stick>, Id> taken;
    for (const Value& step : moveSet.steps(fields::moveSet::moves)) {
        const RecordView view(step);
        BoundMove move{moves.size(), view.id(fields::move::ability), view.choice<Button>(fields::move::button),
                       view.choice<Stick>(fields::move::stick)};
        if (const auto earlier = taken.find({move.button, move.stick}); earlier != taken.end()) {
            move.hiddenBy = earlier->second;
        } else if (isAlwaysLegal(project, move.ability)) {
            taken.emplace(std::pair(move.button, move.stick), move.ability);
        }
        moves.push_back(std::move(move));
    }
    return moves;
}

std::vector<Id> abilitiesGivenBy(const Project& project, const RecordView& record) {
    std::vector<Id> abilities =
        record.ids(record.table() == TableKind::Weapons ? fields::weapon::skills : fields::abilities);
    if (const std::optional<RecordView> set =
            RecordView::find(project, {TableKind::MoveSets, record.id(fields::moves)})) {
        for (const Value& move : set->steps(fields::moveSet::moves)) {
            abilities.push_back(RecordView(move).id(fields::move::ability));
        }
    }
    return abilities;
}

bool givesAbility(const Project& project, const RecordView& record, const Id& ability) {
    return std::ranges::count(abilitiesGivenBy(project, record), ability) > 0;
}

} // namespace emberforge
