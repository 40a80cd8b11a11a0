// The map editor's commands, for menus, toolbars and keys.
#pragma once

#include "ui/map/toolbox.h"

#include <QPointer>

class QAction;

namespace emberforge {

class MapPage;

class MapActions : public QObject {
    Q_OBJECT

public:
    MapActions(Toolbox& toolbox, QWidget* window);

    MapPage* page() const;
    /// With null, the actions that need a map are disabled.
    void setPage(MapPage* page);

    const QList<QAction*>& tools() const { return tools_; }
    const QList<QAction*>& view() const { return view_; }
    const QList<QAction*>& map() const { return map_; }

private:
    struct Caption {
        QString name;
        QString text;
        QString icon{};
        QString key{};
    };

    QAction* action(const Caption& caption);
    /// One that acts on the map in front.
    QAction* pageAction(const Caption& caption, std::function<void(MapPage&)> act);
    QAction* toggle(const Caption& caption, bool ViewSettings::* setting);
    QAction* separator();
    void addTools();
    void addView();
    void addMap();
    void linkDoor(const MapPage& page) const;

    Toolbox& toolbox_;
    QWidget* window_;
    QPointer<MapPage> page_;
    QList<QAction*> needingPage_;
    QList<QAction*> tools_;
    QList<QAction*> view_;
    QList<QAction*> map_;
};

} // namespace emberforge
