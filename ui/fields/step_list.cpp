#include "ui/fields/step_list.h"

#include "core/edit/values.h"
#include "core/model/description.h"
#include "ui/fields/column_commands.h"
#include "ui/fields/controls.h"
#include "ui/fields/field_text.h"
#include "ui/fields/layouts.h"
#include "ui/fields/search_picker.h"
#include "ui/fields/step_card.h"
#include "ui/fields/step_clipboard.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPointer>
#include <QPushButton>

namespace emberforge {

namespace {

QString additionOf(StepFamily family) {
    switch (family) {
    case StepFamily::Effects:
        return QObject::tr("Add effect");
    case StepFamily::Modifiers:
        return QObject::tr("Add modifier");
    case StepFamily::Moves:
        return QObject::tr("Add move");
    case StepFamily::Columns:
        return QObject::tr("Add column");
    case StepFamily::DesignRules:
        return QObject::tr("Add design rule");
    default:
        return QObject::tr("Add");
    }
}

} // namespace

StepList::StepList(const FieldBinding& bound, const Field& field, Cards cards, QWidget* parent)
    : FieldEditor(bound), family_(field.steps), cards_(cards), panel_(new QWidget(parent)),
      column_(tightColumn(panel_)), add_(linkButton(icon("add"), additionOf(family_), panel_)),
      dropMark_(new QFrame(panel_)) {
    setRole(add_, "add");
    setRole(dropMark_, "drop");
    dropMark_->hide();
    column_->addWidget(add_);
    panel_->setAcceptDrops(true);
    panel_->installEventFilter(this);
    connect(add_, &QPushButton::clicked, this, &StepList::offerKinds);
}

QWidget* StepList::control() const {
    return add_;
}

void StepList::show(const FieldState& state) {
    const Path before = std::exchange(path_, state.owner.path / state.field.key);
    const std::size_t count = state.owner.view.steps(state.field).size();
    for (; shown_.size() > count; shown_.pop_back()) {
        shown_.back()->leave();
        discard(shown_.back());
    }
    while (shown_.size() < count) {
        shown_.push_back(new StepCard(binding().document(), family_, cards_, panel_));
        column_->insertWidget(column_->count() - 1, shown_.back());
        shown_.back()->show();
        connect(shown_.back(), &StepCard::pasteRequested, this, [this, next = shown_.size()] { paste(next); });
    }
    // A longer list starts as its headings, so that all of it is in view.
    constexpr std::size_t mostOpen = 2;
    for (std::size_t index = 0; index < count; ++index) {
        if (path_ != before) {
            shown_[index]->startOpen(cards_ == Cards::Open && count <= mostOpen);
        }
        shown_[index]->present(stepOwner(binding().project(), state.owner, state.field, index), count);
    }
}

QWidget* StepList::reveal(const Path& path) {
    const std::optional<std::size_t> index = path.indexAt(path_.size());
    return index && *index < shown_.size() ? shown_[*index]->reveal(path) : nullptr;
}

void StepList::offerKinds() {
    const std::span<const StepKind> kinds = stepKinds(family_);
    if (family_ == StepFamily::Columns) {
        promptAddColumn(binding().document(), TableKind::Weapons, panel_->window());
    } else if (kinds.size() == 1) {
        add(kinds.front());
    } else {
        std::vector<PickerItem> items;
        for (const StepKind& kind : kinds) {
            items.push_back({.label = translated(kind.lead().label),
                             .choose =
                                 [self = QPointer(this), &kind] {
                                     if (self) {
                                         self->add(kind);
                                     }
                                 },
                             .help = [&kind] { return translated(kind.lead().help); }});
        }
        if (const Value::List copied = copiedSteps(family_); !copied.empty()) {
            const QString first = toQString(describeStep(binding().project(), family_, copied.front()));
            items.insert(items.begin(),
                         {.label = tr("Paste"),
                          .choose =
                              [self = QPointer(this)] {
                                  if (self) {
                                      self->paste(self->shown_.size());
                                  }
                              },
                          .icon = [] { return icon("paste"); },
                          .help =
                              [first, more = copied.size() - 1] {
                                  return more == 0 ? first : tr("%1, and %2 more").arg(first, QString::number(more));
                              }});
        }
        (new SearchPicker(std::move(items), add_))->popUp(screenRectOf(*add_));
    }
}

void StepList::add(const StepKind& kind) {
    const Project& project = binding().project();
    const std::size_t end = shown_.size();
    binding().document().apply(additionOf(family_), insertStep(project, path_, end, newStep(project, kind)));
    if (QWidget* lead = reveal(path_ / end / kind.lead().key)) {
        lead->setFocus(Qt::TabFocusReason);
        scrollIntoView(lead);
    }
}

void StepList::paste(std::size_t index) {
    Document& document = binding().document();
    if (!document.commitTyping()) {
        return;
    }
    Project edited = document.project();
    for (Value& step : copiedSteps(family_)) {
        edited = insertStep(std::move(edited), path_, index++, std::move(step));
    }
    document.apply(tr("Paste steps"), std::move(edited));
}

std::size_t StepList::gapAt(int y) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(shown_, [y](const StepCard* card) { return card->geometry().center().y() < y; }));
}

bool StepList::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::DragLeave || type == QEvent::Drop) {
        dropMark_->hide();
    }
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) {
        return false;
    }
    auto* drop = static_cast<QDropEvent*>(event);
    const Path step(drop->mimeData()->data(stepMimeType).toStdString());
    const Result<FieldAt> from = findFieldAt(binding().project(), step.parent());
    if (!from || from->field->steps != family_ || path_.startsWith(step)) {
        return false;
    }
    drop->acceptProposedAction();
    const std::size_t gap = gapAt(drop->position().toPoint().y());
    if (type == QEvent::Drop) {
        binding().document().apply(tr("Move a step"), moveStep(binding().project(), step, path_, gap));
    } else {
        const QWidget* below = gap < shown_.size() ? static_cast<QWidget*>(shown_[gap]) : add_;
        dropMark_->setGeometry(0, std::max(0, below->y() - 3), panel_->width(), 2);
        dropMark_->raise();
        dropMark_->show();
    }
    return true;
}

} // namespace emberforge
