// The player can get to every boss, pickup and door alive.
#include "core/checks/fixes.h"
#include "core/model/record_fields.h"
#include "core/model/walking.h"

namespace emberforge {

namespace {

struct Ground {
    CellSet walkable;
    CellSet reached;
};

/// Starts from every map's own player, since play can begin there, and goes on through the doors.
std::map<Id, Ground> explore(const Survey& survey) {
    const Project& project = survey.project();
    std::vector<std::pair<const SurveyedMap*, Cell>> arrivals;
    for (const SurveyedMap& map : survey.maps()) {
        if (const Entity* player = playerAmong(project, map.entities)) {
            arrivals.emplace_back(&map, player->cell);
        }
    }
    std::map<Id, Ground> grounds;
    while (!arrivals.empty() && !survey.isCancelled()) {
        const auto [map, cell] = arrivals.back();
        arrivals.pop_back();
        if (!grounds.contains(map->id())) {
            grounds[map->id()] = {walkableCells(project, map->grid(), map->entities),
                                  CellSet(map->grid().width(), map->grid().height())};
        }
        Ground& ground = grounds[map->id()];
        if (ground.reached.contains(cell) || !map->grid().contains(cell)) {
            continue;
        }
        const CellSet reached = reachedFrom(ground.walkable, cell);
        ground.reached.add(reached);
        for (const Door& door : doorsAmong(project, map->entities)) {
            if (const SurveyedMap* behind = survey.findMap(door.toMap);
                behind != nullptr && door.toCell && touches(reached, door.entity->cell)) {
                arrivals.emplace_back(behind, *door.toCell);
            }
        }
    }
    return grounds;
}

enum class Need { Nothing, Beside, Upon };

Need needOf(const Project& project, const Entity& entity) {
    const std::optional<RecordView> view = entity.view(project);
    if (!view) {
        return Need::Nothing;
    }
    if (entity.record.table == TableKind::Weapons || (!entity.isActor() && view->flag(fields::object::portable))) {
        return Need::Upon;
    }
    return view->flag(entity.isActor() ? fields::actor::boss : fields::object::door) ? Need::Beside : Need::Nothing;
}

} // namespace

void checkReach(Survey& survey) {
    const Project& project = survey.project();
    const std::map<Id, Ground> grounds = explore(survey);
    for (const SurveyedMap& map : survey.maps()) {
        const auto ground = grounds.find(map.id());
        FreeCells free(project, map);
        for (const Entity& entity : map.entities) {
            const Need need = needOf(project, entity);
            const Legend::Entry* terrain =
                map.grid().contains(entity.cell) ? survey.legend().find(map.grid().at(entity.cell)) : nullptr;
            // One that is off the map or in a wall has an error already.
            if (need == Need::Nothing || terrain == nullptr || terrain->blocks == Blocks::Everyone || grounds.empty() ||
                survey.isCancelled()) {
                continue;
            }
            if (ground == grounds.end()) {
                survey.report(
                    {.message = "the player cannot get to this map; link a door to it, or place a player on it",
                     .path = mapPath(map.id()),
                     .severity = Severity::Warning});
                break;
            }
            const CellSet& reached = ground->second.reached;
            if (need == Need::Upon ? !reached.contains(entity.cell) : !touches(reached, entity.cell)) {
                const std::optional<Cell> cell = free.takeNearest(entity.cell, 16, &reached);
                survey.report(Severity::Warning, map, entity,
                              fmt::format("the player cannot reach {} at {} alive; open a way to it",
                                          nameOf(project, entity.record), toText(entity.cell)),
                              cell ? std::optional(movingEntity(map, entity, *cell)) : std::nullopt);
            }
        }
    }
}

} // namespace emberforge
