// A table of chances, each written in a cell that is shaded by it.
#pragma once

#include "ui/lab/chart.h"

#include <QIcon>

namespace emberforge {

struct HeatTable {
    struct Cell {
        double chance = 0;
        /// 0 if it is exact.
        std::int64_t runs = 0;
        std::optional<double> saved{};
        /// More for the tooltip.
        QString note{};
    };

    /// Heads the column of the rows' names.
    QString corner;
    QStringList rows{};
    QStringList columns{};
    /// One for each row, or none.
    std::vector<QIcon> pictures{};
    /// Row by row.
    std::vector<Cell> cells{};
    QString whenEmpty{};
};

/// It grows with its rows, so it belongs in a scroll area. The arrow keys and Enter work as the mouse does.
class HeatChart : public Chart {
    Q_OBJECT

public:
    HeatChart(Document& document, const char* objectName);

    void setTable(HeatTable table);
    /// A cell is its column and row.
    QRect rectOf(QPoint cell) const;
    QString hoverText(QPoint point) const override;
    Sheet sheet() const override;

signals:
    void picked(QPoint cell);

protected:
    void paintContent(QPainter& painter, const QRect& exposed) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void moveEvent(QMoveEvent* event) override;

private:
    const HeatTable::Cell& at(QPoint cell) const {
        return table_.cells[static_cast<std::size_t>(cell.y() * table_.columns.size() + cell.x())];
    }
    std::optional<QPoint> cellAt(QPoint point) const;
    void paintCell(QPainter& painter, QPoint cell) const;

    HeatTable table_;
    int namesWidth_ = 0;
    QPoint current_;
};

} // namespace emberforge
