// Lets a tactic play the running game a line at a time, showing the line and the variables.
#pragma once

#include "core/game/tactic.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;

namespace emberforge {

class CodeBox;
class GameSession;

class TacticStepper : public QWidget {
    Q_OBJECT

public:
    /// Its actions() belong in the Play menu.
    explicit TacticStepper(GameSession& session, QWidget* parent = nullptr);

    void choose(const Id& tactic);

signals:
    void stepped();

private:
    enum class Stride : bool { Line, Action };

    void load();
    void advance(Stride stride);
    void rewind();
    void refresh();

    GameSession& session_;
    QComboBox* choice_;
    CodeBox* code_;
    QLabel* variables_;
    QLabel* problem_;
    QAction* running_ = nullptr;
    QTimer pace_;
    /// The rules that the tactic was compiled for.
    std::uint64_t serial_ = 0;
    std::shared_ptr<const Tactic> tactic_;
    std::optional<TacticRun> run_;
    std::optional<SeededDice> dice_;
    /// By turn of the game, so that rewinding the game rewinds the tactic.
    std::map<std::size_t, std::pair<TacticProgress, SeededDice>> past_;
};

} // namespace emberforge
