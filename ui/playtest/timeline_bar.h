// The run's turns, to scrub, step through and watch. Playing on from an earlier turn branches the run there.
#pragma once

#include <QTimer>
#include <QWidget>

class QAction;
class QLabel;
class QSlider;

namespace emberforge {

class GameSession;

class TimelineBar : public QWidget {
    Q_OBJECT

public:
    explicit TimelineBar(GameSession& session, QWidget* parent = nullptr);

    /// Plays what lies ahead, a turn at a time.
    void watch();

private:
    void refresh();

    GameSession& session_;
    QAction* back_;
    QAction* watching_;
    QAction* forward_;
    QSlider* slider_;
    QLabel* label_;
    QTimer pace_;
};

} // namespace emberforge
