#include "core/checks/fixes.h"

#include "core/edit/entities.h"
#include "core/edit/values.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"
#include "core/model/walking.h"

namespace emberforge {

QuickFix settingValue(std::string label, Path field, Value value) {
    return {std::move(label), [field = std::move(field), value = std::move(value)](Project project) {
                return setValue(std::move(project), field, value);
            }};
}

QuickFix removingStep(std::string label, Path step) {
    return {std::move(label),
            [step = std::move(step)](Project project) { return removeStep(std::move(project), step); }};
}

QuickFix movingEntity(const SurveyedMap& map, const Entity& entity, Cell to) {
    return settingValue(fmt::format("Move it to {}", toText(to)),
                        entityPath(map.id(), entity.index) / fields::entity::at.key, Value(to));
}

QuickFix placingEntity(const Project& project, const SurveyedMap& map, const RecordKey& record, Cell at) {
    return {fmt::format("Place {} at {}", nameOf(project, record), toText(at)),
            [list = mapPath(map.id()) / fields::map::entities.key, entity = newEntity(record, at)](Project fixed) {
                return insertStep(std::move(fixed), list, maxEntities, entity);
            }};
}

std::optional<Cell> FreeCells::takeNearest(Cell centre, int within, const CellSet* among) {
    const Grid& grid = map_.grid();
    if (grid.bounds().empty()) {
        return std::nullopt;
    }
    if (!free_) {
        free_ = walkableCells(project_, grid, map_.entities);
        for (const Entity& entity : map_.entities) {
            free_->remove({entity.cell.x, entity.cell.y, 1, 1});
        }
    }
    centre = {std::clamp(centre.x, 0, grid.width() - 1), std::clamp(centre.y, 0, grid.height() - 1)};
    const std::optional<Cell> found = nearestCell(centre, within, [&](Cell cell) {
        return free_->contains(cell) && (among == nullptr || among->contains(cell));
    });
    if (found) {
        free_->remove({found->x, found->y, 1, 1});
    }
    return found;
}

} // namespace emberforge
