// Brings in what others change in the project's folder: a git pull, a text editor, the command line.
#pragma once

#include "core/storage/merge.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace emberforge {

class Document;

class FileWatch : public QObject {
    Q_OBJECT

public:
    /// Given what both sides changed, it says whose to keep, or none to leave it for now.
    using Ask = std::function<std::optional<Favour>(const std::vector<Path>& conflicts)>;

    FileWatch(Document& document, Ask ask, QObject* parent = nullptr);

    /// Merges what has changed on disk as one undo step. False if a conflict was left open.
    bool catchUp();

private:
    void watchFolder();

    Document& document_;
    Ask ask_;
    QFileSystemWatcher watcher_;
    QTimer pause_;
};

} // namespace emberforge
