// Growing and cropping a map.
#pragma once

#include "core/base/problem.h"
#include "core/model/map_view.h"

namespace emberforge {

/// The map's new frame, in its present cells. The `anchor` side or corner stays where it is; none means the middle.
CellRect anchoredFrame(const Grid& grid, int width, int height, std::optional<Direction> anchor);

/// What would go with the cells outside `frame`: entities, and the links of doors that lead there.
std::vector<std::string> lostByResizing(const Project& project, const Id& map, const CellRect& frame);
/// New cells are `terrain`. Entities stay on their ground, and doors of any map go on leading to the same ground.
Result<Project> resizeMap(Project project, const Id& map, const CellRect& frame, Glyph terrain);

} // namespace emberforge
