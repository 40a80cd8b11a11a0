// All the values that a roll of the dice can have, each with its chance.
#pragma once

#include "core/base/number.h"

#include <vector>

namespace emberforge {

struct Share {
    Number value;
    double chance = 1;
};

/// Each value once. Empty where there are too many to list.
using Spread = std::vector<Share>;

} // namespace emberforge
