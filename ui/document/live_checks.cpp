#include "ui/document/live_checks.h"

#include "ui/document/document.h"

namespace emberforge {

LiveChecks::LiveChecks(Document& document) : document_(document) {
    constexpr int pauseMilliseconds = 80;
    worker_.setMaxThreadCount(1);
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &LiveChecks::start);
    connect(&document, &Document::changed, this, [this] {
        ++version_;
        pause_.start(pauseMilliseconds);
    });
    // These move lines, and may break or mend a file.
    connect(&document, &Document::saved, this, [this] { pause_.start(0); });
    connect(&document, &Document::reloaded, this, [this] { pause_.start(0); });
    pause_.start(0);
}

LiveChecks::~LiveChecks() {
    ++version_;
    worker_.waitForDone();
}

const Problem* LiveChecks::problemAt(const Path& path) const {
    const auto found = firstAt_.find(path);
    return found == firstAt_.end() ? nullptr : &findings_[found->second].problem;
}

void LiveChecks::start() {
    worker_.start([this, project = document_.project(), store = document_.store(), version = version_.load()] {
        const IsCancelled isStale = [&] { return version_.load(std::memory_order_relaxed) != version; };
        if (std::vector<Finding> findings = checkProject(project, store, isStale); !isStale()) {
            QMetaObject::invokeMethod(this, [this, findings = std::move(findings), version]() mutable {
                finish(std::move(findings), version);
            });
        }
    });
}

void LiveChecks::finish(std::vector<Finding> findings, std::uint64_t version) {
    if (version != version_) {
        return;
    }
    findings_ = std::move(findings);
    checkedVersion_ = version;
    firstAt_.clear();
    for (std::size_t index = 0; index < findings_.size(); ++index) {
        Path path = findings_[index].problem.path;
        while (!path.empty() && firstAt_.emplace(path, index).second) {
            path = path.parent();
        }
    }
    emit updated();
}

} // namespace emberforge
