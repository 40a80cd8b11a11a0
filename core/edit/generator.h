// New maps to start from: empty, walled in, or rooms and caves that grow from a seed.
#pragma once

#include "core/base/dice.h"
#include "core/edit/records.h"

namespace emberforge {

enum class Layout : std::uint8_t { Walled, Empty, Rooms, Caves };

struct MapPlan {
    static constexpr int smallestSide = 3;

    /// From smallestSide to Grid::maxSide.
    int width = 40;
    int height = 24;
    Layout layout = Layout::Walled;
    Seed seed{};
    Glyph ground = Glyph::Missing;
    Glyph wall = Glyph::Missing;
};

/// The same plan gives the same grid on every machine. It has ground, all of which joins up side by side, and, unless
/// it is Empty, wall all around.
Grid generateTerrain(const MapPlan& plan);
/// With a `player`, that actor stands on the ground nearest the middle.
AddedRecord addMap(Project project, std::string_view name, const MapPlan& plan, const std::optional<Id>& player);

} // namespace emberforge
