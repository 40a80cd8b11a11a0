// Everything that the main window shows of an open project: its pages, panels, toolbar and status bar.
#pragma once

#include "core/base/cell.h"
#include "core/base/path.h"

#include <QMainWindow>

class QLabel;

namespace emberforge {

class Document;
class GameLog;
class Inspector;
class MapEditing;
class Notice;
class PageTabs;
class PanelTabs;
class PlayControl;
class PlaytestsPanel;
class ProblemsPanel;
class ProjectTree;

class Workspace : public QMainWindow {
    Q_OBJECT

public:
    /// The document must outlive it.
    explicit Workspace(Document& document);
    ~Workspace() override;

    Document& document() const { return document_; }
    PageTabs& pages() const { return *pages_; }
    MapEditing& maps() const { return *maps_; }
    PlayControl& play() const { return *play_; }
    Notice& notice() const { return *notice_; }
    ProjectTree& tree() const { return *tree_; }
    ProblemsPanel& problems() const { return *problems_; }
    PlaytestsPanel& playtests() const { return *playtests_; }
    QAction* labAction() const { return lab_; }
    QAction* newTacticAction() const { return newTactic_; }
    /// One to show or hide each dock.
    QList<QAction*> dockActions() const;

    /// `leading` stand before the map tools.
    void fillToolBar(const QList<QAction*>& leading);
    void resetLayout();
    void rememberLayout() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addPanels();
    void addStatusBar();
    QDockWidget* addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    void reveal(const Path& path, std::optional<Cell> cell);
    void followFront();

    Document& document_;
    std::unique_ptr<MapEditing> maps_;
    PageTabs* pages_;
    Notice* notice_;
    ProjectTree* tree_;
    Inspector* inspector_;
    ProblemsPanel* problems_;
    GameLog* log_;
    PlaytestsPanel* playtests_;
    PanelTabs* side_;
    PanelTabs* output_;
    QLabel* status_;
    QAction* lab_ = nullptr;
    QAction* newTactic_ = nullptr;
    QList<QDockWidget*> docks_;
    bool laidOut_ = false;
    std::unique_ptr<PlayControl> play_;
};

} // namespace emberforge
