#include "ui/document/file_watch.h"

#include "core/edit/renamings.h"
#include "ui/document/document.h"
#include "ui/render/text.h"

#include <QApplication>
#include <QDir>

namespace emberforge {

FileWatch::FileWatch(Document& document, Ask ask, QObject* parent)
    : QObject(parent), document_(document), ask_(std::move(ask)) {
    // Long enough for a tool that writes several files to finish.
    constexpr int pauseMilliseconds = 250;
    pause_.setSingleShot(true);
    pause_.setInterval(pauseMilliseconds);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&document, &Document::saved, this, &FileWatch::watchFolder);
    connect(&pause_, &QTimer::timeout, this, [this] {
        // A drag, a dialog or an entry that is half typed may be working from the version that it began with.
        if (QApplication::mouseButtons() != Qt::NoButton || QApplication::activeModalWidget() != nullptr ||
            document_.isBeingTypedIn()) {
            pause_.start();
        } else {
            catchUp();
        }
    });
    watchFolder();
}

void FileWatch::watchFolder() {
    const std::optional<std::filesystem::path>& folder = document_.store().folder();
    QSet<QString> wanted;
    for (const std::string& name : folder ? document_.store().fileNames() : std::vector<std::string>()) {
        wanted << fromFilePath(*folder / name) << fromFilePath((*folder / name).parent_path());
    }
    // An empty maps/ or art/ has no file to lead to it.
    for (const QFileInfo& inner :
         folder ? QDir(fromFilePath(*folder)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot) : QFileInfoList()) {
        wanted << inner.filePath();
    }
    // All anew, since a file that was replaced is no longer the one that is watched.
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    if (!wanted.isEmpty()) {
        watcher_.addPaths(wanted.values());
    }
}

bool FileWatch::catchUp() {
    watchFolder();
    if (!document_.store().hasChangedOnDisk()) {
        return true;
    }
    Result<ProjectStore> fresh = document_.store().reopened();
    if (!fresh) {
        emit document_.announced(sentenceOf(fresh.error()), true);
        return true;
    }
    Project base = document_.store().project();
    Project mine = document_.project();
    Project theirs = fresh->project();
    if (mine != base) {
        followRenamings(theirs, base, mine);
        followRenamings(mine, base, theirs);
    }
    const auto merged = [&](Favour favour) { return merge(base, mine, theirs, favour); };
    Merged result = merged(Favour::Mine);
    if (!result.conflicts.empty()) {
        // Events run while it asks, and none may ask the same again. What changes meanwhile is fetched afterwards.
        const QSignalBlocker quiet(pause_);
        const std::optional<Favour> favour = ask_(result.conflicts);
        if (!favour) {
            pause_.stop();
            return false;
        }
        pause_.start();
        result = merged(*favour);
    }
    document_.reload(std::move(*fresh), std::move(result.project));
    watchFolder();
    return true;
}

} // namespace emberforge
