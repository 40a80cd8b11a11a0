#include "ui/playtest/timeline_bar.h"

#include "ui/play/game_session.h"
#include "ui/render/actions.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

namespace emberforge {

TimelineBar::TimelineBar(GameSession& session, QWidget* parent)
    : QWidget(parent), session_(session), slider_(new QSlider(Qt::Horizontal)), label_(plainLabel()) {
    constexpr int millisecondsPerTurn = 260;
    back_ = makeAction(this, "stepBack", tr("Step Back"), "undo", Qt::ALT | Qt::Key_Left,
                       [this] { session_.seek(session_.run().position() - 1); });
    watching_ = makeAction(this, "watch", tr("Watch What Follows"), "play", Qt::ALT | Qt::Key_Down, [] {});
    forward_ = makeAction(this, "stepForward", tr("Step Forward"), "redo", Qt::ALT | Qt::Key_Right,
                          [this] { session_.redo(); });
    watching_->setCheckable(true);
    slider_->setObjectName("timeline");
    slider_->setAccessibleName(tr("Timeline"));
    slider_->setToolTip(tr("Drag to rewind. Play on from any turn to branch the run there."));
    slider_->setFocusPolicy(Qt::NoFocus);
    setRole(label_, "dim");

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 10, 2);
    layout->setSpacing(2);
    for (QAction* action : {back_, watching_, forward_}) {
        addAction(action);
        QToolButton* button = buttonFor(action);
        button->setFocusPolicy(Qt::NoFocus);
        layout->addWidget(button);
    }
    layout->addWidget(slider_, 1);
    layout->addSpacing(8);
    layout->addWidget(label_);

    connect(watching_, &QAction::toggled, this,
            [this](bool on) { on ? pace_.start(millisecondsPerTurn) : pace_.stop(); });
    connect(&pace_, &QTimer::timeout, forward_, &QAction::trigger);
    connect(slider_, &QSlider::valueChanged, this, [this](int turn) { session_.seek(static_cast<std::size_t>(turn)); });
    connect(&session, &GameSession::changed, this, &TimelineBar::refresh);
    refresh();
}

void TimelineBar::watch() {
    watching_->setChecked(watching_->isEnabled());
}

void TimelineBar::refresh() {
    const auto position = static_cast<int>(session_.run().position());
    const auto turns = static_cast<int>(session_.run().entries().size());
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, turns);
    slider_->setValue(position);
    slider_->setEnabled(turns > 0);
    label_->setText(tr("Turn %1 of %2").arg(position).arg(turns));
    back_->setEnabled(position > 0);
    forward_->setEnabled(position < turns);
    watching_->setChecked(watching_->isChecked() && position < turns);
    watching_->setEnabled(position < turns);
}

} // namespace emberforge
