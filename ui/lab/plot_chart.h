// Draws bars, lines and points on two axes.
#pragma once

#include "ui/lab/chart.h"
#include "ui/lab/plot.h"

namespace emberforge {

class PlotChart : public Chart {
    Q_OBJECT

public:
    PlotChart(Document& document, const char* objectName) : Chart(document, objectName) {}

    void setPlot(Plot plot);
    const Plot& plot() const { return plot_; }
    /// Where a value is drawn.
    QPointF pointOf(double x, double y) const;
    QString hoverText(QPoint point) const override;
    Sheet sheet() const override;

signals:
    void picked(const emberforge::Datum& datum);

protected:
    void paintContent(QPainter& painter, const QRect& exposed) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF frame() const;
    bool hasBars() const;
    const Datum* nearest(QPoint point) const;
    void paintAxes(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    void paintSeries(QPainter& painter) const;
    void paintNames(QPainter& painter) const;
    void paintGuides(QPainter& painter) const;

    Plot plot_;
    /// In the axes' units, with y growing downward from its least.
    QRectF bounds_;
};

} // namespace emberforge
