#include "core/model/walking.h"

#include "core/model/record_fields.h"

namespace emberforge {

CellSet walkableCells(const Project& project, const Grid& grid, std::span<const Entity> entities) {
    const Legend legend(project);
    std::vector<Glyph> open;
    for (const Legend::Entry& terrain : legend.entries()) {
        if (terrain.blocks != Blocks::Everyone && terrain.danger != Danger::Deadly) {
            open.push_back(terrain.glyph);
        }
    }
    CellSet cells = CellSet::matching(grid, open);
    for (const Entity& entity : entities) {
        const std::optional<RecordView> object =
            entity.record.table == TableKind::Objects ? entity.view(project) : std::nullopt;
        if (object && (object->flag(fields::object::solid) || object->flag(fields::object::door))) {
            cells.remove({entity.cell.x, entity.cell.y, 1, 1});
        }
    }
    return cells;
}

CellSet reachedFrom(const CellSet& walkable, Cell start) {
    CellSet ground = walkable;
    ground.add(start);
    return ground.connectedTo(start, Neighbours::Eight);
}

bool touches(const CellSet& cells, Cell cell) {
    return cells.contains(cell) ||
           std::ranges::any_of(allDirections, [&](Direction way) { return cells.contains(cell + way); });
}

std::vector<Door> doorsAmong(const Project& project, std::span<const Entity> entities) {
    std::vector<Door> doors;
    for (const Entity& entity : entities) {
        const std::optional<RecordView> object =
            entity.record.table == TableKind::Objects ? entity.view(project) : std::nullopt;
        if (object && object->flag(fields::object::door)) {
            doors.push_back({&entity, object->id(fields::object::toMap), object->cell(fields::object::toCell)});
        }
    }
    return doors;
}

} // namespace emberforge
