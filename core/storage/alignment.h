// Lines up two versions of a sequence, as a diff does.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace emberforge {

/// For each new entry, the old one that it continues, in rising order. Equal labels match first; what is left
/// between two matches pairs off in order, as entries that were edited.
std::vector<std::optional<std::size_t>> align(const std::vector<std::string>& before,
                                              const std::vector<std::string>& after);

} // namespace emberforge
