// The menus of an open project, apart from File and Help. They follow the page in front and the running game.
#pragma once

#include "ui/document/page.h"

#include <QObject>

class QMenu;

namespace emberforge {

class Workspace;

class ProjectMenus : public QObject {
    Q_OBJECT

public:
    /// `windowActions` lead the View menu.
    ProjectMenus(Workspace& workspace, const QList<QAction*>& windowActions);
    ~ProjectMenus() override;

    /// Edit, View, Map and Play.
    QList<QMenu*> menus() const;
    QList<QAction*> historyActions() const { return {undo_, redo_}; }

private:
    void addEditCommands();
    void refillEdit();
    void refillPlay();

    Workspace& workspace_;
    std::unique_ptr<QMenu> edit_;
    std::unique_ptr<QMenu> view_;
    std::unique_ptr<QMenu> map_;
    std::unique_ptr<QMenu> play_;
    QAction* undo_;
    QAction* redo_;
    std::vector<std::pair<EditCommand, QAction*>> editCommands_;
};

} // namespace emberforge
