// The designer's side of a running game: how it starts, painting during it, its actors, and recording it.
#pragma once

#include <QScrollArea>

class QComboBox;
class QLineEdit;

namespace emberforge {

class ActorTweaks;
class LiveGame;
class PlayView;
struct Cell;
enum class Gesture : std::uint64_t;

class RunPanel : public QScrollArea {
    Q_OBJECT

public:
    /// Its actions() belong in the Play menu.
    RunPanel(LiveGame& game, PlayView& view, QWidget* parent = nullptr);

signals:
    void actorInspected();

private:
    void fillChoices();
    void restart();
    void paint(Cell cell);
    void saveAsPlaytest();

    LiveGame& game_;
    PlayView& view_;
    QComboBox* actor_;
    QComboBox* weapon_;
    QLineEdit* seed_;
    QComboBox* brush_;
    ActorTweaks* tweaks_;
    Gesture stroke_{};
};

} // namespace emberforge
