// Tints, outlines and labels over a map.
#pragma once

#include "core/base/cell_set.h"
#include "ui/render/camera.h"

#include <QColor>

namespace emberforge {

/// The colours of markings. Maps are dark in both themes, so these do not change with the theme.
namespace marking {
inline constexpr QColor cursor{0xff, 0xff, 0xff};
inline constexpr QColor selection{0x6c, 0xc4, 0xff};
inline constexpr QColor refusal{0xff, 0x5c, 0x52};
inline constexpr QColor warning{0xf2, 0xc1, 0x4e};
inline constexpr QColor shadow{0x10, 0x11, 0x15, 0xd8};
} // namespace marking

QColor faded(QColor colour, int alpha);

/// Draws in the part of a view that is being repainted. The painter takes device pixels: see Camera::prepare.
class Markings {
public:
    Markings(QPainter& painter, const Camera& camera, const QRect& pixels, const CellRect& map);

    QPainter& painter() const { return painter_; }
    const Camera& camera() const { return camera_; }
    const QRect& pixels() const { return pixels_; }
    /// The cells of the map that are being repainted.
    const CellRect& cells() const { return cells_; }
    /// A length in the widget's units, as pixels.
    int scaled(qreal length) const { return std::max(1, qRound(length * camera_.scale)); }

    /// `colourOf` gives premultiplied colours. Far out it is asked about one cell of each small block.
    void tint(const std::function<QRgb(Cell)>& colourOf) const;
    void tint(const CellRect& cells, const QColor& colour) const;
    /// Lines lie inside the cells, with a dark edge so that they show on any ground.
    void outline(const std::function<bool(Cell)>& isMember, const QColor& colour) const;
    void outline(const CellRect& cells, const QColor& colour, Qt::PenStyle style = Qt::SolidLine) const;
    void outline(std::span<const CellRect> shape, const QColor& colour) const;
    /// Small text in the middle of a cell, if cells are large enough for it.
    void write(Cell cell, const QString& text, const QColor& colour) const;
    bool fitsText() const { return camera_.cellSize >= scaled(18); }

private:
    /// Far out, cells are taken in blocks of this side, so that a frame's work does not grow with the map.
    int blockSide() const;
    /// In blocks.
    CellRect blocks() const;

    QPainter& painter_;
    const Camera& camera_;
    QRect pixels_;
    CellRect map_;
    CellRect cells_;
};

} // namespace emberforge
