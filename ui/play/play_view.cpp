#include "ui/play/play_view.h"

#include "core/game/actors.h"
#include "core/game/routes.h"
#include "ui/play/action_bar.h"
#include "ui/play/game_canvas.h"
#include "ui/play/game_session.h"
#include "ui/play/hud.h"
#include "ui/render/text.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace emberforge {

namespace {

bool isOnKeypad(const QKeyEvent& key) {
    return key.modifiers().testFlag(Qt::KeypadModifier);
}

std::optional<Direction> directionOf(const QKeyEvent& key) {
    // For each direction from north, clockwise: the cursor keys, the vi keys, and the number pad.
    constexpr std::array<std::array<int, 3>, 8> keys{{{Qt::Key_Up, Qt::Key_K, Qt::Key_8},
                                                      {Qt::Key_PageUp, Qt::Key_U, Qt::Key_9},
                                                      {Qt::Key_Right, Qt::Key_L, Qt::Key_6},
                                                      {Qt::Key_PageDown, Qt::Key_N, Qt::Key_3},
                                                      {Qt::Key_Down, Qt::Key_J, Qt::Key_2},
                                                      {Qt::Key_End, Qt::Key_B, Qt::Key_1},
                                                      {Qt::Key_Left, Qt::Key_H, Qt::Key_4},
                                                      {Qt::Key_Home, Qt::Key_Y, Qt::Key_7}}};
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (key.key() == keys[index][0] || key.key() == keys[index][1] ||
            (key.key() == keys[index][2] && isOnKeypad(key))) {
            return allDirections[index];
        }
    }
    return std::nullopt;
}

std::optional<Button> buttonOf(const QKeyEvent& key) {
    return key.key() == Qt::Key_Z   ? Button::Attack
           : key.key() == Qt::Key_X ? std::optional(Button::Special)
                                    : std::nullopt;
}

bool confirms(const QKeyEvent& key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

bool isPlain(const QKeyEvent& key) {
    return !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
           (key.key() < Qt::Key_F1 || key.key() > Qt::Key_F35);
}

} // namespace

PlayView::PlayView(GameSession& session, QWidget* parent)
    : QWidget(parent), session_(session), canvas_(new GameCanvas(session)), actions_(new ActionBar(session)) {
    constexpr int millisecondsPerCharge = 450;
    constexpr int millisecondsPerStep = 70;
    setObjectName("playView");
    setAccessibleName(tr("Play view"));
    setFocusPolicy(Qt::StrongFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new Hud(session));
    layout->addWidget(canvas_, 1);
    layout->addWidget(actions_);

    charging_.setInterval(millisecondsPerCharge);
    travelling_.setInterval(millisecondsPerStep);
    const auto charge = [this](int turns) {
        if (aimed_) {
            aimed_->changeHold(turns);
            showAim();
        }
    };
    connect(&charging_, &QTimer::timeout, this, [this, charge] { buttonIsDown_ ? charge(1) : charging_.stop(); });
    connect(&travelling_, &QTimer::timeout, this, &PlayView::travelOn);
    connect(actions_, &ActionBar::chosen, this, &PlayView::choose);
    connect(canvas_, &GameCanvas::pressed, this, &PlayView::click);
    connect(canvas_, &GameCanvas::wheeled, this, charge);
    connect(canvas_, &GameCanvas::hovered, this, [this](Cell cell) {
        if (aimed_) {
            aimed_->pointAt(cell);
            showAim();
        }
    });
    connect(&session, &GameSession::changed, this, &PlayView::stopAiming);
    connect(&session, &GameSession::remarked, canvas_, &GameCanvas::showRemark);
    connect(&session, &GameSession::jumped, this, [this] { destination_.reset(); });
    connect(&session, &GameSession::played, this, [this](const Events& events) {
        if (std::ranges::any_of(events, [](const Event& event) {
                return event.targetIndex == thePlayer && event.type != EventType::Move;
            })) {
            destination_.reset();
        }
    });
}

