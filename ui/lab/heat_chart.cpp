#include "ui/lab/heat_chart.h"

#include "ui/lab/wording.h"
#include "ui/render/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>

namespace emberforge {

namespace {

constexpr int headerHeight = 24;
constexpr QSize smallestCell(64, 22);
constexpr QSize largestCell(280, 80);
constexpr QSize largestInAList(190, 34);
constexpr int pictureSide = 20;

QColor shadeOf(const QColor& cold, double chance) {
    const QColor hot = colours().accent;
    const auto mix = [&](float from, float to) {
        return from + (to - from) * static_cast<float>(0.07 + 0.93 * chance);
    };
    return QColor::fromRgbF(mix(cold.redF(), hot.redF()), mix(cold.greenF(), hot.greenF()),
                            mix(cold.blueF(), hot.blueF()));
}

} // namespace

HeatChart::HeatChart(Document& document, const char* objectName) : Chart(document, objectName) {
    setFocusPolicy(Qt::TabFocus);
}

void HeatChart::setTable(HeatTable table) {
    table_ = std::move(table);
    namesWidth_ = fontMetrics().horizontalAdvance(table_.corner);
    for (const QString& name : table_.rows) {
        namesWidth_ = std::max(namesWidth_, fontMetrics().horizontalAdvance(name));
    }
    namesWidth_ = std::min(namesWidth_, 200) + 10 + (table_.pictures.empty() ? 0 : pictureSide + 6);
    current_ = {};
    setMinimumSize(size() - room().size() +
                   QSize(namesWidth_ + static_cast<int>(table_.columns.size()) * smallestCell.width(),
                         headerHeight + static_cast<int>(table_.rows.size()) * smallestCell.height()));
    update();
}

QRect HeatChart::rectOf(QPoint cell) const {
    const QRect area = room().adjusted(namesWidth_, headerHeight, 0, 0);
    const QSize size = QSize(area.width() / static_cast<int>(table_.columns.size()),
                             area.height() / static_cast<int>(table_.rows.size()))
                           .boundedTo(table_.columns.size() > 1 ? largestCell : largestInAList)
                           .expandedTo(smallestCell);
    return {area.topLeft() + QPoint(cell.x() * size.width(), cell.y() * size.height()), size};
}

std::optional<QPoint> HeatChart::cellAt(QPoint point) const {
    if (table_.cells.empty()) {
        return std::nullopt;
    }
    const QRect first = rectOf({});
    const QPoint offset = point - first.topLeft();
    const QPoint cell(offset.x() / first.width(), offset.y() / first.height());
    return offset.x() >= 0 && offset.y() >= 0 && cell.x() < table_.columns.size() && cell.y() < table_.rows.size()
               ? std::optional(cell)
               : std::nullopt;
}

QString HeatChart::hoverText(QPoint point) const {
    const std::optional<QPoint> cell = cellAt(point);
    if (!cell) {
        return {};
    }
    const HeatTable::Cell& value = at(*cell);
    QStringList lines{tr("%1 · %2").arg(table_.rows[cell->y()], table_.columns[cell->x()]),
                      percentOf(value.chance, value.runs, 3), value.note};
    if (value.saved) {
        lines << tr("At the last save: %1").arg(percent(*value.saved, 3));
    }
    return lines.join('\n');
}

Chart::Sheet HeatChart::sheet() const {
    const bool compares =
        std::ranges::any_of(table_.cells, [](const HeatTable::Cell& cell) { return cell.saved.has_value(); });
    Sheet rows{{table_.corner}};
    for (const QString& name : table_.rows) {
        rows.push_back({name});
    }
    for (int column = 0; column < table_.columns.size(); ++column) {
        rows[0] << table_.columns[column];
        if (compares) {
            rows[0] << tr("%1 at the last save").arg(table_.columns[column]);
        }
        for (int row = 0; row < table_.rows.size(); ++row) {
            const HeatTable::Cell& cell = at({column, row});
            QVariantList& values = rows[static_cast<std::size_t>(row) + 1] << cell.chance;
            if (compares) {
                values << (cell.saved ? QVariant(*cell.saved) : QVariant());
            }
        }
    }
    return rows;
}

void HeatChart::paintCell(QPainter& painter, QPoint cell) const {
    const HeatTable::Cell& value = at(cell);
    const QRectF box = QRectF(rectOf(cell)).adjusted(1, 1, -1, -1);
    const QColor shade = shadeOf(palette().base().color(), value.chance);
    const bool isLit = (hovered() && cellAt(*hovered()) == cell) || (hasFocus() && cell == current_ && !isExporting());
    painter.setPen(isLit ? QPen(palette().text().color(), 1.5) : QPen(Qt::NoPen));
    painter.setBrush(shade);
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(qGray(shade.rgb()) > 125 ? Qt::black : Qt::white);
    const QString shift = value.saved ? shiftText(*value.saved, value.chance) : QString();
    QString text = percentOf(value.chance, value.runs);
    if (!shift.isEmpty()) {
        const bool hasRoom = painter.fontMetrics().horizontalAdvance(text + "  " + shift) < box.width();
        text += hasRoom ? "  " + shift : shift.left(1);
    }
    painter.drawText(box, Qt::AlignCenter, text);
}

void HeatChart::paintContent(QPainter& painter, const QRect& exposed) {
    painter.setPen(colours().dimText);
    if (table_.cells.empty()) {
        painter.drawText(room(), Qt::AlignCenter | Qt::TextWordWrap, table_.whenEmpty);
        return;
    }
    const auto write = [&](const QRect& box, Qt::Alignment alignment, const QString& text) {
        painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width() - 4));
    };
    const QRect first = rectOf({});
    for (int row = std::max(0, (exposed.top() - first.top()) / first.height());
         row < table_.rows.size() && rectOf({0, row}).top() <= exposed.bottom(); ++row) {
        QRect name(room().left(), rectOf({0, row}).top(), namesWidth_, first.height());
        if (!table_.pictures.empty()) {
            table_.pictures[static_cast<std::size_t>(row)].paint(
                &painter, {name.left(), name.center().y() - pictureSide / 2, pictureSide, pictureSide});
            name.setLeft(name.left() + pictureSide + 6);
        }
        painter.setPen(palette().text().color());
        write(name, Qt::AlignLeft, table_.rows[row]);
        for (int column = 0; column < table_.columns.size(); ++column) {
            paintCell(painter, {column, row});
        }
    }
    // The headings stay in view while the rows scroll.
    const QRect header(1, std::max(room().top(), isExporting() ? 0 : -y()), width() - 2, headerHeight);
    painter.fillRect(header, palette().base());
    painter.setPen(colours().dimText);
    write({room().left(), header.top(), namesWidth_, headerHeight}, Qt::AlignLeft, table_.corner);
    for (int column = 0; column < table_.columns.size(); ++column) {
        write({rectOf({column, 0}).left(), header.top(), first.width(), headerHeight}, Qt::AlignHCenter,
              table_.columns[column]);
    }
}

void HeatChart::moveEvent(QMoveEvent* /*event*/) {
    update();
}

void HeatChart::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<QPoint> cell = cellAt(event->pos()); cell && event->button() == Qt::LeftButton) {
        emit picked(current_ = *cell);
    }
}

void HeatChart::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPoint move((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (table_.cells.empty() || (move.isNull() && key != Qt::Key_Return && key != Qt::Key_Enter)) {
        Chart::keyPressEvent(event);
    } else if (move.isNull()) {
        emit picked(current_);
    } else {
        current_ = cellAt(rectOf(current_ + move).center()).value_or(current_);
        const QPoint centre = rectOf(current_).center();
        setAccessibleDescription(hoverText(centre));
        if (auto* scroll = qobject_cast<QScrollArea*>(parentWidget()->parentWidget())) {
            scroll->ensureVisible(centre.x(), centre.y());
        }
        update();
    }
}

} // namespace emberforge
