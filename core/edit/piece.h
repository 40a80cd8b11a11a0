// A selected part of a map: erasing, moving, flipping and rotating it.
#pragma once

#include "core/base/cell_set.h"
#include "core/base/problem.h"
#include "core/model/map_view.h"

namespace emberforge {

/// Either part may be empty.
struct Piece {
    CellSet terrain{};
    /// Positions in the map's list.
    std::vector<std::size_t> entities{};

    bool empty() const { return entities.empty() && terrain.empty(); }
    friend bool operator==(const Piece&, const Piece&) = default;
};

enum class Turn : std::uint8_t { None, FlipLeftRight, FlipTopBottom, Clockwise, Anticlockwise };

/// Turns the cells of `frame` about its middle, then shifts them.
struct Motion {
    CellRect frame{};
    Turn turn = Turn::None;
    Cell offset{};

    CellRect frameAfter() const;
    Cell of(Cell cell) const;
    /// Without the cells that leave the map.
    CellSet of(const CellSet& cells) const;
};

/// The piece's entities that can be read.
std::vector<Entity> entitiesOf(const MapView& map, const Piece& piece);
CellRect boundsOf(const MapView& map, const Piece& piece);

/// Leaves the default terrain.
Project erasePiece(Project project, const Id& map, const Piece& piece);
/// The terrain alone, as movePiece leaves it.
Grid movedTerrain(const Project& project, const Grid& grid, const CellSet& cells, const Motion& motion);
/// Leaves the default terrain behind. Entities keep their places in the list. Fails if one would be out of place.
Result<Project> movePiece(Project project, const Id& map, const Piece& piece, const Motion& motion);

} // namespace emberforge
