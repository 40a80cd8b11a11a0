// Linking a door to the place that it leads to.
#pragma once

#include "core/base/problem.h"
#include "core/model/map_view.h"

namespace emberforge {

struct MapCell {
    Id map;
    Cell cell;
};

/// A placed door that leads to a cell.
struct Passage {
    Path door;
    MapCell from;
    MapCell to;
};

/// On every map.
std::vector<Passage> passagesOf(const Project& project);
/// Those that lead into this map.
std::vector<Passage> entrancesTo(const Project& project, const Id& map);
/// Whether the path is that of a placed door.
bool isDoor(const Project& project, const Path& entity);
/// With another door on that cell, each leads to the ground beside the other. Otherwise the door leads to the cell, one
/// way. Fails if the player could not stand there.
Result<Project> linkDoor(Project project, const Path& door, const MapCell& otherEnd);

} // namespace emberforge
