#include "core/base/work.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace emberforge {

Progress Progress::part(double from, double to) const {
    return {cancelled, [whole = *this, from, to](double share) { whole.report(from + share * (to - from)); }};
}

Failure cancellation() {
    return failure("cancelled");
}

std::size_t threadsFor(std::size_t wanted) {
    return wanted != 0 ? wanted : std::max(1U, std::thread::hardware_concurrency());
}

Result<void> shareOut(std::size_t pieces, std::size_t threads, const Progress& progress,
                      const std::function<Result<void>(std::size_t, std::size_t)>& work) {
    std::atomic<std::size_t> taken = 0;
    std::mutex mutex;
    std::size_t done = 0;
    std::size_t failedPiece = pieces;
    Result<void> outcome;
    const auto keepWorking = [&](std::size_t thread) {
        for (std::size_t piece = taken++; piece < pieces; piece = taken++) {
            Result<void> result = progress.isCancelled() ? cancellation() : work(piece, thread);
            const std::scoped_lock lock(mutex);
            if (!result && piece < failedPiece) {
                failedPiece = piece;
                outcome = std::move(result);
                taken = pieces;
            }
            progress.report(static_cast<double>(++done) / static_cast<double>(pieces));
        }
    };
    std::vector<std::jthread> others;
    for (std::size_t thread = 1; thread < std::min(threadsFor(threads), pieces); ++thread) {
        others.emplace_back(keepWorking, thread);
    }
    keepWorking(0);
    others.clear();
    return outcome;
}

} // namespace emberforge
