// Shows how far long work has got, on a terminal only.
#pragma once

#include "core/base/work.h"

#include <chrono>
#include <mutex>

namespace emberforge::cli {

/// One line of standard error, which it wipes when it goes. Work that is over in a moment shows nothing.
class ProgressLine {
public:
    explicit ProgressLine(std::string label);
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// Valid while the line lives.
    Progress progress();

private:
    void show(double share);

    std::string label_;
    std::mutex mutex_;
    std::chrono::steady_clock::time_point nextShowing_;
    bool shown_ = false;
};

} // namespace emberforge::cli
