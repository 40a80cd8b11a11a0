#include "ui/map/map_scene.h"

#include "ui/document/live_checks.h"
#include "ui/map/markings.h"
#include "ui/map/tools/tool.h"
#include "ui/render/theme.h"

#include <QPainter>

namespace emberforge {

MapScene::MapScene(OpenMap& map) : map_(map), overlays_(map) {
    followSettings();
    marks_.read(map.document().checks(), map.id());
    connect(&map, &OpenMap::terrainChanged, this, &MapScene::cellsChanged);
    connect(&map, &OpenMap::contentsChanged, this, &MapScene::followSettings);
    connect(&map.toolbox(), &Toolbox::viewChanged, this, &MapScene::followSettings);
    connect(&map.toolbox(), &Toolbox::changed, this, &MapScene::changed);
    connect(&map, &OpenMap::selectionChanged, this, &MapScene::changed);
    connect(&overlays_, &Overlays::changed, this, &MapScene::changed);
    connect(&map.document().checks(), &LiveChecks::updated, this, [this] {
        if (marks_.read(map_.document().checks(), map_.id())) {
            emit changed();
        }
    });
}

void MapScene::followSettings() {
    renderer_.setProject(map_.project());
    renderer_.setShowsGlyphs(map_.toolbox().view().glyphs);
    renderer_.setShowsGrid(map_.toolbox().view().grid);
    emit changed();
}

void MapScene::setGhost(Ghost ghost) {
    ghost_ = std::move(ghost);
    CellRect cells = ghost_.region ? map_.grid().bounds() : CellRect{};
    if (ghost_.terrain) {
        cells = cells.united(ghost_.terrain->differenceFrom(map_.grid()));
    }
    for (const CellRect& part : ghost_.shape) {
        cells = cells.united(part);
    }
    for (const Figure& figure : ghost_.figures) {
        cells =
            cells.united(CellRect::around({qRound(figure.cell.x()), qRound(figure.cell.y())}, MapRenderer::overhang));
    }
    emit cellsChanged(std::exchange(ghostCells_, cells));
    emit cellsChanged(cells);
}

void MapScene::paint(QPainter& painter, const Camera& camera, const QRect& pixels) {
    const ViewSettings& view = map_.toolbox().view();
    const CellRect bounds = map_.grid().bounds();
    const Markings markings(painter, camera, pixels, bounds);
    for (const QRect& around : QRegion(pixels) - camera.rectOf(bounds)) {
        painter.fillRect(around, colours().backdrop);
    }
    if (view.terrainHidden) {
        markings.tint(bounds, QColor(0x2a, 0x2c, 0x35));
    } else {
        renderer_.paintTerrain(painter, camera, map_.grid(), pixels);
    }
    if (ghost_.terrain && !ghostCells_.empty()) {
        painter.setOpacity(0.75);
        renderer_.paintTerrain(painter, camera, *ghost_.terrain, pixels & camera.rectOf(ghostCells_));
        painter.setOpacity(1);
    }
    overlays_.paint(markings);
    if (!view.entitiesHidden) {
        renderer_.paintFigures(painter, camera, map_.figures(), pixels);
    }
    paintSelection(markings);
    paintGhost(markings);
    marks_.paint(markings);
}

void MapScene::paintSelection(const Markings& markings) const {
    if (const CellSet* area = map_.area()) {
        const QRgb wash = qPremultiply(faded(marking::selection, 56).rgba());
        markings.tint([&](Cell cell) { return area->contains(cell) ? wash : 0; });
        markings.outline([&](Cell cell) { return area->contains(cell); }, marking::selection);
    }
    for (const std::size_t index : map_.selectedEntities()) {
        if (const Entity* entity = map_.entity(index)) {
            markings.outline(CellRect::around(entity->cell, 0), marking::selection);
        }
    }
}

void MapScene::paintGhost(const Markings& markings) {
    QPainter& painter = markings.painter();
    const ToolSettings& settings = map_.toolbox().settings();
    const QRect whole = markings.camera().rectOf(map_.grid().bounds());
    const bool mirrors = settings.tool->has(ToolKind::HasMirror);
    if (mirrors && settings.mirror.leftRight) {
        painter.fillRect(QRect(whole.center().x(), whole.top(), 2, whole.height()) & markings.pixels(),
                         faded(marking::warning, 160));
    }
    if (mirrors && settings.mirror.topBottom) {
        painter.fillRect(QRect(whole.left(), whole.center().y(), whole.width(), 2) & markings.pixels(),
                         faded(marking::warning, 160));
    }
    painter.setOpacity(ghost_.refused ? 0.4 : 0.75);
    renderer_.paintFigures(painter, markings.camera(), ghost_.figures, markings.pixels());
    painter.setOpacity(1);
    const QColor colour = ghost_.refused ? marking::refusal : marking::cursor;
    markings.outline(ghost_.shape, colour);
    if (ghost_.region) {
        markings.outline([&](Cell cell) { return ghost_.region->contains(cell); }, colour);
    }
}

} // namespace emberforge
