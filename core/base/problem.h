// Errors and warnings as values that know their place.
#pragma once

#include "core/base/cell.h"
#include "core/base/path.h"

#include <fmt/core.h>
#include <tl/expected.hpp>

namespace emberforge {

/// An error is what the game cannot run with.
enum class Severity : std::uint8_t { Error, Warning };

/// Lines and columns count from 1; 0 is unknown.
struct Place {
    std::string file{};
    int line = 0;
    int column = 0;

    friend bool operator==(const Place&, const Place&) = default;
};

struct Problem {
    /// What is wrong, and what to do. Plain text that may quote the user's.
    std::string message{};
    Path path{};
    Severity severity = Severity::Error;
    /// Where on the map, for a problem whose path lies in one.
    std::optional<Cell> cell{};
    /// The table or record that was asked for and is not there, if that is the cause.
    Path missing{};
    /// Filled in by storage, which alone knows the files.
    Place place{};

    /// "file:line:column: error: path: message"
    std::string text() const;
    friend bool operator==(const Problem&, const Problem&) = default;
};

template <typename T>
using Result = tl::expected<T, Problem>;
using Failure = tl::unexpected<Problem>;

template <typename... Arguments>
Failure failure(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    return Failure(Problem{.message = fmt::format(format, std::forward<Arguments>(arguments)...)});
}

/// Passes on the problem of a result that failed.
template <typename T>
Failure failure(const Result<T>& result) {
    return Failure(result.error());
}

/// The same, for a caller that knows where it happened.
template <typename T>
Failure failureAt(const Path& path, const Result<T>& result) {
    Problem problem = result.error();
    problem.path = path;
    return Failure(std::move(problem));
}

} // namespace emberforge
