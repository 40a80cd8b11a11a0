#include "core/edit/doors.h"

#include "core/edit/values.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"
#include "core/model/walking.h"

namespace emberforge {

namespace {

/// Leads the door to the nearest cell that the player can stand on, up to `within` steps from the place.
Result<Project> lead(Project project, const Path& door, const MapView& map, Cell place, int within) {
    const CellSet walkable = walkableCells(project, map.grid(), map.entities());
    const std::optional<Cell> arrival = nearestCell(place, within, [&](Cell cell) { return walkable.contains(cell); });
    if (!arrival) {
        return failure("the player cannot stand {} {} of {}; choose open ground", within == 0 ? "on" : "beside",
                       toText(place), map.record().name());
    }
    project = setValue(std::move(project), door / fields::object::toMap.key, Value(map.id().text()));
    return setValue(std::move(project), door / fields::object::toCell.key, Value(*arrival));
}

} // namespace

std::vector<Passage> passagesOf(const Project& project) {
    std::vector<Passage> passages;
    for (const Record& record : project.table(TableKind::Maps).records()) {
        const std::vector<Entity> entities = MapView::find(project, record.id)->entities();
        for (const Door& door : doorsAmong(project, entities)) {
            if (door.toCell && MapView::find(project, door.toMap)) {
                passages.push_back({entityPath(record.id, door.entity->index),
                                    {record.id, door.entity->cell},
                                    {door.toMap, *door.toCell}});
            }
        }
    }
    return passages;
}

std::vector<Passage> entrancesTo(const Project& project, const Id& map) {
    std::vector<Passage> passages = passagesOf(project);
    std::erase_if(passages, [&](const Passage& passage) { return passage.to.map != map; });
    return passages;
}

bool isDoor(const Project& project, const Path& entity) {
    const Result<Owner> owner = findOwner(project, entity);
    return owner && entityIndexOf(entity) && owner->view.table() == TableKind::Objects &&
           owner->view.flag(fields::object::door);
}

Result<Project> linkDoor(Project project, const Path& door, const MapCell& otherEnd) {
    // The views below point into this version.
    const Project before = project;
    const std::optional<MapView> far = MapView::find(before, otherEnd.map);
    if (!far || !isDoor(before, door)) {
        return failure("select a door first, then choose where it leads");
    }
    const std::vector<Entity> entities = far->entities();
    const std::vector<Door> doors = doorsAmong(before, entities);
    const auto partner = std::ranges::find(doors, otherEnd.cell, [](const Door& other) { return other.entity->cell; });
    if (partner == doors.end()) {
        return lead(std::move(project), door, *far, otherEnd.cell, 0);
    }
    const Path back = entityPath(otherEnd.map, partner->entity->index);
    if (back == door) {
        return failure("a door cannot lead to itself; choose its other end");
    }
    const Cell doorCell = findOwner(before, door)->view.cell(fields::entity::at).value_or(Cell{});
    const Result<Project> there = lead(std::move(project), door, *far, otherEnd.cell, 1);
    return there ? lead(*there, back, *MapView::find(before, RecordKey::of(door)->id), doorCell, 1) : there;
}

} // namespace emberforge
