#include "ui/abilities/input_slot.h"

#include "core/edit/moves.h"
#include "core/edit/values.h"
#include "core/model/description.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"
#include "ui/document/live_checks.h"
#include "ui/document/record_drag.h"
#include "ui/fields/controls.h"
#include "ui/fields/field_text.h"
#include "ui/fields/layouts.h"
#include "ui/fields/pickers.h"
#include "ui/render/look.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QApplication>
#include <QDrag>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QToolButton>

namespace emberforge {

namespace {

/// The position of a move that is dragged from one input to another.
constexpr auto moveMimeType = "application/x-emberforge-move";

QString holdLabel(std::int64_t turns) {
    return turns == 0 ? QObject::tr("No hold") : QObject::tr("Hold 0–%1").arg(turns);
}

} // namespace

bool isBindable(const RecordView& ability) {
    return ability.choice<Trigger>(fields::ability::trigger) == Trigger::Used && !ability.flag(fields::isTemplate);
}

/// One move: its name, which opens its ability and can be dragged, its hold, and what is wrong with it.
class InputSlot::Line : public QWidget {
public:
    explicit Line(InputSlot& slot)
        : QWidget(&slot), slot_(slot), name_(linkButton({}, {}, this)), hold_(new QToolButton(this)),
          first_(iconButton("chevron-up", InputSlot::tr("Try this move earlier"), "earlier", this)),
          note_(wrappedLabel({}, "warning", this)) {
        name_->setObjectName("move");
        name_->setIconSize({24, 24});
        name_->installEventFilter(this);
        hold_->setObjectName("hold");
        hold_->setAccessibleName(translated(fields::ability::maxHold.label));
        hold_->setToolTip(tooltipOf(fields::ability::maxHold));
        setRole(hold_, "chip");
        note_->setObjectName("clash");
        QToolButton* remove = iconButton("close", InputSlot::tr("Unbind"), "unbind", this);
        QBoxLayout* top = tightRow(nullptr, 0);
        top->addWidget(name_, 1);
        top->addWidget(remove);
        QBoxLayout* below = tightRow(nullptr, 2);
        below->addSpacing(30);
        below->addWidget(hold_);
        below->addStretch(1);
        below->addWidget(first_);
        QBoxLayout* column = tightColumn(this, 0);
        column->addLayout(top);
        column->addLayout(below);
        column->addWidget(note_);
        connect(name_, &QPushButton::clicked, this,
                [this] { emit document().revealRequested(ability().path(), std::nullopt); });
        connect(hold_, &QToolButton::clicked, this, &Line::offerHolds);
        connect(remove, &QToolButton::clicked, this, [this] {
            document().apply(InputSlot::tr("Unbind %1").arg(abilityName()), removeStep(document().project(), path()));
        });
        connect(first_, &QToolButton::clicked, this, [this] {
            document().apply(InputSlot::tr("Try %1 earlier").arg(abilityName()),
                             moveStep(document().project(), path(), path().parent(), *previous_));
        });
    }

    /// `previous` is the position of the move before it on this input.
    void present(const BoundMove& move, std::optional<std::size_t> previous) {
        const Project& project = document().project();
        move_ = move;
        previous_ = previous;
        const std::optional<RecordView> view = RecordView::find(project, ability());
        name_->setText(plainCaption(abilityName()));
        name_->setIcon(recordIcon(project, ability()));
        name_->setToolTip(plainTooltip(view ? toQString(describeRecord(project, *view)) : QString(), abilityName()));
        hold_->setEnabled(view.has_value());
        hold_->setText(
            holdLabel(view ? Formulas(project).number(*view, fields::ability::maxHold).value_or(0).floor() : 0));
        first_->setVisible(previous.has_value());
        const Problem* problem = view ? nullptr : document().checks().problemAt(path());
        note_->setText(move.hiddenBy ? InputSlot::tr("Clash: never used, since %1 is always legal.")
                                           .arg(toQString(nameOf(project, {TableKind::Abilities, *move.hiddenBy})))
                       : problem != nullptr ? sentenceOf(*problem)
                                            : QString());
        note_->setVisible(!note_->text().isEmpty());
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonPress) {
            pressed_ = static_cast<QMouseEvent*>(event)->pos();
        } else if (event->type() == QEvent::MouseMove && name_->isDown() &&
                   (static_cast<QMouseEvent*>(event)->pos() - pressed_).manhattanLength() >=
                       QApplication::startDragDistance()) {
            name_->setDown(false);
            auto* drag = new QDrag(&slot_);
            drag->setMimeData(mimeDataOf(ability()));
            drag->mimeData()->setData(moveMimeType, QByteArray::number(move_.index));
            drag->setPixmap(name_->grab());
            drag->exec(Qt::CopyAction);
            return true;
        }
        return false;
    }

private:
    Document& document() const { return slot_.document_; }
    RecordKey ability() const { return {TableKind::Abilities, move_.ability}; }
    QString abilityName() const { return toQString(nameOf(document().project(), ability())); }
    Path path() const { return movesPath(slot_.moveSet_) / move_.index; }

