// Lines up two versions of a sequence, as a diff does.
#pragma once

#include "core/model/value.h"

#include <optional>

namespace emberforge {

/// For each new entry, the old one that it continues, in rising order.
using Origins = std::vector<std::optional<std::size_t>>;

/// Equal labels match first; what is left between two matches pairs off in order, as entries that were edited.
Origins align(const std::vector<std::string>& before, const std::vector<std::string>& after);
/// The same for a list. An edited step continues one of its kind, such as `actor: rat`, where it can.
Origins alignItems(const Value::List& before, const Value::List& after);

} // namespace emberforge
