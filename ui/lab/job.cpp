#include "ui/lab/job.h"

#include <sys/resource.h>
#include <unistd.h>

namespace emberforge {

namespace {

/// The work takes every core, so this thread, and those that it starts, make way for the window's.
void giveWayToTheWindow() {
    constexpr int nicer = 10;
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()),
                getpriority(PRIO_PROCESS, static_cast<id_t>(getpid())) + nicer);
}

} // namespace

Job::Job() {
    worker_.setMaxThreadCount(1);
}

Job::~Job() {
    ++wanted_;
    worker_.clear();
    worker_.waitForDone();
}

void Job::cancel() {
    ++wanted_;
    setBusy(false);
}

void Job::launch(std::function<std::function<void()>(const Progress&)> work) {
    const std::uint64_t number = ++wanted_;
    worker_.clear();
    share_ = 0;
    setBusy(true);
    worker_.start([this, number, work = std::move(work)] {
        giveWayToTheWindow();
        const auto isStale = [this, number] { return wanted_.load(std::memory_order_relaxed) != number; };
        const Progress progress{isStale, [this, isStale](double share) { share_ = isStale() ? 0 : share; }};
        QMetaObject::invokeMethod(this, [this, isStale, finish = work(progress)] {
            if (!isStale()) {
                setBusy(false);
                finish();
            }
        });
    });
}

void Job::setBusy(bool busy) {
    if (std::exchange(busy_, busy) != busy) {
        emit busyChanged();
    }
}

} // namespace emberforge
