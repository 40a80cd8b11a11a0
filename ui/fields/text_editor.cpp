#include "ui/fields/text_editor.h"

#include "ui/fields/field_text.h"
#include "ui/fields/formula_box.h"
#include "ui/fields/layouts.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QKeyEvent>
#include <QTimer>

namespace emberforge {

TextEditor::TextEditor(const FieldBinding& bound, QWidget* parent) : FieldEditor(bound), box_(new FormulaBox(parent)) {
    box_->setMinimumWidth(40);
    box_->handleKeys([this](const QKeyEvent& key) { return handleKey(key); });
    connect(box_, &QLineEdit::textEdited, this, [this](const QString& text) {
        draft_ = binding().preview(text);
        stepping_ = Gesture::None;
        setRole(box_, *draft_ ? "" : "error");
        emit draftChanged();
    });
    connect(box_, &FormulaBox::left, this, [this] {
        stepping_ = Gesture::None;
        commit();
    });
    connect(&bound.document(), &Document::typingSought, this, [this](bool& found) { found |= draft_.has_value(); });
    connect(&bound.document(), &Document::commitRequested, this, [this] {
        commit();
        if (draft_) {
            refuseCommit();
        }
    });
}

void TextEditor::refuseCommit() {
    Document& document = binding().document();
    document.refuseCommit();
    emit document.announced(sentenceOf(draft_->error()), true);
    // It may be on a tab that is not in front, where nobody would find it.
    if (!box_->isVisible() && binding().owners().size() == 1) {
        emit document.revealRequested(binding().paths().front(), std::nullopt);
    }
    box_->setFocus();
    scrollIntoView(box_);
}

QWidget* TextEditor::control() const {
    return box_;
}

QString TextEditor::textOutOfSight() const {
    constexpr int margins = 16;
    const bool isCut = box_->fontMetrics().horizontalAdvance(box_->text()) > box_->width() - margins;
    return isLong_ && isFormula_ && isCut ? box_->text() : QString();
}

void TextEditor::show(const FieldState& state) {
    constexpr qsizetype roomBesideLabel = 18;
    const RecordView& view = state.owner.view;
    stored_ = state.isMixed ? QString() : editedText(view, state.field);
    step_ = state.owner.kind != nullptr ? std::optional(view.own()) : std::nullopt;
    isFormula_ = state.field.holdsFormula();
    isDim_ = view.origin(state.field) != Origin::Own;
    canStep_ = isAdjustment(state.field, "+1") && (state.isMixed || parseLiteral(view.text(state.field)));
    box_->completeFor(binding());
    box_->setPlaceholderText(state.isMixed ? tr("Mixed") : QString());
    if (!draft_) {
        isLong_ = stored_.size() > roomBesideLabel && !state.field.personal;
        showStored();
    }
}

void TextEditor::showStored() {
    if (box_->text() != stored_) {
        box_->setText(stored_);
        if (!box_->hasFocus()) {
            box_->setCursorPosition(0);
        }
    }
    box_->setToolTip(isLong_ && !isFormula_ ? plainTooltip(stored_) : QString());
    box_->setSelectsOnClick(isDim_);
    setRole(box_, isDim_ ? "dim" : "");
}

void TextEditor::commit() {
    if (!std::exchange(draft_, std::nullopt)) {
        return;
    }
    // A copy, since the edit has the form present this editor again.
    if (const Result<void> entered = FieldBinding(binding()).enter(box_->text()); entered) {
        showStored();
    } else {
        draft_ = failure(entered);
        setRole(box_, "error");
    }
    emit draftChanged();
}

void TextEditor::leave() {
    stepping_ = Gesture::None;
    if (!std::exchange(draft_, std::nullopt)) {
        return;
    }
    QTimer::singleShot(0, &binding().document(), [former = binding(), text = box_->text(), step = step_] {
        const Result<FieldAt> at = former.first();
        if (!at || (step && *step != at->owner.view.own())) {
            return;
        }
        const QString label = toQString(labelOf(former.project(), at->path()));
        if (const Result<void> entered = former.enter(text); !entered) {
            emit former.document().announced(tr("%1 is unchanged. %2").arg(label, sentenceOf(entered.error())), true);
        }
    });
}

bool TextEditor::handleKey(const QKeyEvent& key) {
    switch (key.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        commit();
        if (!draft_) {
            box_->selectAll();
        }
        return true;
    case Qt::Key_Escape:
        draft_.reset();
        showStored();
        emit draftChanged();
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
        step(key.key() == Qt::Key_Up);
        return true;
    default:
        // With nothing typed, Undo is the document's.
        if (!draft_ && (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo))) {
            QUndoStack& history = binding().document().history();
            key.matches(QKeySequence::Undo) ? history.undo() : history.redo();
            return true;
        }
        return false;
    }
}

void TextEditor::step(bool up) {
    commit();
    if (canStep_ && !draft_) {
        stepping_ = stepping_ == Gesture::None ? binding().document().newGesture() : stepping_;
        // At the end of the field's range a step fails, and the number stays.
        std::ignore = FieldBinding(binding()).enter(up ? "+1" : "-=1", stepping_);
    }
}

} // namespace emberforge
