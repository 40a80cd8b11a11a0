#include "ui/fields/step_card.h"

#include "core/edit/values.h"
#include "core/model/description.h"
#include "ui/document/live_checks.h"
#include "ui/fields/column_commands.h"
#include "ui/fields/controls.h"
#include "ui/fields/field_form.h"
#include "ui/fields/layouts.h"
#include "ui/fields/step_clipboard.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QApplication>
#include <QDrag>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>
#include <QToolButton>

namespace emberforge {

namespace {

/// The first list inside a step, into which another step can move.
std::optional<Path> listInside(const Project& project, const Path& step) {
    const Result<Owner> owner = findOwner(project, step);
    const FieldList fields = owner ? owner->fields : FieldList();
    const auto list = std::ranges::find(fields, FieldKind::Steps, &Field::kind);
    return list == fields.end() ? std::nullopt : std::optional(step / (*list)->key);
}

std::size_t indexOf(const Path& step) {
    return *step.indexAt(step.size() - 1);
}

} // namespace

StepCard::StepCard(Document& document, StepFamily family, Cards cards, QWidget* parent)
    : QFrame(parent), document_(document), family_(family), isOpen_(cards == Cards::Open),
      fold_(iconButton("chevron-down", tr("Show or hide its fields"), "fold", this)), title_(new ElidedLabel(this)),
      more_(iconButton("more", tr("Move, copy or duplicate"), "more", this)), problem_(wrappedLabel({}, "error", this)),
      form_(new FieldForm(document, cards, this)) {
    setObjectName("step");
    setRole(this, "step");
    title_->setObjectName("title");
    problem_->setObjectName("stepProblem");
    title_->setCursor(Qt::OpenHandCursor);

    QToolButton* close = iconButton("close", tr("Remove"), "remove", this);
    QBoxLayout* header = tightRow(nullptr, 0);
    header->addWidget(fold_);
    header->addWidget(title_, 1);
    header->addWidget(more_);
    header->addWidget(close);
    form_->setContentsMargins(6, 0, 2, 3);
    QBoxLayout* column = tightColumn(this, 2);
    column->setContentsMargins(2, 2, 2, 2);
    column->addLayout(header);
    column->addWidget(problem_);
    column->addWidget(form_);
    connect(fold_, &QToolButton::clicked, this, [this] {
        // With the keyboard on its heading, a card can be copied.
        fold_->setFocus();
        setOpen(!isOpen_);
    });
    connect(more_, &QToolButton::clicked, this, &StepCard::showMenu);
    connect(close, &QToolButton::clicked, this, &StepCard::remove);
}

void StepCard::present(const Owner& step, std::size_t count) {
    path_ = step.path;
    count_ = count;
    const QString clause = toQString(describeStep(document_.project(), family_, step.view.own()));
    title_->setText(clause.left(1).toUpper() + clause.mid(1));
    title_->setToolTip(plainTooltip(title_->text()));
    setAccessibleName(title_->text());
    fold_->setIcon(icon(isOpen_ ? "chevron-down" : "chevron-right"));
    form_->setOwners(isOpen_ ? Selection{path_} : Selection());
    form_->setVisible(isOpen_);

    // While it is open, a field's problem shows at that field.
    const Problem* problem = document_.checks().problemAt(path_);
    const bool shows = problem != nullptr && (!isOpen_ || problem->path == path_);
    problem_->setText(shows ? sentenceOf(*problem) : QString());
    problem_->setVisible(shows);
    setRole(problem_, shows && problem->severity == Severity::Warning ? "warning" : "error");
}

void StepCard::leave() {
    form_->leave();
}

QWidget* StepCard::reveal(const Path& path) {
    setOpen(true);
    QWidget* control = form_->reveal(path);
    return control != nullptr ? control : fold_;
}

void StepCard::setOpen(bool open) {
    form_->commit();
    isOpen_ = open;
    if (const Result<Owner> step = findOwner(document_.project(), path_)) {
        present(*step, count_);
    }
}

void StepCard::showMenu() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const char* name, const QString& text, bool enabled, const std::function<void()>& run) {
        addCommand(menu, name, "", text, {}, run)->setEnabled(enabled);
    };
    const std::size_t index = indexOf(path_);
    const Path list = path_.parent();
    const std::optional<Path> inner = index > 0 ? listInside(document_.project(), list / (index - 1)) : std::nullopt;
    const Result<Owner> outer = findOwner(document_.project(), list.parent());
    add("moveUp", tr("Move Up"), index > 0, [=, this] { moveTo(list, index - 1); });
    add("moveDown", tr("Move Down"), index + 1 < count_, [=, this] { moveTo(list, index + 2); });
    add("moveIn", tr("Move into the Step Above"), inner.has_value(),
        [=, this] { moveTo(*inner, std::numeric_limits<int>::max()); });
    add("moveOut", tr("Move Out"), outer && outer->kind != nullptr,
        [=, this] { moveTo(list.parent().parent(), indexOf(list.parent()) + 1); });
    add("duplicateStep", tr("Duplicate"), family_ != StepFamily::Columns, [=, this] {
        if (const Result<Owner> step = findOwner(document_.project(), path_)) {
            document_.apply(tr("Duplicate a step"), insertStep(document_.project(), list, index + 1, step->view.own()));
        }
    });
    menu->addSeparator();
    add("copyStep", tr("Copy\tCtrl+C"), family_ != StepFamily::Columns, [this] { copy(false); });
    add("copyList", tr("Copy the Whole List"), family_ != StepFamily::Columns, [this] { copy(true); });
    add("pasteSteps", tr("Paste Below\tCtrl+V"), !copiedSteps(family_).empty(), [this] { emit pasteRequested(); });
    document_.commitTyping();
    menu->popup(screenRectOf(*more_).bottomLeft());
}

