// Starts and stops games in the editor, and puts their panels in place.
#pragma once

#include "core/game/game.h"

#include <QObject>

class QAction;

namespace emberforge {

class Document;
class GameLog;
class Notice;
class PageTabs;
class PanelTabs;
class Playthrough;

class PlayControl : public QObject {
    Q_OBJECT

public:
    struct Places {
        PageTabs& pages;
        Notice& notice;
        PanelTabs& side;
        PanelTabs& output;
        GameLog& log;
        QWidget& problems;
    };

    PlayControl(Document& document, const Places& places);
    ~PlayControl() override;

    QAction* playAction() const { return play_; }
    QAction* playHereAction() const { return playHere_; }
    /// Those of the running game; none while there is none.
    QList<QAction*> gameActions() const;
    bool isPlaying() const { return running_ != nullptr; }
    void setShowsGlyphs(bool shows);
    void stepThrough(const Id& tactic);
    void stop();

signals:
    void startedOrStopped();

private:
    struct Running;

    void play(std::optional<Cell> from);
    void begin(const Project& project, const Start& start);
    void show(Playthrough run);
    void refreshActions();

    Document& document_;
    Places places_;
    QAction* play_;
    QAction* playHere_;
    /// Of the last game that F5 began, with what the Run panel chose.
    Start lastStart_;
    bool isOwnRun_ = false;
    bool showsGlyphs_ = false;
    std::unique_ptr<Running> running_;
};

} // namespace emberforge