bool PlayView::event(QEvent* event) {
    // Letters and arrows are the game's, whatever shortcuts the window has for them.
    if (event->type() == QEvent::ShortcutOverride && isPlain(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void PlayView::keyPressEvent(QKeyEvent* event) {
    destination_.reset();
    // X11 repeats a key as a release and a press at one instant, which Qt does not always notice.
    const bool isStillDown =
        buttonOf(*event) == button_ && event->timestamp() != 0 && event->timestamp() == releasedAt_;
    if (buttonOf(*event) && (event->isAutoRepeat() || isStillDown)) {
        buttonIsDown_ = buttonIsDown_ || isStillDown;
        return;
    }
    if (!isPlain(*event) || !(((aimed_ || buttonIsDown_) && aimByKey(*event)) || playByKey(*event))) {
        QWidget::keyPressEvent(event);
    }
}

void PlayView::keyReleaseEvent(QKeyEvent* event) {
    if (!buttonIsDown_ || buttonOf(*event) != button_ || event->isAutoRepeat()) {
        QWidget::keyReleaseEvent(event);
        return;
    }
    buttonIsDown_ = false;
    releasedAt_ = event->timestamp();
    if (!aimed_ && button_ == Button::Attack) {
        attackNearest();
    }
    showAim();
}

void PlayView::focusOutEvent(QFocusEvent* /*event*/) {
    buttonIsDown_ = false;
}

bool PlayView::aimByKey(const QKeyEvent& key) {
    const std::optional<Direction> direction = directionOf(key);
    if (key.key() == Qt::Key_Escape) {
        stopAiming();
    } else if (direction && buttonIsDown_) {
        if (!key.isAutoRepeat()) {
            tiltStick(*direction);
        }
    } else if (!aimed_) {
        return false;
    } else if (confirms(key) || key.key() == Qt::Key_Space || (button_ && buttonOf(key) == button_)) {
        confirmAim();
    } else if (direction) {
        aimed_->nudge(*direction);
    } else if (key.key() == Qt::Key_Backspace) {
        aimed_->takeBackStep();
    } else if (key.key() == Qt::Key_Plus || key.key() == Qt::Key_Equal || key.key() == Qt::Key_Minus) {
        aimed_->changeHold(key.key() == Qt::Key_Minus ? -1 : 1);
    } else {
        return false;
    }
    showAim();
    return true;
}

bool PlayView::playByKey(const QKeyEvent& key) {
    const int code = key.key();
    if (session_.state().outcome != Outcome::Playing) {
        if (confirms(key)) {
            session_.carryOn();
        }
        return confirms(key);
    }
    if (const std::optional<Direction> direction = directionOf(key)) {
        go(*direction);
    } else if (const std::optional<Button> button = buttonOf(key)) {
        pressButton(*button);
    } else if (code == Qt::Key_Space || code == Qt::Key_Period || code == Qt::Key_Clear ||
               (code == Qt::Key_5 && isOnKeypad(key))) {
        session_.act({});
    } else if (code == Qt::Key_G || code == Qt::Key_Comma) {
        session_.act(Action::take());
    } else if (const std::optional<Action> action =
                   code <= Qt::Key_9 ? actions_->numbered(code - Qt::Key_0) : std::nullopt) {
        choose(*action);
    } else if (code == Qt::Key_Plus || code == Qt::Key_Equal || code == Qt::Key_Minus) {
        canvas_->zoom(code == Qt::Key_Minus ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

void PlayView::click(Cell cell, Qt::MouseButton button) {
    setFocus();
    destination_.reset();
    const State& state = session_.state();
    const Cell player = state[thePlayer].cell;
    if (button != Qt::LeftButton || !mousePlays_) {
        stopAiming();
    } else if (state.outcome != Outcome::Playing) {
        session_.carryOn();
    } else if (aimed_) {
        aimed_->pointAt(cell);
        confirmAim();
    } else if (cell == player) {
        session_.act(itemToTake(session_.rules(), state) != nullptr ? Action::take() : Action());
    } else if (distance(cell, player) == 1) {
        go(*directionToward(player, cell));
    } else if (session_.rules().maps[state.level.map].grid.contains(cell)) {
        destination_ = cell;
        travelling_.start();
        travelOn();
    }
}

void PlayView::travelOn() {
    const State& state = session_.state();
    const std::optional<Direction> step = destination_ && state.outcome == Outcome::Playing
                                              ? stepToward(session_.rules(), state, thePlayer, *destination_)
                                              : std::nullopt;
    if (!step || !session_.act(Action::walk(*step))) {
        destination_.reset();
        travelling_.stop();
    }
}

void PlayView::go(Direction direction) {
    const State& state = session_.state();
    session_.act(state.level.actorAt(state[thePlayer].cell + direction) ? Action::attack(direction)
                                                                        : Action::walk(direction));
}

void PlayView::attackNearest() {
    const State& state = session_.state();
    const Cell player = state[thePlayer].cell;
    const std::optional<Cell> foe =
        nearestCell(player, 1, [&](Cell cell) { return cell != player && state.level.actorAt(cell); });
    session_.act(Action::attack(foe ? *directionToward(player, *foe) : Direction::North));
}

void PlayView::choose(const Action& action) {
    setFocus();
    const bool again = aimed_ && aimed_->action().ability == action.ability;
    if (action.kind == Action::Kind::Attack) {
        attackNearest();
    } else if (action.kind != Action::Kind::Use) {
        session_.act(action);
    } else if (!again) {
        stopAiming();
        aim(action.ability);
    }
    if (aimed_ && (again || aimed_->leavesNoChoice())) {
        confirmAim();
    }
}

void PlayView::pressButton(Button button) {
    stopAiming();
    button_ = button;
    buttonIsDown_ = true;
    if (const AbilityIndex move = moveOn(session_.rules(), session_.state(), thePlayer, {button, Stick::Neutral})) {
        aim(move);
    }
    showAim();
}

void PlayView::tiltStick(Direction direction) {
    const Stick stick = direction == Direction::North   ? Stick::Up
                        : direction == Direction::South ? Stick::Down
                                                        : Stick::Side;
    aimed_.reset();
    const AbilityIndex move = moveOn(session_.rules(), session_.state(), thePlayer, {*button_, stick});
    if (!move) {
        // The stick is then just the way of a normal attack.
        const bool attacks = button_ == Button::Attack;
        stopAiming();
        attacks ? static_cast<void>(session_.act(Action::attack(direction)))
                : canvas_->showRemark(tr("No move is bound to that input"));
        return;
    }
    aim(move);
    if (aimed_ && stick == Stick::Side && aimed_->ability().shape.aim == Aim::Direction) {
        aimed_->nudge(direction);
    }
}

void PlayView::aim(AbilityIndex ability) {
    if (const std::optional<Refusal> refusal =
            refusalOfAbility(session_.rules(), session_.state(), thePlayer, ability)) {
        canvas_->showRemark(sentenceOf({refusal->text()}));
        return;
    }
    canvas_->showRemark({});
    aimed_.emplace(session_.rules(), session_.state(), ability);
    if (buttonIsDown_) {
        charging_.start();
    }
    showAim();
}

void PlayView::confirmAim() {
    session_.act(Action(aimed_->action()));
}

void PlayView::stopAiming() {
    aimed_.reset();
    button_.reset();
    buttonIsDown_ = false;
    charging_.stop();
    showAim();
}

void PlayView::showAim() {
    canvas_->showAim(aimed_ ? aimed_->struck() : std::vector<Cell>(), aimed_ ? aimed_->trail() : std::vector<Cell>());
    if (!aimed_) {
        canvas_->showPrompt(buttonIsDown_ ? tr("Keep it down, and press a direction to pick a move") : QString());
        return;
    }
    const AbilityRules& ability = aimed_->ability();
    const int hold = aimed_->action().hold;
    QString title = toQString(ability.name);
    QStringList advice;
    if (ability.shape.aim == Aim::Path) {
        title += "   " + tr("%1 of %2 steps").arg(aimed_->action().aiming.route.size()).arg(ability.shape.range);
        advice << tr("Arrows or mouse steer") << tr("Backspace takes a step back");
    } else if (ability.shape.aim != Aim::Self) {
        advice << tr("Arrows or mouse aim");
    }
    if (ability.maxHold > 0) {
        title += "   " + tr("Hold") + ' ' + QString("●").repeated(hold) + QString("○").repeated(ability.maxHold - hold);
        advice << (buttonIsDown_ ? tr("Keep the key down to charge") : tr("+ and − or the wheel charge"));
    }
    advice << tr("Enter or a click confirms") << tr("Esc cancels");
    canvas_->showPrompt(title + '\n' + advice.join("  ·  "));
}

} // namespace emberforge
