#include "ui/document/document.h"

#include "core/model/owner.h"
#include "core/model/project_fields.h"
#include "ui/document/live_checks.h"
#include "ui/render/text.h"

namespace emberforge {

/// The one undo command: it swaps two versions of the project.
class Document::Swap final : public QUndoCommand {
public:
    struct Version {
        Project project;
        Selection selection;
    };

    Swap(Document& document, const QString& label, Version after, Gesture gesture)
        : QUndoCommand(label.simplified()), document_(document), before_{document.project_, document.selection_},
          after_(std::move(after)), gesture_(gesture) {}

    Gesture gesture() const { return gesture_; }
    const Version& before() const { return before_; }

    void undo() override { document_.install(before_.project, before_.selection); }
    void redo() override { document_.install(after_.project, after_.selection); }
    int id() const override { return gesture_ == Gesture::None ? -1 : 0; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* later = static_cast<const Swap*>(other);
        if (later->gesture_ != gesture_) {
            return false;
        }
        after_ = later->after_;
        setText(later->text());
        setObsolete(after_.project == before_.project);
        return true;
    }

private:
    Document& document_;
    Version before_;
    Version after_;
    Gesture gesture_;
};

Document::Document(ProjectStore store, QObject* parent)
    : QObject(parent), store_(std::move(store)), project_(store_.project()),
      checks_(std::make_unique<LiveChecks>(*this)) {}

Document::~Document() {
    // Clearing the history emits, and the views may be gone by now.
    history_.blockSignals(true);
}

bool Document::apply(const QString& label, Result<Project> edited, const EditOptions& options) {
    if (!edited) {
        emit announced(sentenceOf(edited.error()), true);
        return false;
    }
    if (*edited == project_) {
        select(options.select.value_or(selection_));
    } else {
        history_.push(
            new Swap(*this, label, {std::move(*edited), options.select.value_or(selection_)}, options.gesture));
    }
    return true;
}

Gesture Document::newGesture() {
    return static_cast<Gesture>(++lastGesture_);
}

void Document::cancel(Gesture gesture) {
    const auto* last = static_cast<const Swap*>(history_.command(history_.index() - 1));
    if (last != nullptr && gesture != Gesture::None && last->gesture() == gesture) {
        apply(last->text(), last->before().project, {last->before().selection, gesture});
    }
}

void Document::install(Project project, const Selection& selection) {
    // The old version lives until every view has let go of it.
    const Project before = std::exchange(project_, std::move(project));
    Selection kept = selection;
    std::erase_if(kept, [&](const Path& path) { return !findOwner(project_, path); });
    const bool reselected = std::exchange(selection_, kept) != kept;
    emit changed(changesBetween(before, project_));
    if (reselected) {
        emit selectionChanged();
    }
}

void Document::select(Selection selection) {
    if (selection != selection_) {
        selection_ = std::move(selection);
        emit selectionChanged();
    }
}

Id Document::mapAtHand() const {
    return project_.table(TableKind::Maps).find(mapAtHand_) != nullptr
               ? mapAtHand_
               : RecordView(project_.settings()).id(fields::project::startMap);
}

bool Document::isBeingTypedIn() {
    bool found = false;
    emit typingSought(found);
    return found;
}

bool Document::commitTyping() {
    commitRefused_ = false;
    emit commitRequested();
    return !commitRefused_;
}

Result<void> Document::save(Disk& disk) {
    return afterSaving(store_.save(project_, disk));
}

Result<void> Document::saveAs(const std::filesystem::path& folder, Disk& disk) {
    return afterSaving(store_.saveAs(project_, folder, disk));
}

void Document::reload(ProjectStore store, Project merged) {
    store_ = std::move(store);
    const bool differs = merged != project_;
    isReloading_ = true;
    apply(tr("Reload from disk"), std::move(merged));
    isReloading_ = false;
    isModified() ? history_.resetClean() : history_.setClean();
    emit reloaded();
    if (differs) {
        emit announced(tr("The project changed on disk, and was reloaded. Undo takes that back."), false);
    }
}

Result<void> Document::afterSaving(Result<void> outcome) {
    if (outcome) {
        history_.setClean();
        emit saved();
    }
    return outcome;
}

} // namespace emberforge
