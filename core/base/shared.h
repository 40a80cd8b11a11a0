// Copy on write, for the values whose versions share their parts.
#pragma once

#include <memory>

namespace emberforge {

/// The object, copied first if any other value shares it.
template <typename T>
T& unshared(std::shared_ptr<T>& pointer) {
    if (pointer.use_count() != 1) {
        pointer = std::make_shared<T>(*pointer);
    }
    return *pointer;
}

} // namespace emberforge
