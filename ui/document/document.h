// The open project: its present version, its undo history, and what is selected in it.
#pragma once

#include "core/model/changes.h"
#include "core/storage/project_store.h"

#include <QObject>
#include <QUndoStack>

namespace emberforge {

class LiveChecks;
class Playthrough;

/// Records, entities of one map, or the project's settings.
using Selection = std::vector<Path>;

/// One drag, or one run of a held key. Its edits are one undo step.
enum class Gesture : std::uint64_t { None = 0 };

struct EditOptions {
    /// What is selected afterwards; by default, what still exists of the present selection.
    std::optional<Selection> select{};
    Gesture gesture = Gesture::None;
};

/// Views read project(), hand the result of an edit from core/edit to apply(), and redraw on changed().
/// Panels do not know each other: they talk through its signals.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(ProjectStore store, QObject* parent = nullptr);
    ~Document() override;

    /// Views and pointers into it hold until changed() has been emitted.
    const Project& project() const { return project_; }
    const ProjectStore& store() const { return store_; }
    QUndoStack& history() { return history_; }
    LiveChecks& checks() const { return *checks_; }
    bool isModified() const { return project_ != store_.project(); }

    /// One named undo step, unless nothing differs. A failed edit is announced instead. Gives whether it succeeded.
    bool apply(const QString& label, Result<Project> edited, const EditOptions& options = {});
    Gesture newGesture();
    /// Takes back what the gesture has done, leaving no undo step.
    void cancel(Gesture gesture);

    const Selection& selection() const { return selection_; }
    void select(Selection selection);
    /// The map in front, or the last that was, or the start map.
    Id mapAtHand() const;
    void setMapAtHand(const Id& map) { mapAtHand_ = map; }

    /// Whether something is typed but not yet entered.
    bool isBeingTypedIn();
    /// Applies what is typed but not yet entered. False if an entry is wrong; it then stays, with its explanation.
    bool commitTyping();
    /// For an editor that hears commitRequested() and holds a wrong entry.
    void refuseCommit() { commitRefused_ = true; }

    /// Call commitTyping() first. save() needs a folder.
    Result<void> save(Disk& disk = realDisk());
    Result<void> saveAs(const std::filesystem::path& folder, Disk& disk = realDisk());
    /// Takes the folder as it now is, and `merged` as one undo step.
    void reload(ProjectStore store, Project merged);
    /// Whether the change that is being announced comes from outside.
    bool isReloading() const { return isReloading_; }

signals:
    /// The selection is already the new one, and selectionChanged() follows if it differs.
    void changed(const emberforge::Changes& changes);
    void selectionChanged();
    /// An editor that holds such text sets `found`.
    void typingSought(bool& found);
    void commitRequested();
    void saved();
    void reloaded();

    // Any panel may emit these; the main window answers them.

    /// A line of plain text for the status bar.
    void announced(const QString& message, bool isProblem);
    /// Open the map, table or editor that holds this record, entity or field, and select it.
    void revealRequested(const emberforge::Path& path, std::optional<emberforge::Cell> cell);
    /// Play a project that is not the document's own, as to try an ability against a dummy.
    void trialRequested(const emberforge::Project& project, const emberforge::Id& map);
    /// Show a recorded run in Play, from its first turn. It may be of any project; see Playthrough::playOn.
    void runRequested(const emberforge::Playthrough& run);

private:
    class Swap;
    void install(Project project, const Selection& selection);
    Result<void> afterSaving(Result<void> outcome);

    ProjectStore store_;
    Project project_;
    Selection selection_;
    Id mapAtHand_;
    QUndoStack history_;
    std::unique_ptr<LiveChecks> checks_;
    std::uint64_t lastGesture_ = 0;
    bool commitRefused_ = false;
    bool isReloading_ = false;
};

} // namespace emberforge
