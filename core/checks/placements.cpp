// No entity is off its map, in a wall, or on another.
#include "core/checks/fixes.h"
#include "core/model/placement.h"

namespace emberforge {

void checkPlacements(Survey& survey) {
    for (const SurveyedMap& map : survey.maps()) {
        FreeCells free(survey.project(), map);
        for (const auto& [entity, reason] : misplacements(survey.project(), map.grid(), map.entities)) {
            const std::optional<Cell> cell = survey.isCancelled() ? std::nullopt : free.takeNearest(entity->cell, 8);
            survey.report(Severity::Error, map, *entity, reason + "; move it",
                          cell ? movingEntity(map, *entity, *cell)
                               : removingStep("Remove it", entityPath(map.id(), entity->index)));
        }
    }
}

} // namespace emberforge