    void offerHolds() {
        const FieldBinding binding(document(), ability().path() / fields::ability::maxHold.key);
        std::vector<PickerItem> items;
        for (std::int64_t turns = 0; turns <= *fields::ability::maxHold.most; ++turns) {
            items.push_back({.label = holdLabel(turns),
                             .choose = [binding, turns] { binding.choose(binding.project(), std::to_string(turns)); },
                             .help = [] { return translated(fields::ability::maxHold.help); },
                             .isChosen = holdLabel(turns) == hold_->text()});
        }
        (new SearchPicker(std::move(items), hold_))->popUp(screenRectOf(*hold_));
    }

    InputSlot& slot_;
    BoundMove move_;
    std::optional<std::size_t> previous_;
    QPoint pressed_;
    QPushButton* name_;
    QToolButton* hold_;
    QToolButton* first_;
    QLabel* note_;
};

InputSlot::InputSlot(Document& document, Button button, Stick stick, QWidget* parent)
    : QFrame(parent), document_(document), button_(button), stick_(stick), column_(tightColumn(this, 2)),
      add_(linkButton(icon("add"), {}, this)) {
    const std::string_view buttonKey = split(fields::move::button.choices, '|')[static_cast<std::size_t>(button)];
    const std::string_view stickKey = split(fields::move::stick.choices, '|')[static_cast<std::size_t>(stick)];
    setObjectName(toQString(buttonKey) + '_' + toQString(stickKey));
    setAccessibleName(translated(choiceLabel(buttonKey)) + " + " + translated(choiceLabel(stickKey)));
    setAcceptDrops(true);
    setMinimumWidth(140);
    add_->setObjectName("bind");
    add_->setAccessibleName(tr("Bind an ability to %1").arg(accessibleName()));
    setRole(add_, "add");
    // All of an empty input takes the click.
    add_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    column_->setContentsMargins(5, 5, 5, 5);
    column_->addWidget(add_, 1);
    connect(add_, &QPushButton::clicked, this, [this] {
        const RecordOffer offer{.table = TableKind::Abilities,
                                .choose = [this](const Project& project, const Id& ability) { bind(project, ability); },
                                .admits = isBindable};
        recordPicker(document_, offer, this)->popUp(screenRectOf(*add_));
    });
}

void InputSlot::present(const Id& moveSet, const std::vector<BoundMove>& moves) {
    moveSet_ = moveSet;
    clashes_ = false;
    std::size_t count = 0;
    std::optional<std::size_t> previous;
    for (const BoundMove& move : moves) {
        if (move.button != button_ || move.stick != stick_) {
            continue;
        }
        if (count == lines_.size()) {
            column_->insertWidget(static_cast<int>(count), lines_.emplace_back(new Line(*this)));
            lines_.back()->show();
        }
        lines_[count++]->present(move, std::exchange(previous, move.index));
        clashes_ = clashes_ || move.hiddenBy;
    }
    for (; lines_.size() > count; lines_.pop_back()) {
        discard(lines_.back());
    }
    add_->setMinimumHeight(lines_.empty() ? 44 : 0);
    add_->setText(lines_.empty() ? tr("Empty: drop or pick") : tr("Another"));
    showState();
}

void InputSlot::showState() {
    setRole(this, lines_.empty() ? "vacant" : clashes_ ? "clash" : "slot");
}

void InputSlot::bind(const Project& project, const Id& ability) {
    document_.apply(
        tr("Bind %1 to %2").arg(toQString(nameOf(project, {TableKind::Abilities, ability})), accessibleName()),
        bindMove(project, moveSet_, ability, button_, stick_));
}

void InputSlot::dragEnterEvent(QDragEnterEvent* event) {
    const std::optional<RecordKey> record = draggedRecord(event->mimeData(), document_.project());
    if (record && record->table == TableKind::Abilities) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        setRole(this, "target");
    }
}

void InputSlot::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    showState();
}

void InputSlot::dropEvent(QDropEvent* event) {
    showState();
    const std::optional<RecordKey> record = draggedRecord(event->mimeData(), document_.project());
    if (!record || event->source() == this) {
        return;
    }
    Project project = document_.project();
    if (event->mimeData()->hasFormat(moveMimeType)) {
        project =
            removeSteps(std::move(project), movesPath(moveSet_), {event->mimeData()->data(moveMimeType).toUInt()});
    }
    bind(project, record->id);
    event->accept();
}

} // namespace emberforge
