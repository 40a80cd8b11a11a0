// For tests and benchmarks: takes the value out of a result that must have one.
#pragma once

#include "core/base/problem.h"

#include <stdexcept>

namespace emberforge::test {

/// Throws if it has failed, which fails the test.
template <typename T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().text());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

} // namespace emberforge::test