void StepCard::moveTo(const Path& list, std::size_t index) {
    if (document_.commitTyping()) {
        document_.apply(tr("Move a step"), moveStep(document_.project(), path_, list, index));
    }
}

void StepCard::copy(bool wholeList) {
    if (const Result<FieldAt> list = findFieldAt(document_.project(), path_.parent())) {
        const Value::List& steps = list->owner.view.steps(*list->field);
        copySteps(wholeList ? steps : Value::List{steps.at(indexOf(path_))});
    }
}

void StepCard::remove() {
    // Cards go by position, so what is typed in a later one must be entered before they shift.
    if (!document_.commitTyping()) {
        return;
    }
    if (family_ == StepFamily::Columns) {
        confirmAndDeleteColumn(document_, indexOf(path_), window());
    } else {
        document_.apply(tr("Remove “%1”").arg(title_->text()), removeStep(document_.project(), path_));
    }
}

bool StepCard::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const auto is = [&](QKeySequence::StandardKey key) { return static_cast<QKeyEvent*>(event)->matches(key); };
    if (!isKey || family_ == StepFamily::Columns ||
        !(is(QKeySequence::Cut) || is(QKeySequence::Copy) || is(QKeySequence::Paste))) {
        return QFrame::event(event);
    }
    if (event->type() == QEvent::KeyPress) {
        is(QKeySequence::Paste) ? emit pasteRequested() : copy(false);
        if (is(QKeySequence::Cut)) {
            remove();
        }
    }
    event->accept();
    return true;
}

void StepCard::mousePressEvent(QMouseEvent* event) {
    const bool onTitle = event->button() == Qt::LeftButton && title_->geometry().contains(event->pos());
    pressed_ = onTitle ? std::optional(event->pos()) : std::nullopt;
}

void StepCard::mouseMoveEvent(QMouseEvent* event) {
    if (!pressed_ || (event->pos() - *pressed_).manhattanLength() < QApplication::startDragDistance()) {
        return;
    }
    pressed_.reset();
    if (document_.commitTyping()) {
        auto* dragged = new QMimeData;
        dragged->setData(stepMimeType, QByteArray::fromStdString(path_.text()));
        // The drop may discard this card, so the drag belongs to the window.
        auto* drag = new QDrag(window());
        drag->setMimeData(dragged);
        drag->setPixmap(title_->grab());
        drag->exec(Qt::MoveAction);
    }
}

void StepCard::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(pressed_, std::nullopt)) {
        fold_->click();
    }
}

} // namespace emberforge
