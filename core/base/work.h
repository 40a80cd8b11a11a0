// Long work: how it tells its progress, is cancelled, and is shared among threads.
#pragma once

#include "core/base/problem.h"

#include <functional>

namespace emberforge {

/// Both functions may be called from any thread, and either may be empty.
struct Progress {
    std::function<bool()> cancelled{};
    /// Is given the share that is done, from 0 to 1.
    std::function<void(double)> reached{};

    bool isCancelled() const { return cancelled && cancelled(); }
    void report(double share) const {
        if (reached) {
            reached(share);
        }
    }
    /// For a piece of the work that takes it from one share to another.
    Progress part(double from, double to) const;
    /// For a piece that can be cancelled, but whose progress the caller tells.
    Progress silent() const { return {cancelled}; }
};

/// What cancelled work gives.
Failure cancellation();

/// `wanted`, or for 0 as many as the machine runs at once.
std::size_t threadsFor(std::size_t wanted);

/// Calls `work(piece, thread)` for each piece from 0 to `pieces` - 1, with `thread` below threadsFor(threads).
/// It stops at a failure, and gives that of the earliest piece.
Result<void> shareOut(std::size_t pieces, std::size_t threads, const Progress& progress,
                      const std::function<Result<void>(std::size_t piece, std::size_t thread)>& work);

} // namespace emberforge
