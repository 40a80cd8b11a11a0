// A grid as lines of glyphs, one line to a row.
#pragma once

#include "core/base/grid.h"
#include "core/base/problem.h"

namespace emberforge {

/// The lines of `text` that are rows: not blank, without their common indentation or trailing blanks.
std::vector<std::string_view> rowLines(std::string_view text);
/// Short rows are filled out with Glyph::Missing. Fails past Grid::maxSide.
Result<Grid> gridFromLines(std::span<const std::string_view> lines);
/// Without the Glyph::Missing at its end.
std::string rowText(const Grid& grid, int y);

} // namespace emberforge
