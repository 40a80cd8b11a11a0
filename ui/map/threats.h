// How far a map's enemies see and strike.
#pragma once

#include "core/base/cell.h"

#include <vector>

namespace emberforge {

class OpenMap;

/// An enemy, and how many cells around it it notices the player and can hurt them.
struct Threat {
    Cell cell;
    int notice = 0;
    int reach = 0;
};
std::vector<Threat> threatsOn(const OpenMap& map);

} // namespace emberforge
