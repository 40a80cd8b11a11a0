// Terrain and entities lifted off a map, to be put down elsewhere.
#pragma once

#include "core/edit/ink.h"
#include "core/edit/piece.h"
#include "core/edit/records.h"

namespace emberforge {

struct Stamp {
    /// Glyph::Missing is a hole, where the map stays as it is.
    Grid grid{};
    /// Their cells count from the grid's top left.
    Value::List entities{};

    /// Those that can be read, with the grid's top left at `corner`. They point into the stamp.
    std::vector<Entity> entitiesAt(Cell corner = {}) const;
    friend bool operator==(const Stamp&, const Stamp&) = default;
};

Stamp copyPiece(const MapView& map, const Piece& piece);
/// A saved stamp, or a whole map.
Stamp stampOf(const MapView& map);
Stamp turned(const Stamp& stamp, Turn turn);

/// The terrain alone, as pasteStamp leaves it.
Grid stamped(Grid grid, const Stamp& stamp, Cell corner, const Guides& guides = {});
/// A map that has a player gets no second one. Fails, and changes nothing, if an entity would be out of place.
/// The guides apply to the terrain.
Result<Project> pasteStamp(Project project, const Id& map, const Stamp& stamp, Cell corner, const Guides& guides = {});
/// Adds it to the project's stamps. Rows in a file have no holes, so those become the default terrain.
AddedRecord saveStamp(Project project, std::string_view name, Stamp stamp);

} // namespace emberforge
