#include "app/cli/progress_line.h"

#include <unistd.h>

namespace emberforge::cli {

namespace {
constexpr std::chrono::milliseconds interval(100);
}

ProgressLine::ProgressLine(std::string label)
    : label_(std::move(label)), nextShowing_(std::chrono::steady_clock::now() + interval) {}

ProgressLine::~ProgressLine() {
    if (shown_) {
        std::fputs("\r\x1b[K", stderr);
    }
}

Progress ProgressLine::progress() {
    return isatty(STDERR_FILENO) != 0 ? Progress{.reached = [this](double share) { show(share); }} : Progress();
}

void ProgressLine::show(double share) {
    constexpr int width = 30;
    const std::scoped_lock lock(mutex_);
    if (const auto now = std::chrono::steady_clock::now(); now >= nextShowing_) {
        nextShowing_ = now + interval;
        shown_ = true;
        fmt::print(stderr, "\r{} [{:<{}}] {:3.0f}%", label_, std::string(static_cast<std::size_t>(share * width), '#'),
                   width, 100 * share);
    }
}

} // namespace emberforge::cli
