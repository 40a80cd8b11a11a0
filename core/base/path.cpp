#include "core/base/path.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace emberforge {

Path::Path(std::string_view text) {
    for (const std::string_view part : split(text, '/')) {
        if (!part.empty()) {
            parts_.emplace_back(part);
        }
    }
}

std::optional<std::size_t> Path::indexAt(std::size_t part) const {
    const std::optional<int> index = part < size() ? toInteger(parts_[part]) : std::nullopt;
    return index && *index >= 0 ? std::optional(static_cast<std::size_t>(*index)) : std::nullopt;
}

Path Path::first(std::size_t count) const {
    Path prefix = *this;
    prefix.parts_.resize(std::min(count, size()));
    return prefix;
}

bool Path::startsWith(const Path& prefix) const {
    return std::ranges::mismatch(prefix.parts_, parts_).in1 == prefix.parts_.end();
}

std::string Path::text() const {
    return fmt::to_string(fmt::join(parts_, "/"));
}

Path operator/(Path path, std::string_view part) {
    path.parts_.emplace_back(part);
    return path;
}

Path operator/(Path path, std::size_t index) {
    path.parts_.push_back(fmt::to_string(index));
    return path;
}

} // namespace emberforge
