// Where the player can walk on a map as it is drawn, for checks and overlays.
#pragma once

#include "core/base/cell_set.h"
#include "core/model/map_view.h"

namespace emberforge {

/// The cells that the player can step on and walk on from: no wall, deadly ground, solid object or door.
CellSet walkableCells(const Project& project, const Grid& grid, std::span<const Entity> entities);
/// The walkable cells that can be reached from `start`, which need not be walkable itself.
CellSet reachedFrom(const CellSet& walkable, Cell start);
/// Whether the set has the cell or one of its neighbours.
bool touches(const CellSet& cells, Cell cell);

struct Door {
    const Entity* entity = nullptr;
    /// Empty or none if the door does not say.
    Id toMap;
    std::optional<Cell> toCell;
};
std::vector<Door> doorsAmong(const Project& project, std::span<const Entity> entities);

} // namespace emberforge
