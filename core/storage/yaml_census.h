// Counts the entries of a YAML text's lists and mappings in milliseconds, where yaml-cpp would take seconds.
#pragma once

#include <optional>
#include <string_view>

namespace emberforge {

/// The offset of the first entry that has `most` others before it in its list or mapping. It may miss one in odd or
/// broken text, but finds none in valid text that has none.
std::optional<std::size_t> findEntryPast(std::string_view text, std::size_t most);

} // namespace emberforge
