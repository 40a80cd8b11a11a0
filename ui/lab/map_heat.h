// A map, with a disc on each cell whose area tells how much happened there.
#pragma once

#include "core/model/project.h"
#include "ui/lab/chart.h"

#include <QImage>

namespace emberforge {

class MapHeat : public Chart {
    Q_OBJECT

public:
    MapHeat(Document& document, const char* objectName) : Chart(document, objectName) {}

    /// `measure` names what the amounts count.
    void setHeat(const Project& project, const Id& map, std::map<Cell, double> amounts, const QString& measure);
    QPointF centreOf(Cell cell) const;
    QString hoverText(QPoint point) const override;
    Sheet sheet() const override;

protected:
    void paintContent(QPainter& painter, const QRect& exposed) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QRectF mapRect() const;
    /// Of those that have an amount.
    std::optional<Cell> cellNear(QPoint point) const;

    Project project_;
    Id map_;
    CellRect cells_;
    std::map<Cell, double> amounts_;
    QString measure_;
    QImage picture_;
    QSize pictureMadeFor_;
};

} // namespace emberforge
