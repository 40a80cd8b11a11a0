// Which part of a map a view shows, and how large.
#pragma once

#include "core/base/cell.h"

#include <QRect>

class QPainter;

namespace emberforge {

/// Works in device pixels, so that tiles meet without seams at any screen scale.
struct Camera {
    /// From this size on a cell is drawn as its tile, and its size is a whole number. Below, it is one colour.
    static constexpr int smallestTile = 6;

    /// Device pixels to a cell.
    double cellSize = 32;
    /// Where the top left corner of cell [0, 0] is.
    QPoint origin{};
    /// Device pixels to a widget's unit.
    qreal scale = 1;

    /// The usable size nearest below `wanted`.
    static double snapped(double wanted);
    /// Shows all of `cells` in the middle of a view of `pixels`.
    static Camera fitting(const CellRect& cells, QSize pixels, qreal scale = 1);

    /// Makes a widget's painter take device pixels.
    void prepare(QPainter& painter) const;
    QRect toPixels(const QRect& widgetRect) const;
    QRect toWidget(const QRect& pixels) const;

    /// In device pixels. A cell has the pixels for which cellAtPixel gives it.
    QRect rectOf(const CellRect& cells) const;
    QRect rectOf(Cell cell) const { return rectOf({cell.x, cell.y, 1, 1}); }
    Cell cellAtPixel(QPoint pixel) const;
    /// For a mouse event's position.
    Cell cellAt(QPointF widgetPoint) const;
    /// In the widget's units.
    QPointF centreOf(Cell cell) const;
    CellRect cellsIn(const QRect& pixels) const;

    friend bool operator==(const Camera&, const Camera&) = default;
};

} // namespace emberforge
