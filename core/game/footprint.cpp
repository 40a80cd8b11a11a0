#include "core/game/footprint.h"

#include "core/game/compiler.h"
#include "core/model/map_view.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"

namespace emberforge {

namespace {

bool coversTerrain(const RecordView& owner, const Field& list, const Id& terrain) {
    return std::ranges::any_of(owner.steps(list), [&](const Value& step) {
        const StepKind* kind = kindOfStep(StepFamily::Effects, step);
        const RecordView effect(step);
        if (kind != nullptr && &kind->lead() == &fields::effect::field) {
            const std::vector<Id> only = effect.ids(fields::effect::onlyOn);
            return only.empty() || std::ranges::find(only, terrain) != only.end();
        }
        return kind != nullptr && std::ranges::any_of(kind->fields, [&](const Field* field) {
                   return field->kind == FieldKind::Steps && coversTerrain(effect, *field, terrain);
               });
    });
}

} // namespace

Footprint footprintOf(const Project& project, const RecordView& ability, const Grid& grid, Cell user, Cell toward) {
    const Legend legend(project);
    Formulas formulas(project);
    const AbilityShape shape = shapeOf(formulas, ability);
    const auto openTerrain = [&](Cell cell) {
        const Legend::Entry* terrain = grid.contains(cell) ? legend.find(grid.at(cell)) : nullptr;
        return terrain != nullptr && terrain->blocks != Blocks::Everyone ? terrain : nullptr;
    };
    const auto obstacleAt = [&](Cell cell) { return openTerrain(cell) != nullptr ? Obstacle::None : Obstacle::Wall; };

    Footprint footprint;
    if (shape.aim == Aim::Direction) {
        for (const Direction direction : allDirections) {
            Zone::of({Aim::Direction, Area::Line, shape.range}, user, {direction}, obstacleAt)
                .forEachCell([&](Cell cell) { footprint.aimable.push_back(cell); });
        }
    } else if (shape.aim != Aim::Self) {
        CellRect::around(user, shape.range).forEach([&](Cell cell) {
            if (cell != user && openTerrain(cell) != nullptr) {
                footprint.aimable.push_back(cell);
            }
        });
    }
    Zone::of(shape, user, aimingToward(shape, user, toward), obstacleAt).forEachCell([&](Cell cell) {
        if (const Legend::Entry* terrain = openTerrain(cell)) {
            footprint.struck.push_back(cell);
            if (coversTerrain(ability, fields::ability::effects, terrain->id)) {
                footprint.covered.push_back(cell);
            }
        }
    });
    return footprint;
}

} // namespace emberforge
