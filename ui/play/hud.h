// The strip above the game: the player's health or percent, weapon, counters and statuses, and the round.
#pragma once

#include <QIcon>
#include <QWidget>

namespace emberforge {

class GameSession;

class Hud : public QWidget {
    Q_OBJECT

public:
    explicit Hud(GameSession& session, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Chip {
        QIcon icon;
        QString text;
        QString title;
        QString help{};
        /// Set when it is painted.
        QRect rect{};
    };

    void refresh();

    GameSession& session_;
    QString health_;
    std::vector<Chip> chips_;
};

} // namespace emberforge
