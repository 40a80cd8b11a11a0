#include "ui/lab/map_heat.h"

#include "core/model/map_view.h"
#include "ui/document/document.h"
#include "ui/lab/wording.h"
#include "ui/render/map_renderer.h"
#include "ui/render/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace emberforge {

namespace {
constexpr int legendHeight = 24;
}

void MapHeat::setHeat(const Project& project, const Id& map, std::map<Cell, double> amounts, const QString& measure) {
    constexpr int widestWhole = 128;
    project_ = project;
    map_ = map;
    amounts_ = std::move(amounts);
    measure_ = measure;
    const std::optional<MapView> view = MapView::find(project_, map);
    cells_ = view ? view->grid().bounds() : CellRect();
    // Of a large map, only the part where anything happened.
    if (std::max(cells_.width, cells_.height) > widestWhole && !amounts_.empty()) {
        CellRect around = CellRect::around(amounts_.begin()->first, 12);
        for (const Cell cell : std::views::keys(amounts_)) {
            around = around.united(CellRect::around(cell, 12));
        }
        cells_ = cells_.intersected(around);
    }
    pictureMadeFor_ = {};
    update();
}

QRectF MapHeat::mapRect() const {
    const QRectF area = QRectF(room()).adjusted(0, 0, 0, -legendHeight);
    QRectF fitted({}, QSizeF(cells_.width, cells_.height).scaled(area.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(area.center());
    return fitted;
}

QPointF MapHeat::centreOf(Cell cell) const {
    const QRectF area = mapRect();
    return area.topLeft() + QPointF(cell.x - cells_.x + 0.5, cell.y - cells_.y + 0.5) * (area.width() / cells_.width);
}

std::optional<Cell> MapHeat::cellNear(QPoint point) const {
    std::optional<Cell> found;
    double least = 16;
    for (const Cell cell : std::views::keys(amounts_)) {
        if (const double away = QLineF(centreOf(cell), point).length(); away < least) {
            least = away;
            found = cell;
        }
    }
    return found;
}

QString MapHeat::hoverText(QPoint point) const {
    const std::optional<Cell> cell = cellNear(point);
    return cell ? tr("Cell %1, %2\n%3: %4\nDouble-click to go there")
                      .arg(QString::number(cell->x), QString::number(cell->y), measure_, decimal(amounts_.at(*cell), 2))
                : QString();
}

Chart::Sheet MapHeat::sheet() const {
    Sheet rows{{QString("x"), QString("y"), measure_}};
    for (const auto& [cell, amount] : amounts_) {
        rows.push_back({cell.x, cell.y, amount});
    }
    return rows;
}

void MapHeat::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<Cell> cell = cellNear(event->pos())) {
        emit document().revealRequested(mapPath(map_), cell);
    }
}

void MapHeat::paintContent(QPainter& painter, const QRect& /*exposed*/) {
    const QRectF area = mapRect();
    if (cells_.empty() || area.isEmpty()) {
        return;
    }
    if (const QSize pixels = (area.size() * 2).toSize(); std::exchange(pictureMadeFor_, pixels) != pixels) {
        picture_ = mapPicture(project_, *MapView::find(project_, map_), cells_, pixels);
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, picture_);
    painter.fillRect(area, QColor(0, 0, 0, 70));

    const double most = amounts_.empty() ? 0 : std::ranges::max(std::views::values(amounts_));
    const double largest = std::clamp(0.8 * area.width() / cells_.width, 9.0, legendHeight / 2.0);
    const auto paintDisc = [&](QPointF centre, double share) {
        painter.setPen(QPen(QColor(0, 0, 0, 190), 0.8));
        painter.setBrush(QColor::fromHsvF(static_cast<float>(0.15 * (1 - std::sqrt(share))), 0.85F, 1, 0.9F));
        const double radius = std::max(2.6, largest * std::sqrt(share));
        painter.drawEllipse(centre, radius, radius);
    };
    for (const auto& [cell, amount] : amounts_) {
        paintDisc(centreOf(cell), amount / most);
    }
    QPointF at(room().left() + largest, room().bottom() - legendHeight / 2.0 + 2);
    const double least = amounts_.empty() ? 0 : std::ranges::min(std::views::values(amounts_));
    for (const double amount : {most, least}) {
        const QString text = most == 0        ? tr("%1: none on this map").arg(measure_)
                             : amount == most ? tr("%1: most %2").arg(measure_, decimal(most, 2))
                                              : tr("least %1").arg(decimal(least, 4));
        painter.setPen(colours().dimText);
        painter.drawText(at + QPointF(largest + 5, 4), text);
        if (most > 0) {
            paintDisc(at, amount / most);
        }
        if (least == most) {
            break;
        }
        at.rx() += painter.fontMetrics().horizontalAdvance(text) + 2 * largest + 16;
    }
}

} // namespace emberforge
