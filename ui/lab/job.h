// Slow work off the UI thread, one piece at a time.
#pragma once

#include "core/base/work.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace emberforge {

/// Starting anew cancels what is under way, and a result that is no longer wanted is dropped.
class Job : public QObject {
    Q_OBJECT

public:
    Job();
    ~Job() override;

    /// `work` takes a Progress and gives a Result; it must own all that it reads. `show` gets the value, on this
    /// thread.
    template <typename Work, typename Show>
    void start(Work work, Show show) {
        launch(
            [this, work = std::move(work), show = std::move(show)](const Progress& progress) -> std::function<void()> {
                auto result = std::make_shared<decltype(work(progress))>(work(progress));
                return [this, result, show] {
                    if (*result) {
                        show(std::move(**result));
                    } else {
                        emit failed(result->error());
                    }
                };
            });
    }
    void cancel();
    bool isBusy() const { return busy_; }
    /// From 0 to 1.
    double shareDone() const { return share_; }

signals:
    void busyChanged();
    void failed(const emberforge::Problem& problem);

private:
    void launch(std::function<std::function<void()>(const Progress&)> work);
    void setBusy(bool busy);

    std::atomic<std::uint64_t> wanted_ = 0;
    std::atomic<double> share_ = 0;
    bool busy_ = false;
    QThreadPool worker_;
};

} // namespace emberforge
