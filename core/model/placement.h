// The rule for where an entity may be, which edits enforce and checks report.
#pragma once

#include "core/model/map_view.h"

namespace emberforge {

struct Misplacement {
    const Entity* entity = nullptr;
    std::string reason;
};

/// Those that are off the map, in a wall, or on the cell of an earlier one of their layer. Actors are one layer,
/// weapons and objects the other, and a solid object fills both.
std::vector<Misplacement> misplacements(const Project& project, const Grid& grid, std::span<const Entity> entities);

} // namespace emberforge
