// The editor's window: the welcome page or one open project, and the File and Help menus.
#pragma once

#include <QMainWindow>

class QStackedWidget;

namespace emberforge {

class Document;
class FileWatch;
class ProjectMenus;
class ProjectStore;
class Recovery;
class WelcomePage;
class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// A folder or its project.yaml. These two ask first if unsaved work would be dropped.
    void openProject(const QString& location);
    void openBuiltIn(const QString& name);

    /// Null on the welcome page.
    Document* document() const { return document_.get(); }
    Workspace* workspace() const { return workspace_.get(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void showProject(ProjectStore store);
    void closeProject();
    void showWelcome();
    void offerLostWork();
    /// Each gives whether it was done.
    bool save();
    bool saveAs();
    bool mayDropProject();
    void noteSaved();
    void refreshTitle();

    QStackedWidget* stack_;
    WelcomePage* welcome_ = nullptr;
    QMenu* file_ = nullptr;
    QMenu* recent_ = nullptr;
    /// While no project brings its own.
    QMenu* plainView_ = nullptr;
    QMenu* help_ = nullptr;
    QAction* new_ = nullptr;
    QAction* open_ = nullptr;
    /// Those that need an open project; Save is the first.
    QList<QAction*> projectActions_;
    QList<QAction*> windowActions_;
    std::unique_ptr<Document> document_;
    std::unique_ptr<Recovery> recovery_;
    std::unique_ptr<FileWatch> watch_;
    std::unique_ptr<Workspace> workspace_;
    std::unique_ptr<ProjectMenus> menus_;
};

} // namespace emberforge
