#include "core/edit/moves.h"

#include "core/base/text.h"
#include "core/edit/values.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"

namespace emberforge {

Path movesPath(const Id& moveSet) {
    return RecordKey{TableKind::MoveSets, moveSet}.path() / fields::moveSet::moves.key;
}

Project bindMove(Project project, const Id& moveSet, const Id& ability, Button button, Stick stick) {
    const std::optional<RecordView> set = RecordView::find(project, {TableKind::MoveSets, moveSet});
    if (!set) {
        return project;
    }
    const std::vector<BoundMove> moves = boundMoves(project, *set);
    std::size_t index = moves.size();
    for (const BoundMove& move : moves) {
        if (move.button != button || move.stick != stick) {
            continue;
        }
        if (move.ability == ability) {
            return project;
        }
        if (isAlwaysLegal(project, move.ability) && !isAlwaysLegal(project, ability)) {
            index = std::min(index, move.index);
        }
    }
    Value step;
    step.set(fields::move::ability.key, Value(ability.text()));
    for (const auto& [field, choice] : {std::pair(&fields::move::button, static_cast<std::size_t>(button)),
                                        std::pair(&fields::move::stick, static_cast<std::size_t>(stick))}) {
        if (const std::string_view text = split(field->choices, '|')[choice]; text != field->fallback) {
            step.set(field->key, Value(std::string(text)));
        }
    }
    return insertStep(std::move(project), movesPath(moveSet), index, std::move(step));
}

} // namespace emberforge
