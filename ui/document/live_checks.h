// Keeps the document's problems up to date, off the UI thread.
#pragma once

#include "core/checks/checks.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace emberforge {

class Document;

/// Checks a snapshot once edits pause. A newer edit cancels the run, and its result is dropped.
class LiveChecks : public QObject {
    Q_OBJECT

public:
    explicit LiveChecks(Document& document);
    ~LiveChecks() override;

    /// Of the last version that was checked.
    const std::vector<Finding>& findings() const { return findings_; }
    /// Whether that is the present version. Only then do the findings' fixes apply.
    bool isCurrent() const { return checkedVersion_ == version_; }
    /// The most serious problem at this path or below it; null if there is none.
    const Problem* problemAt(const Path& path) const;

signals:
    void updated();

private:
    void start();
    void finish(std::vector<Finding> findings, std::uint64_t version);

    Document& document_;
    QTimer pause_;
    std::atomic<std::uint64_t> version_ = 1;
    std::uint64_t checkedVersion_ = 0;
    std::vector<Finding> findings_;
    /// From each path, and each of its prefixes, to the first finding there.
    std::map<Path, std::size_t> firstAt_;
    QThreadPool worker_;
};

} // namespace emberforge
