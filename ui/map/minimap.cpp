#include "ui/map/minimap.h"

#include "ui/map/map_canvas.h"
#include "ui/map/map_page.h"
#include "ui/map/markings.h"
#include "ui/render/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace emberforge {

Minimap::Minimap(QWidget* parent) : QWidget(parent) {
    setObjectName("minimap");
    setWindowTitle(tr("Minimap"));
    setAccessibleName(windowTitle());
    setMinimumHeight(60);
}

void Minimap::setPage(MapPage* page) {
    if (page_ != nullptr) {
        page_->map().disconnect(this);
        page_->view().disconnect(this);
    }
    page_ = page;
    if (page != nullptr) {
        connect(&page->map(), &OpenMap::contentsChanged, this, qOverload<>(&QWidget::update));
        connect(&page->view(), &ZoomArea::cameraChanged, this, qOverload<>(&QWidget::update));
        connect(&page->map(), &OpenMap::terrainChanged, this, [this](const CellRect& cells) {
            const int around = Camera::smallestTile + qRound(camera().cellSize);
            update(camera().toWidget(camera().rectOf(cells).adjusted(-around, -around, around, around)));
        });
    }
    update();
}

Camera Minimap::camera() const {
    return Camera::fitting(page_->map().grid().bounds(), size() * devicePixelRatioF(), devicePixelRatioF());
}

void Minimap::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (page_ == nullptr) {
        painter.setPen(colours().dimText);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("A map that is being edited shows whole here."));
        return;
    }
    const OpenMap& map = page_->map();
    const Camera small = camera();
    const QRect pixels = small.toPixels(event->rect());
    small.prepare(painter);
    renderer_.setProject(map.project());
    renderer_.paintTerrain(painter, small, map.grid(), pixels);
    renderer_.paintFigures(painter, small, map.figures(), pixels);
    const QRect shown = page_->view().visibleCells().toAlignedRect();
    Markings(painter, small, pixels, map.grid().bounds())
        .outline(CellRect{shown.x(), shown.y(), shown.width(), shown.height()}.intersected(map.grid().bounds()),
                 marking::selection);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (page_ != nullptr && event->buttons().testFlag(Qt::LeftButton)) {
        const Camera small = camera();
        page_->view().centreOn((event->position() * small.scale - small.origin) / small.cellSize);
    }
}

} // namespace emberforge
