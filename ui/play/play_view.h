// The game as a player has it: the map, the HUD, the actions, and the keys and mouse that work them.
#pragma once

#include "ui/play/aiming.h"

#include <QTimer>
#include <QWidget>

namespace emberforge {

class ActionBar;
class GameCanvas;
class GameSession;

class PlayView : public QWidget {
    Q_OBJECT

public:
    explicit PlayView(GameSession& session, QWidget* parent = nullptr);

    GameSession& session() const { return session_; }
    GameCanvas& canvas() const { return *canvas_; }
    /// While false the left button does not play, so that the editor can paint with it.
    void setMousePlays(bool plays) { mousePlays_ = plays; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// These two give whether the key is theirs.
    bool aimByKey(const QKeyEvent& key);
    bool playByKey(const QKeyEvent& key);
    void click(Cell cell, Qt::MouseButton button);

    void go(Direction direction);
    void attackNearest();
    void choose(const Action& action);
    void pressButton(Button button);
    void tiltStick(Direction direction);
    void aim(AbilityIndex ability);
    void confirmAim();
    void stopAiming();
    void showAim();
    void travelOn();

    GameSession& session_;
    GameCanvas* canvas_;
    ActionBar* actions_;
    std::optional<AimedAbility> aimed_;
    /// The move set's button that began the aim, and whether it is still down: then it charges, and a direction is the
    /// stick.
    std::optional<Button> button_;
    bool buttonIsDown_ = false;
    quint64 releasedAt_ = 0;
    QTimer charging_;
    /// After a click on a far cell the player walks there, until anything happens to him.
    std::optional<Cell> destination_;
    QTimer travelling_;
    bool mousePlays_ = true;
};

} // namespace emberforge
