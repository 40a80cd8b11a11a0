// Whether a value came back from a file as it was written.
#pragma once

#include "core/model/value.h"

namespace emberforge {

/// Equal but for the order of a record's few keys, which a merge key decides, and for cells without a glyph at a
/// map's edge or across a whole row, which text cannot hold.
bool saysTheSame(const Value& a, const Value& b);

} // namespace emberforge
