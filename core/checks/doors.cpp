// Every door leads to a cell where the player can stand.
#include "core/checks/fixes.h"
#include "core/model/record_fields.h"
#include "core/model/walking.h"

namespace emberforge {

void checkDoors(Survey& survey) {
    const Project& project = survey.project();
    std::map<Id, FreeCells> free;
    for (const SurveyedMap& map : survey.maps()) {
        for (const Door& door : doorsAmong(project, map.entities)) {
            const Path path = entityPath(map.id(), door.entity->index);
            const std::string name =
                fmt::format("{} at {}", nameOf(project, door.entity->record), toText(door.entity->cell));
            if (door.toMap.empty() || !door.toCell) {
                // It stays shut, so a level can be tried before its doors are linked.
                survey.report(Severity::Warning, map, *door.entity, name + " leads nowhere; link it to a cell of a map",
                              removingStep("Remove the door", path));
                continue;
            }
            const SurveyedMap* behind = survey.findMap(door.toMap);
            if (behind == nullptr) {
                continue; // An unknown id, which the check of values names.
            }
            const bool onMap = behind->grid().contains(*door.toCell);
            const Legend::Entry* terrain = onMap ? survey.legend().find(behind->grid().at(*door.toCell)) : nullptr;
            if (onMap &&
                (terrain == nullptr || (terrain->blocks != Blocks::Everyone && terrain->danger != Danger::Deadly))) {
                continue;
            }
            const std::optional<Cell> cell =
                free.try_emplace(door.toMap, project, *behind).first->second.takeNearest(*door.toCell);
            survey.report(Severity::Error, map, *door.entity,
                          fmt::format("{} leads to {} of {}, which is {}; link it to open ground", name,
                                      toText(*door.toCell), behind->view.record().name(),
                                      onMap ? nameOf(project, {TableKind::Terrain, terrain->id}) : "off that map"),
                          cell ? settingValue(fmt::format("Lead it to {}", toText(*cell)),
                                              path / fields::object::toCell.key, Value(*cell))
                               : removingStep("Remove the door", path));
        }
    }
}

} // namespace emberforge
