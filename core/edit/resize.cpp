#include "core/edit/resize.h"

#include "core/edit/doors.h"
#include "core/edit/entities.h"
#include "core/edit/ink.h"
#include "core/edit/paint.h"
#include "core/edit/values.h"
#include "core/model/record_fields.h"

namespace emberforge {

CellRect anchoredFrame(const Grid& grid, int width, int height, std::optional<Direction> anchor) {
    const Cell side = anchor ? Cell{} + *anchor : Cell{};
    return {(grid.width() - width) * (side.x + 1) / 2, (grid.height() - height) * (side.y + 1) / 2, width, height};
}

std::vector<std::string> lostByResizing(const Project& project, const Id& map, const CellRect& frame) {
    std::vector<std::string> lost;
    if (const std::optional<MapView> view = MapView::find(project, map)) {
        for (const Entity& entity : view->entities()) {
            if (!frame.contains(entity.cell)) {
                lost.push_back(fmt::format("{} at {}", nameOf(project, entity.record), toText(entity.cell)));
            }
        }
    }
    for (const auto& [door, from, arrival] : entrancesTo(project, map)) {
        if (!frame.contains(arrival.cell)) {
            lost.push_back("the link of " + labelOf(project, door));
        }
    }
    return lost;
}

Result<Project> resizeMap(Project project, const Id& map, const CellRect& frame, Glyph terrain) {
    if (frame.empty() || std::max(frame.width, frame.height) > Grid::maxSide) {
        return failure("a map has from 1 to {} cells on a side", Grid::maxSide);
    }
    const Cell shift{-frame.x, -frame.y};
    for (const auto& [door, from, arrival] : entrancesTo(project, map)) {
        project = setValue(std::move(project), door / fields::object::toCell.key,
                           frame.contains(arrival.cell) ? Value(arrival.cell + shift) : Value());
    }
    const std::optional<MapView> view = MapView::find(project, map);
    if (!view) {
        return noSuchRecord(project, {TableKind::Maps, map});
    }
    const Grid& old = view->grid();
    Grid grid = inked(Grid(frame.width, frame.height, terrain), Shape{{shift.x, shift.y, old.width(), old.height()}},
                      Ink(old, shift));
    Value::List kept;
    for (const Value& fields : view->entityValues()) {
        if (const std::optional<Entity> entity = Entity::from(fields, 0); !entity) {
            kept.push_back(fields);
        } else if (frame.contains(entity->cell)) {
            kept.push_back(entityAt(*entity, entity->cell + shift));
        }
    }
    project = setValue(std::move(project), mapPath(map) / fields::map::entities.key, Value(std::move(kept)));
    return setGrid(std::move(project), map, std::move(grid));
}

} // namespace emberforge
