// Measures a YAML text in milliseconds, where yaml-cpp would take seconds to read it.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace emberforge {

/// The offset of the first entry that has `most` others before it in its list or mapping. It may miss one in odd or
/// broken text, but finds none in valid text that has none.
std::optional<std::size_t> findEntryPast(std::string_view text, std::size_t most);

/// The start of each row of a map, as far as it reads only one way, from a block or a list under `rows:`.
/// It stops just past the most that a map may have.
std::vector<std::string_view> rowsAtAGlance(std::string_view textFromRowsKey);

} // namespace emberforge
