#include "ui/map/map_actions.h"

#include "core/edit/doors.h"
#include "ui/map/map_canvas.h"
#include "ui/map/map_dialogs.h"
#include "ui/map/map_page.h"
#include "ui/map/selection_edits.h"
#include "ui/map/tools/tools.h"
#include "ui/render/theme.h"

#include <QAction>

namespace emberforge {

MapActions::MapActions(Toolbox& toolbox, QWidget* window) : toolbox_(toolbox), window_(window) {
    addTools();
    addView();
    addMap();
    setPage(nullptr);
}

MapPage* MapActions::page() const {
    return page_;
}

void MapActions::setPage(MapPage* page) {
    page_ = page;
    for (QAction* action : needingPage_) {
        action->setEnabled(page != nullptr);
    }
}

QAction* MapActions::action(const Caption& caption) {
    auto* made = new QAction(caption.icon.isEmpty() ? QIcon() : icon(caption.icon), caption.text, this);
    made->setObjectName(caption.name);
    made->setShortcuts(QKeySequence::listFromString(caption.key));
    return made;
}

QAction* MapActions::pageAction(const Caption& caption, std::function<void(MapPage&)> act) {
    QAction* made = needingPage_.emplace_back(action(caption));
    connect(made, &QAction::triggered, this, [this, act = std::move(act)] {
        if (page_ != nullptr && page_->map().view()) {
            act(*page_);
        }
    });
    return made;
}

QAction* MapActions::toggle(const Caption& caption, bool ViewSettings::* setting) {
    QAction* made = needingPage_.emplace_back(action(caption));
    made->setCheckable(true);
    made->setChecked(toolbox_.view().*setting);
    connect(made, &QAction::toggled, this,
            [this, setting](bool on) { toolbox_.changeView([&](ViewSettings& view) { view.*setting = on; }); });
    return made;
}

QAction* MapActions::separator() {
    auto* made = new QAction(this);
    made->setSeparator(true);
    return made;
}

void MapActions::addTools() {
    for (const std::vector<const ToolKind*>& group : toolGroups()) {
        if (!tools_.empty()) {
            tools_ << separator();
        }
        for (const ToolKind* kind : group) {
            QAction* made = tools_.emplace_back(
                pageAction({kind->name, kind->text, kind->icon, kind->key}, [this, kind](MapPage& page) {
                    toolbox_.change([&](ToolSettings& settings) {
                        // Choosing the shapes again goes on to the next shape.
                        if (settings.tool == kind && kind->has(ToolKind::HasShape)) {
                            settings.shape = settings.shape == ShapeKind::Line
                                                 ? ShapeKind::Rectangle
                                                 : static_cast<ShapeKind>(static_cast<int>(settings.shape) + 1);
                        }
                        settings.tool = kind;
                    });
                    page.setFocus();
                }));
            made->setStatusTip(kind->hint);
            made->setCheckable(true);
            const auto showChoice = [this, made, kind] { made->setChecked(toolbox_.settings().tool == kind); };
            connect(&toolbox_, &Toolbox::changed, made, showChoice);
            showChoice();
        }
    }
}

void MapActions::addView() {
    view_ = {
        pageAction({"zoomIn", tr("Zoom In"), "zoom-in", "Ctrl++; Ctrl+="},
                   [](MapPage& page) { page.view().zoomBy(1); }),
        pageAction({"zoomOut", tr("Zoom Out"), "zoom-out", "Ctrl+-"}, [](MapPage& page) { page.view().zoomBy(-1); }),
        pageAction({"zoomNormal", tr("Zoom to 100%"), {}, "Ctrl+0"}, [](MapPage& page) { page.view().setZoom(1); }),
        pageAction({"zoomToFit", tr("Fit Map in View"), "zoom-fit", "Ctrl+/"},
                   [](MapPage& page) { page.view().zoomToFit(); }),
        separator(),
        toggle({"showGrid", tr("Show Grid"), {}, "Ctrl+G"}, &ViewSettings::grid),
        toggle({"showGlyphs", tr("Show as Glyphs"), {}, "G"}, &ViewSettings::glyphs),
        separator(),
        toggle({"showWalkable", tr("Show Where the Player Can Walk"), {}, "1"}, &ViewSettings::walkable),
        toggle({"showDistances", tr("Show Distance from the Start"), {}, "2"}, &ViewSettings::distances),
        toggle({"showThreats", tr("Show Where Enemies Notice and Reach"), {}, "3"}, &ViewSettings::threats),
        toggle({"showFootprint", tr("Show What an Ability Would Hit"), {}, "4"}, &ViewSettings::footprint),
        separator(),
        toggle({"hideTerrain", tr("Hide Terrain"), {}, "Shift+H"}, &ViewSettings::terrainHidden),
        toggle({"lockTerrain", tr("Lock Terrain"), {}, "Shift+L"}, &ViewSettings::terrainLocked),
        toggle({"hideEntities", tr("Hide Entities"), {}, "H"}, &ViewSettings::entitiesHidden),
        toggle({"lockEntities", tr("Lock Entities"), {}, "L"}, &ViewSettings::entitiesLocked),
    };
}

void MapActions::addMap() {
    const auto newMap = [this](const Caption& caption, Layout layout) {
        QAction* made = action(caption);
        connect(made, &QAction::triggered, this,
                [this, layout] { askForNewMap(toolbox_.document(), layout, window_); });
        return made;
    };
    const auto turning = [this](const Caption& caption, Turn turn) {
        return pageAction(caption, [turn](MapPage& page) { SelectionEdits(page.map()).turn(turn); });
    };
    const auto sizing = [this](const Caption& caption, int step) {
        return pageAction(caption, [this, step](MapPage& /*page*/) {
            toolbox_.change([&](ToolSettings& settings) {
                settings.brushSize = std::clamp(settings.brushSize + step, 1, ToolSettings::largestBrush);
            });
        });
    };
    map_ = {
        newMap({"newMap", tr("New Map…"), "map", "Ctrl+M"}, Layout::Walled),
        newMap({"generateMap", tr("Generate Map…"), "generate", "Ctrl+Shift+M"}, Layout::Rooms),
        pageAction({"resizeMap", tr("Resize Map…"), "resize", "Ctrl+R"},
                   [this](MapPage& page) { askToResize(toolbox_.document(), page.mapId(), window_); }),
        pageAction({"exportPng", tr("Export Map as PNG…"), "image"},
                   [this](MapPage& page) { askToExportPng(toolbox_.document(), page.mapId(), window_); }),
        separator(),
        turning({"flipHorizontally", tr("Flip Horizontally"), "flip-horizontal", "X"}, Turn::FlipLeftRight),
        turning({"flipVertically", tr("Flip Vertically"), "flip-vertical", "Y"}, Turn::FlipTopBottom),
        turning({"rotateRight", tr("Rotate Right"), "rotate", "Z"}, Turn::Clockwise),
        turning({"rotateLeft", tr("Rotate Left"), {}, "Shift+Z"}, Turn::Anticlockwise),
        sizing({"largerBrush", tr("Larger Brush"), {}, "]"}, 1),
        sizing({"smallerBrush", tr("Smaller Brush"), {}, "["}, -1),
        separator(),
        pageAction({"saveStamp", tr("Save as Stamp…"), "stamp", "Ctrl+T"},
                   [this](MapPage& page) {
                       const Stamp* held = toolbox_.heldStamp();
                       if (const auto stamp =
                               held != nullptr ? std::optional(*held) : SelectionEdits(page.map()).lifted()) {
                           askToSaveStamp(toolbox_.document(), *stamp, window_);
                       }
                   }),
        pageAction({"linkDoor", tr("Link Door"), "link", "K"}, [this](MapPage& page) { linkDoor(page); }),
    };
}

void MapActions::linkDoor(const MapPage& page) const {
    const Selection selected = page.map().pathsOf(page.map().selectedEntities());
    if (selected.size() != 1 || !isDoor(page.map().project(), selected.front())) {
        emit toolbox_.document().announced(tr("Select a door on the map first, then link it"), true);
        return;
    }
    toolbox_.change([&](ToolSettings& settings) {
        settings.door = selected.front();
        settings.tool = &linkTool();
    });
}

} // namespace emberforge
