// All that the main window needs of the map editor: its pages, panels and actions.
#pragma once

#include "core/base/id.h"

#include <QList>
#include <QObject>
#include <QPointer>

#include <memory>

class QAction;
class QWidget;

namespace emberforge {

class Document;
class EntityList;
class MapActions;
class MapPage;
class Minimap;
class Page;
class PalettePanel;
class Toolbox;

/// The document must outlive it, and its pages and panels.
class MapEditing : public QObject {
    Q_OBJECT

public:
    /// `window` is the parent of its dialogs. It does not become its parent: the caller owns it.
    MapEditing(Document& document, QWidget* window);
    /// Deletes its actions, and those of its panels that are still there.
    ~MapEditing() override;

    /// The caller owns the pages.
    MapPage* createPage(const Id& map);
    /// The maps and the doors between them.
    Page* createOverviewPage();
    /// Null when no map is in front. The actions that need one are then disabled, which frees their keys.
    void setCurrentPage(MapPage* page);

    /// These lists hold separators too.
    QList<QAction*> toolActions() const;
    QList<QAction*> viewActions() const;
    QList<QAction*> mapActions() const;
    /// The palette, the entity list and the minimap.
    QList<QWidget*> panels() const;

    Toolbox& toolbox() const { return *toolbox_; }

protected:
    /// Keeps the tools' keys from taking letters that are typed into a list or table.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::shared_ptr<Toolbox> toolbox_;
    std::unique_ptr<MapActions> actions_;
    QPointer<PalettePanel> palette_;
    QPointer<EntityList> entities_;
    QPointer<Minimap> minimap_;
};

} // namespace emberforge
