#include "ui/map/markings.h"

#include <QCache>
#include <QPainter>
#include <QtMath>

namespace emberforge {

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

Markings::Markings(QPainter& painter, const Camera& camera, const QRect& pixels, const CellRect& map)
    : painter_(painter), camera_(camera), pixels_(pixels), map_(map), cells_(camera.cellsIn(pixels).intersected(map)) {}

int Markings::blockSide() const {
    return qCeil(4 * camera_.scale / camera_.cellSize);
}

CellRect Markings::blocks() const {
    const int side = blockSide();
    return cells_.empty() ? CellRect{}
                          : CellRect::spanning({cells_.x / side, cells_.y / side},
                                               {(cells_.right() - 1) / side, (cells_.bottom() - 1) / side});
}

void Markings::tint(const std::function<QRgb(Cell)>& colourOf) const {
    const int side = blockSide();
    const CellRect area = blocks();
    const QRect shown = camera_.rectOf(map_) & pixels_;
    if (area.empty() || shown.isEmpty()) {
        return;
    }
    const auto pixelsOf = [&](int x, int y) { return camera_.rectOf({x * side, y * side, side, side}); };
    std::vector<int> rights;
    for (int x = area.x; x < area.right(); ++x) {
        rights.push_back(std::clamp(pixelsOf(x, 0).right() + 1 - shown.left(), 0, shown.width()));
    }
    // Line by line at full size, which Qt blends several times as fast as a picture that it must scale.
    constexpr int overrun = 4;
    QImage line(shown.width() + overrun, 1, QImage::Format_ARGB32_Premultiplied);
    for (int y = area.y; y < area.bottom(); ++y) {
        auto* out = reinterpret_cast<QRgb*>(line.bits());
        for (int x = area.x, left = 0; const int right : rights) {
            const QRgb colour = colourOf({x++ * side, y * side});
            for (int at = std::exchange(left, right); at < right; at += overrun) {
                std::fill_n(out + at, overrun, colour);
            }
        }
        const QRect rows = pixelsOf(0, y);
        for (int row = std::max(rows.top(), shown.top()); row <= std::min(rows.bottom(), shown.bottom()); ++row) {
            painter_.drawImage(shown.left(), row, line, 0, 0, shown.width(), 1);
        }
    }
}

void Markings::tint(const CellRect& cells, const QColor& colour) const {
    if (const CellRect shown = cells.intersected(cells_); !shown.empty()) {
        painter_.fillRect(camera_.rectOf(shown), colour);
    }
}

void Markings::outline(const std::function<bool(Cell)>& isMember, const QColor& colour) const {
    const int side = blockSide();
    const bool isRoomy = camera_.cellSize >= scaled(12);
    const int line = scaled(isRoomy ? 1.5 : 1);
    std::vector<std::pair<QRect, Cell>> edges;
    blocks().forEach([&](Cell block) {
        const Cell cell{block.x * side, block.y * side};
        if (!isMember(cell)) {
            return;
        }
        for (const Cell way : {Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}) {
            if (!isMember(cell + Cell{way.x * side, way.y * side})) {
                edges.emplace_back(camera_.rectOf(CellRect{cell.x, cell.y, side, side}.intersected(map_)), way);
            }
        }
    });
    const auto draw = [&](int width, const QColor& ink) {
        for (const auto& [box, way] : edges) {
            painter_.fillRect(way.x > 0 ? box.right() + 1 - width : box.left(),
                              way.y > 0 ? box.bottom() + 1 - width : box.top(), way.x != 0 ? width : box.width(),
                              way.y != 0 ? width : box.height(), ink);
        }
    };
    if (isRoomy) {
        draw(line + scaled(1), marking::shadow);
    }
    draw(line, colour);
}

void Markings::outline(const CellRect& cells, const QColor& colour, Qt::PenStyle style) const {
    const int line = scaled(1.5);
    QRect box = camera_.rectOf(cells);
    box.setSize(box.size().expandedTo({3 * line, 3 * line}));
    if (cells.empty() || !box.intersects(pixels_)) {
        return;
    }
    const auto draw = [&](int width, const QColor& ink, int dash) {
        for (const QRect& edge : {QRect(box.left(), box.top(), box.width(), width),
                                  QRect(box.left(), box.bottom() + 1 - width, box.width(), width),
                                  QRect(box.left(), box.top(), width, box.height()),
                                  QRect(box.right() + 1 - width, box.top(), width, box.height())}) {
            const QRect shown = edge & pixels_;
            if (dash == 0 || shown.isEmpty()) {
                painter_.fillRect(shown, ink);
                continue;
            }
            // Dashes count from the corner, so that they meet where two repainted parts do.
            const QPoint along = edge.width() > edge.height() ? QPoint(1, 0) : QPoint(0, 1);
            const int first = QPoint::dotProduct(shown.topLeft() - edge.topLeft(), along) / (2 * dash) * 2 * dash;
            const int last = QPoint::dotProduct(shown.bottomRight() - edge.topLeft(), along);
            for (int at = first; at <= last; at += 2 * dash) {
                painter_.fillRect(
                    QRect(edge.topLeft() + along * at, along.x() != 0 ? QSize(dash, width) : QSize(width, dash)) &
                        shown,
                    ink);
            }
        }
    };
    if (style == Qt::SolidLine) {
        draw(line + scaled(1), marking::shadow, 0);
    }
    draw(line, colour, style == Qt::SolidLine ? 0 : scaled(5));
}

void Markings::outline(std::span<const CellRect> shape, const QColor& colour) const {
    constexpr std::size_t fewParts = 4;
    if (shape.size() == 1 || (blockSide() > 1 && shape.size() <= fewParts)) {
        std::ranges::for_each(shape, [&](const CellRect& cells) { outline(cells, colour); });
    } else if (blockSide() > 1) {
        for (const CellRect& cells : shape) {
            const QRect box = camera_.rectOf(cells);
            painter_.fillRect(QRect(box.topLeft(), box.size().expandedTo({1, 1})) & pixels_, faded(colour, 128));
        }
    } else if (!shape.empty()) {
        const Cell corner{cells_.x - 1, cells_.y - 1};
        CellSet members(cells_.width + 2, cells_.height + 2);
        for (const CellRect& cells : shape) {
            members.add({cells.x - corner.x, cells.y - corner.y, cells.width, cells.height});
        }
        outline([&](Cell cell) { return members.contains(cell - corner); }, colour);
    }
}

void Markings::write(Cell cell, const QString& text, const QColor& colour) const {
    if (!fitsText() || !cells_.contains(cell)) {
        return;
    }
    // A view has thousands of cells but few different texts, and laying one out costs far more than copying it.
    constexpr int mostKept = 2000;
    static QCache<std::pair<QString, std::pair<int, QRgb>>, QImage> drawn(mostKept);
    const int size = std::min(qRound(camera_.cellSize * (text.size() > 3 ? 0.34 : 0.45)), scaled(15));
    const std::pair key(text, std::pair(size, colour.rgba()));
    QImage* image = drawn.object(key);
    if (image == nullptr) {
        QFont font = painter_.font();
        font.setPixelSize(size);
        image = new QImage(QFontMetrics(font).size(0, text) + QSize(2, 2), QImage::Format_ARGB32_Premultiplied);
        image->fill(Qt::transparent);
        QPainter painter(image);
        painter.setFont(font);
        painter.setPen(marking::shadow);
        painter.drawText(image->rect().translated(1, 1), Qt::AlignCenter, text);
        painter.setPen(colour);
        painter.drawText(image->rect(), Qt::AlignCenter, text);
        drawn.insert(key, image);
    }
    painter_.drawImage(camera_.rectOf(cell).center() - image->rect().center(), *image);
}

} // namespace emberforge
