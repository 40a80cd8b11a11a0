// Linking a door to the place that it leads to.
#pragma once

#include "core/base/problem.h"
#include "core/model/map_view.h"

namespace emberforge {

struct MapCell {
    Id map;
    Cell cell;
};

struct Entrance {
    Path door;
    Cell arrival;
};

/// The doors, on any map, that lead to a cell of this one.
std::vector<Entrance> entrancesTo(const Project& project, const Id& map);
/// Whether the path is that of a placed door.
bool isDoor(const Project& project, const Path& entity);
/// With another door on that cell, each leads to the ground beside the other. Otherwise the door leads to the cell, one
/// way. Fails if the player could not stand there.
Result<Project> linkDoor(Project project, const Path& door, const MapCell& otherEnd);

} // namespace emberforge
