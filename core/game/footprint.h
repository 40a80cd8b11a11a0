// What an ability would strike and cover, for previews in the editor.
#pragma once

#include "core/base/grid.h"

namespace emberforge {

class Project;
class RecordView;

struct Footprint {
    /// Where it can be aimed.
    std::vector<Cell> aimable;
    /// The cells of its area.
    std::vector<Cell> struck;
    /// Those of them on which its effects would lay a status, such as fire.
    std::vector<Cell> covered;
};

/// With nobody in the way, and aimed as near to `toward` as its range allows.
Footprint footprintOf(const Project& project, const RecordView& ability, const Grid& grid, Cell user, Cell toward);

} // namespace emberforge
