// Where the player can get to on a map, and in how many steps.
#pragma once

#include "core/base/cell_set.h"
#include "core/model/project.h"

namespace emberforge {

/// The shades of cells: those that cannot be walked, those that are cut off, and the rest from near to far.
inline constexpr std::uint8_t cutOffShade = 1;
inline constexpr std::uint8_t nearestShade = 2;
inline constexpr int shadesOfDistance = 64;

struct Walks {
    CellSet walkable;
    /// Null if the map has no player and no door leads to it.
    std::optional<CellSet> reached{};
    /// Row by row, for the reached cells; empty unless asked for.
    std::vector<int> steps{};
    int furthest = 0;
    /// Row by row, a position in the colours of the wash.
    std::vector<std::uint8_t> shades{};

    std::size_t indexOf(Cell cell) const { return static_cast<std::size_t>(cell.y * walkable.map().width + cell.x); }
    bool counts(Cell cell) const { return !steps.empty() && reached->contains(cell); }
};

/// Null if there is no such map.
std::shared_ptr<const Walks> walksOn(const Project& project, const Id& id, bool countsSteps);

} // namespace emberforge
