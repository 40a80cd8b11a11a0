// Keeps a copy of unsaved work outside the project, to be offered back after a crash.
#pragma once

#include "core/storage/project_store.h"

#include <QThreadPool>
#include <QTimer>

class QLockFile;

namespace emberforge {

class Document;

/// The copy is written off the UI thread, and goes when the work is saved or the document is closed.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document, QObject* parent = nullptr);
    ~Recovery() override;

    /// Writes the copy now, and waits for it. Gives whether it is whole.
    bool flush();

private:
    struct Copy;
    void write();

    Document& document_;
    QString folder_;
    std::unique_ptr<QLockFile> lock_;
    /// The worker's alone while it runs.
    std::unique_ptr<Copy> copy_;
    QTimer pause_;
    QThreadPool worker_;
};

/// The copy of an editor that is no longer running.
struct LostWork {
    QString folder;
    /// The project as it was before the edits, in its folder if that is still there. The folder may have changed since.
    ProjectStore store;
    /// That, with the edits.
    Project project;

    /// The folder that it came from, if no project is there any more.
    QString goneFrom;

    void discard() const;
};

/// The latest, if there is any.
std::optional<LostWork> findLostWork();

} // namespace emberforge
