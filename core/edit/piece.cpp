#include "core/edit/piece.h"

#include "core/edit/entities.h"
#include "core/edit/paint.h"
#include "core/model/owner.h"

namespace emberforge {

namespace {

Grid erased(const Project& project, Grid grid, const CellSet& cells) {
    if (const Legend legend(project); legend.defaultTerrain() != nullptr) {
        cells.paint(grid, legend.defaultTerrain()->glyph);
    }
    return grid;
}

} // namespace

CellRect Motion::frameAfter() const {
    if (turn != Turn::Clockwise && turn != Turn::Anticlockwise) {
        return {frame.x + offset.x, frame.y + offset.y, frame.width, frame.height};
    }
    // Rounding toward zero makes a turn and the turn back cancel out.
    const int shift = (frame.width - frame.height) / 2;
    return {frame.x + offset.x + shift, frame.y + offset.y - shift, frame.height, frame.width};
}

Cell Motion::of(Cell cell) const {
    const CellRect after = frameAfter();
    const Cell corner{after.x, after.y};
    const Cell near = cell - Cell{frame.x, frame.y};
    const Cell far = Cell{frame.width - 1, frame.height - 1} - near;
    switch (turn) {
    case Turn::FlipLeftRight:
        return corner + Cell{far.x, near.y};
    case Turn::FlipTopBottom:
        return corner + Cell{near.x, far.y};
    case Turn::Clockwise:
        return corner + Cell{far.y, near.x};
    case Turn::Anticlockwise:
        return corner + Cell{near.y, far.x};
    case Turn::None:
        break;
    }
    return corner + near;
}

CellSet Motion::of(const CellSet& cells) const {
    CellSet moved(cells.map().width, cells.map().height);
    cells.forEachRun([&](const CellRect& run) {
        moved.add(CellRect::spanning(of(Cell{run.x, run.y}), of(Cell{run.right() - 1, run.y})));
    });
    return moved;
}

std::vector<Entity> entitiesOf(const MapView& map, const Piece& piece) {
    const Value::List& values = map.entityValues();
    std::vector<Entity> entities;
    for (const std::size_t index : piece.entities) {
        if (auto entity = index < values.size() ? Entity::from(values[index], index) : std::nullopt) {
            entities.push_back(std::move(*entity));
        }
    }
    return entities;
}

CellRect boundsOf(const MapView& map, const Piece& piece) {
    CellRect bounds = piece.terrain.bounds();
    for (const Entity& entity : entitiesOf(map, piece)) {
        if (map.grid().contains(entity.cell)) {
            bounds = bounds.united(CellRect::around(entity.cell, 0));
        }
    }
    return bounds;
}

Project erasePiece(Project project, const Id& map, const Piece& piece) {
    if (const std::optional<MapView> view = MapView::find(project, map)) {
        Grid grid = erased(project, view->grid(), piece.terrain);
        project = setGrid(std::move(project), map, std::move(grid));
    }
    return removeEntities(std::move(project), map, piece.entities);
}

Grid movedTerrain(const Project& project, const Grid& grid, const CellSet& cells, const Motion& motion) {
    Grid moved = erased(project, grid, cells);
    cells.forEachRun(
        [&](const CellRect& run) { run.forEach([&](Cell cell) { moved.set(motion.of(cell), grid.at(cell)); }); });
    return moved;
}

Result<Project> movePiece(Project project, const Id& map, const Piece& piece, const Motion& motion) {
    const std::optional<MapView> view = MapView::find(project, map);
    if (!view) {
        return noSuchRecord(project, {TableKind::Maps, map});
    }
    Grid grid = movedTerrain(project, view->grid(), piece.terrain, motion);
    return relocateEntities(setGrid(std::move(project), map, std::move(grid)), map, piece.entities,
                            [&](Cell cell) { return motion.of(cell); });
}

} // namespace emberforge
