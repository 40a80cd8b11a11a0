#include "core/edit/stamp.h"

#include "core/edit/entities.h"
#include "core/edit/paint.h"
#include "core/model/record_fields.h"

namespace emberforge {

std::vector<Entity> Stamp::entitiesAt(Cell corner) const {
    std::vector<Entity> found;
    for (const Value& fields : entities) {
        if (std::optional<Entity> entity = Entity::from(fields, found.size()); entity && grid.contains(entity->cell)) {
            entity->cell = entity->cell + corner;
            found.push_back(std::move(*entity));
        }
    }
    return found;
}

Stamp copyPiece(const MapView& map, const Piece& piece) {
    const CellRect bounds = boundsOf(map, piece);
    const Cell corner{bounds.x, bounds.y};
    const Grid& source = map.grid();
    Stamp stamp{Grid(bounds.width, bounds.height, Glyph::Missing)};
    piece.terrain.forEachRun(
        [&](const CellRect& run) { run.forEach([&](Cell cell) { stamp.grid.set(cell - corner, source.at(cell)); }); });
    for (const Entity& entity : entitiesOf(map, piece)) {
        if (bounds.contains(entity.cell)) {
            stamp.entities.push_back(entityAt(entity, entity.cell - corner));
        }
    }
    return stamp;
}

Stamp stampOf(const MapView& map) {
    return {map.grid(), map.entityValues()};
}

Stamp turned(const Stamp& stamp, Turn turn) {
    Motion motion{stamp.grid.bounds(), turn};
    const CellRect frame = motion.frameAfter();
    motion.offset = {-frame.x, -frame.y};
    Stamp result{Grid(frame.width, frame.height, Glyph::Missing)};
    stamp.grid.bounds().forEach([&](Cell cell) { result.grid.set(motion.of(cell), stamp.grid.at(cell)); });
    for (const Entity& entity : stamp.entitiesAt()) {
        result.entities.push_back(entityAt(entity, motion.of(entity.cell)));
    }
    return result;
}

Grid stamped(Grid grid, const Stamp& stamp, Cell corner, const Guides& guides) {
    return inked(std::move(grid), Shape{{corner.x, corner.y, stamp.grid.width(), stamp.grid.height()}},
                 Ink(stamp.grid, corner), guides);
}

Result<Project> pasteStamp(Project project, const Id& map, const Stamp& stamp, Cell corner, const Guides& guides) {
    const std::optional<MapView> view = MapView::find(project, map);
    if (!view) {
        return noSuchRecord(project, {TableKind::Maps, map});
    }
    const auto isPlayer = [&](const Entity& entity) { return entity.isPlayer(project); };
    Value::List arriving;
    for (const Entity& entity : stamp.entitiesAt()) {
        if (!isPlayer(entity) || std::ranges::none_of(view->entities(), isPlayer)) {
            arriving.push_back(entityAt(entity, entity.cell + corner));
        }
    }
    Grid grid = stamped(view->grid(), stamp, corner, guides);
    project = setGrid(std::move(project), map, std::move(grid));
    return arriving.empty() ? project : placeEntities(std::move(project), map, arriving);
}

AddedRecord saveStamp(Project project, std::string_view name, Stamp stamp) {
    if (const Legend legend(project); legend.defaultTerrain() != nullptr) {
        CellSet::matching(stamp.grid, std::array{Glyph::Missing}).paint(stamp.grid, legend.defaultTerrain()->glyph);
    }
    Value record;
    record.set(fields::map::rows.key, Value(std::move(stamp.grid)));
    if (!stamp.entities.empty()) {
        record.set(fields::map::entities.key, Value(std::move(stamp.entities)));
    }
    return addRecord(std::move(project), TableKind::Stamps, name, std::move(record));
}

} // namespace emberforge
