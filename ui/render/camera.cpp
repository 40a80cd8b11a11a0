#include "ui/render/camera.h"

#include <QPainter>
#include <QtMath>

namespace emberforge {

double Camera::snapped(double wanted) {
    return wanted >= smallestTile ? std::floor(wanted) : std::max(wanted, 1.0 / 64);
}

Camera Camera::fitting(const CellRect& cells, QSize pixels, qreal scale) {
    const double size = snapped(std::min(static_cast<double>(pixels.width()) / std::max(cells.width, 1),
                                         static_cast<double>(pixels.height()) / std::max(cells.height, 1)));
    const QPointF middle = QRectF(cells.x, cells.y, cells.width, cells.height).center() * size;
    return {size, (QRectF(QPointF(), pixels).center() - middle).toPoint(), scale};
}

void Camera::prepare(QPainter& painter) const {
    painter.scale(1 / scale, 1 / scale);
}

QRect Camera::toPixels(const QRect& widgetRect) const {
    return QTransform::fromScale(scale, scale).mapRect(QRectF(widgetRect)).toAlignedRect();
}

QRect Camera::toWidget(const QRect& pixels) const {
    return QTransform::fromScale(1 / scale, 1 / scale).mapRect(QRectF(pixels)).toAlignedRect();
}

QRect Camera::rectOf(const CellRect& cells) const {
    // An entity may be written a billion cells off the map.
    const auto edge = [&](int cell) { return qCeil(std::clamp(cell * cellSize, -1e8, 1e8)); };
    const QPoint corner(edge(cells.x), edge(cells.y));
    return {origin + corner, QSize(edge(cells.right()) - corner.x(), edge(cells.bottom()) - corner.y())};
}

Cell Camera::cellAtPixel(QPoint pixel) const {
    return {qFloor((pixel.x() - origin.x()) / cellSize), qFloor((pixel.y() - origin.y()) / cellSize)};
}

Cell Camera::cellAt(QPointF widgetPoint) const {
    return cellAtPixel({qFloor(widgetPoint.x() * scale), qFloor(widgetPoint.y() * scale)});
}

QPointF Camera::centreOf(Cell cell) const {
    return (QPointF(origin) + QPointF(cell.x + 0.5, cell.y + 0.5) * cellSize) / scale;
}

CellRect Camera::cellsIn(const QRect& pixels) const {
    return pixels.isEmpty() ? CellRect{}
                            : CellRect::spanning(cellAtPixel(pixels.topLeft()), cellAtPixel(pixels.bottomRight()));
}

} // namespace emberforge
