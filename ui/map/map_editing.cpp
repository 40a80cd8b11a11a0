#include "ui/map/map_editing.h"

#include "ui/map/entity_list.h"
#include "ui/map/map_actions.h"
#include "ui/map/map_page.h"
#include "ui/map/minimap.h"
#include "ui/map/overview_page.h"
#include "ui/map/palette_panel.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QKeyEvent>

namespace emberforge {

MapEditing::MapEditing(Document& document, QWidget* window)
    : toolbox_(std::make_shared<Toolbox>(document)), actions_(std::make_unique<MapActions>(*toolbox_, window)),
      palette_(new PalettePanel(toolbox_)), entities_(new EntityList), minimap_(new Minimap) {
    connect(palette_, &PalettePanel::chosen, this, [this] {
        if (actions_->page() != nullptr) {
            actions_->page()->setFocus();
        }
    });
    qApp->installEventFilter(this);
}

MapEditing::~MapEditing() {
    qDeleteAll(panels());
}

MapPage* MapEditing::createPage(const Id& map) {
    auto* page = new MapPage(toolbox_, map);
    connect(page, &MapPage::findRequested, entities_, [list = entities_.data()] {
        if (auto* dock = qobject_cast<QDockWidget*>(list->parentWidget())) {
            dock->show();
            dock->raise();
        }
        list->setFocus();
    });
    return page;
}

Page* MapEditing::createOverviewPage() {
    return new OverviewPage(toolbox_->document());
}

void MapEditing::setCurrentPage(MapPage* page) {
    actions_->setPage(page);
    if (entities_ != nullptr && minimap_ != nullptr) {
        entities_->setPage(page);
        minimap_->setPage(page);
    }
}

QList<QAction*> MapEditing::toolActions() const {
    return actions_->tools();
}

QList<QAction*> MapEditing::viewActions() const {
    return actions_->view();
}

QList<QAction*> MapEditing::mapActions() const {
    return actions_->map();
}

QList<QWidget*> MapEditing::panels() const {
    return {palette_, entities_, minimap_};
}

bool MapEditing::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride ||
        (qobject_cast<QAbstractItemView*>(watched) == nullptr && qobject_cast<QComboBox*>(watched) == nullptr)) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isTyped = key->key() > Qt::Key_Space && key->key() <= Qt::Key_AsciiTilde &&
                         !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (isTyped) {
        event->accept();
    }
    return isTyped;
}

} // namespace emberforge
