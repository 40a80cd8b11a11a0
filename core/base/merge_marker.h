// What git leaves in a file where it could not merge.
#pragma once

#include <string_view>

namespace emberforge {

inline bool isMergeMarker(std::string_view line) {
    return line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>");
}

inline constexpr const char* mergeMarkerAdvice =
    "a merge conflict is marked here; keep one side and remove the markers";

} // namespace emberforge
