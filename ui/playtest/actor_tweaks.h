// One actor of the running game, whose health and counters can be changed for this run only.
#pragma once

#include "core/game/index.h"

#include <QWidget>

class QFormLayout;
class QLabel;
class QSpinBox;

namespace emberforge {

class GameSession;

class ActorTweaks : public QWidget {
    Q_OBJECT

public:
    explicit ActorTweaks(GameSession& session, QWidget* parent = nullptr);

    void inspect(ActorIndex actor);

private:
    void refresh();
    /// Rows are kept and used again, so that one which is being typed in stays.
    void showRow(std::size_t row, const QString& name, const QString& label, int value, std::pair<int, int> range);

    GameSession& session_;
    ActorIndex actor_ = thePlayer;
    MapIndex map_;
    QLabel* title_;
    QLabel* summary_;
    QFormLayout* form_;
    std::vector<QSpinBox*> boxes_;
    /// What each row changes.
    std::vector<std::function<void(int)>> setters_;
};

} // namespace emberforge
