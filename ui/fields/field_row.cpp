#include "ui/fields/field_row.h"

#include "ui/document/live_checks.h"
#include "ui/fields/controls.h"
#include "ui/fields/field_text.h"
#include "ui/fields/layouts.h"
#include "ui/fields/number_drag.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QEvent>
#include <QToolButton>

namespace emberforge {

namespace {

constexpr int labelWidth = 92;
constexpr int gap = 6;

void setBold(QWidget& widget, bool bold) {
    if (QFont font = widget.font(); font.bold() != bold) {
        font.setBold(bold);
        widget.setFont(font);
    }
}

} // namespace

FieldRow::FieldRow(const FieldBinding& binding, const Field& field, bool hasLabel, Cards cards, QWidget* parent)
    : QWidget(parent), editor_(FieldEditor::make(binding, field, cards, this)), line_(tightRow(nullptr, gap)),
      label_(wrappedLabel({}, "", this)), unit_(plainLabel({}, this)),
      reset_(iconButton("undo", tr("Reset to the inherited value"), toQString(field.key) + "Reset", this)),
      note_(wrappedLabel({}, "dim", this)) {
    editor_->control()->setObjectName(toQString(field.key));
    note_->setObjectName(toQString(field.key) + "Note");
    label_->setVisible(hasLabel);
    label_->setMinimumHeight(24);
    if (field.kind == FieldKind::Number || field.kind == FieldKind::Chance) {
        label_->setObjectName(toQString(field.key) + "Label");
        new NumberDrag(*label_, *editor_);
    }
    setRole(unit_, "dim");
    QBoxLayout* value = tightRow();
    value->addWidget(editor_->widget(), 1);
    value->addWidget(unit_);
    value->addWidget(reset_, 0, Qt::AlignTop);
    line_->addWidget(label_, 0, Qt::AlignTop);
    line_->addLayout(value, 1);
    QBoxLayout* column = tightColumn(this, 2);
    column->addLayout(line_);
    column->addWidget(note_);
    column->addStretch();
    // Two rows on one line share it evenly, whatever they hold.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    editor_->control()->installEventFilter(this);
    connect(editor_.get(), &FieldEditor::draftChanged, this, &FieldRow::showNote);
    connect(reset_, &QToolButton::clicked, this, [this] { FieldBinding(editor_->binding()).reset(); });
}

void FieldRow::present(const FieldBinding& binding, const FieldState& state, bool isOverridden, Formulas& formulas) {
    const Field& field = state.field;
    const Project& project = binding.project();
    editor_->present(binding, state);
    editor_->control()->setAccessibleName(translated(field.label));
    editor_->control()->setAccessibleDescription(translated(field.help));

    const bool stacked = editor_->wantsWholeWidth();
    line_->setDirection(stacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    line_->setSpacing(stacked ? 0 : gap);
    label_->setMinimumWidth(labelWidth);
    label_->setMaximumWidth(stacked ? QWIDGETSIZE_MAX : labelWidth);
    label_->setText(translated(field.label));
    const bool inherited = !state.isMixed && state.owner.view.origin(field) == Origin::Inherited;
    const QString source = inherited ? tr("From %1").arg(sourceOf(project, state.owner, field)) : QString();
    setToolTip(tooltipOf(field) + plainTooltip(source));
    setRole(label_, inherited ? "dim" : "");
    setBold(*label_, isOverridden);
    setBold(*editor_->control(), isOverridden && field.kind != FieldKind::Steps);
    unit_->setText(translated(field.unit));
    unit_->setVisible(!field.unit.empty());
    reset_->setVisible(isOverridden);

    const ShownValue shown = field.holdsFormula() && !state.isMixed
                                 ? shownValue(formulas, state.owner.view, field, state.owner.scope)
                                 : ShownValue();
    result_ = shown.isFormula && shown.number ? "= " + shown.text : QString();
    // The steps of a list show their own problems.
    const Path path = state.owner.path / field.key;
    const Problem* problem = binding.document().checks().problemAt(path);
    problem_ = problem != nullptr && problem->path == path ? std::optional(*problem) : std::nullopt;
    if (shown.isWrong) {
        problem_ = formulas.field(state.owner, field).error();
    }
    showNote();
}

bool FieldRow::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && editor_->wantsWholeWidth()) {
        // Queued, since the note's height changes the layout that is at work now.
        QMetaObject::invokeMethod(this, &FieldRow::showNote, Qt::QueuedConnection);
    }
    return false;
}

void FieldRow::showNote() {
    const std::optional<Result<QString>> draft = editor_->draft();
    const Problem* problem = draft ? (*draft ? nullptr : &draft->error()) : problem_ ? &*problem_ : nullptr;
    note_->setText(problem != nullptr ? sentenceOf(*problem)
                                      : (editor_->textOutOfSight() + ' ' + (draft ? **draft : result_)).trimmed());
    setRole(note_, problem == nullptr ? "dim" : problem->severity == Severity::Error ? "error" : "warning");
    note_->setIndent(problem != nullptr ? 0 : gap + (editor_->wantsWholeWidth() ? 0 : labelWidth + gap));
    note_->setVisible(!note_->text().isEmpty());
}

} // namespace emberforge
