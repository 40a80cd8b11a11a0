// The game alone: the play view and its log in a window of their own.
#pragma once

#include "ui/play/game_session.h"

#include <QWidget>

namespace emberforge {

class PlayerWindow : public QWidget {
    Q_OBJECT

public:
    explicit PlayerWindow(Playthrough run);
    ~PlayerWindow() override;

private:
    GameSession session_;
};

} // namespace emberforge
