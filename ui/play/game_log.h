// What has happened in the game, a line for each event, with how its number came about.
#pragma once

#include <QTextEdit>

namespace emberforge {

class GameSession;

class GameLog : public QTextEdit {
    Q_OBJECT

public:
    explicit GameLog(QWidget* parent = nullptr);

    /// Starts afresh with this game. The text stays when the game ends.
    void follow(GameSession& session);

private:
    void write(std::int64_t round, const QString& text, bool isProblem);

    std::int64_t lastRound_ = 0;
};

} // namespace emberforge
