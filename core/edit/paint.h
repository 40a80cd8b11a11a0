// Changes to a map's terrain. Cells off the map are passed over, and an unknown map leaves the project as it is.
#pragma once

#include "core/base/cell_set.h"
#include "core/base/problem.h"
#include "core/model/map_view.h"

namespace emberforge {

Project setGrid(Project project, const Id& map, Grid grid);
Project paintCells(Project project, const Id& map, std::span<const Cell> cells, Glyph terrain);
/// `cells` is a set for a map of this size.
Project paintSet(Project project, const Id& map, const CellSet& cells, Glyph terrain);

/// The cells of the same terrain that join `start` side by side: a diagonal wall holds a fill in.
CellSet floodFrom(const Grid& grid, Cell start);
Project floodFill(Project project, const Id& map, Cell start, Glyph terrain);

/// On every map and stamp.
Project replaceGlyphEverywhere(Project project, Glyph from, Glyph to);
/// Its cells stay that terrain. Fails if another terrain has the glyph.
Result<Project> changeTerrainGlyph(Project project, const Id& terrain, Glyph glyph);

} // namespace emberforge
