#include "ui/lab/plot_chart.h"

#include "ui/lab/wording.h"
#include "ui/render/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace emberforge {

namespace {

using Form = Series::Form;

constexpr int lineHeight = 18;
constexpr int leftMargin = 60;

QColor colourOf(Series::Ink ink) {
    return std::array{colours().accent, colours().good, colours().error,
                      colours().dimText}[static_cast<std::size_t>(ink)];
}

/// 1, 2 or 5 times a power of ten, for about that many ticks.
double tickStep(double span, double ticks) {
    const double rough = span / std::max(ticks, 4.0);
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    return power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
}

QString tickText(const Axis& axis, double value) {
    return axis.isChance ? decimal(100 * value, 6) + '%' : decimal(value, 4);
}

void paintBar(QPainter& painter, const Series& series, const QRectF& bar) {
    const QColor colour = colourOf(series.ink);
    painter.setPen(series.form == Form::Bars ? QPen(Qt::NoPen) : QPen(colour, 1));
    painter.setBrush(QBrush(colour, series.form == Form::Bars ? Qt::SolidPattern : Qt::BDiagPattern));
    painter.drawRect(bar);
}

void paintLine(QPainter& painter, const Series& series, const QPolygonF& points) {
    painter.setPen(QPen(colourOf(series.ink), series.form == Form::Line ? 2.2 : 1.5,
                        series.form == Form::Line ? Qt::SolidLine : Qt::DashLine));
    painter.drawPolyline(points);
}

void paintMark(QPainter& painter, const Series& series, QPointF at) {
    constexpr double radius = 4.5;
    painter.setPen(QPen(colourOf(series.ink), series.form == Form::Crosses ? 2.2 : 1.3));
    painter.setBrush(series.form == Form::Dots ? QBrush(colourOf(series.ink)) : Qt::NoBrush);
    if (series.form == Form::Crosses) {
        painter.drawLine(at - QPointF(radius, radius), at + QPointF(radius, radius));
        painter.drawLine(at - QPointF(radius, -radius), at + QPointF(radius, -radius));
    } else {
        painter.drawEllipse(at, radius, radius);
    }
}

bool isLine(const Series& series) {
    return series.form == Form::Line || series.form == Form::DashedLine;
}

} // namespace

void PlotChart::setPlot(Plot plot) {
    plot_ = std::move(plot);
    std::erase_if(plot_.series, [](const Series& series) { return series.data.empty(); });
    std::map<double, double> stacks;
    double top = 0;
    for (const Series& series : plot_.series) {
        for (const Datum& datum : series.data) {
            double& stack = stacks[datum.x];
            top = std::max(top, series.isBars() ? stack += datum.y : datum.y);
        }
    }
    if (!stacks.empty()) {
        const double span = stacks.rbegin()->first - stacks.begin()->first;
        const bool hasLines = std::ranges::any_of(plot_.series, isLine);
        const double pad = hasBars()   ? std::max(0.6 * plot_.barWidth, 2.5 * plot_.barWidth - span / 2)
                           : span == 0 ? 1
                           : hasLines  ? 0
                                       : span / 12;
        bounds_ = {stacks.begin()->first - pad, 0, span + 2 * pad, plot_.y.most.value_or(top > 0 ? top * 1.08 : 1)};
    }
    update();
}

bool PlotChart::hasBars() const {
    return std::ranges::any_of(plot_.series, &Series::isBars);
}

QRectF PlotChart::frame() const {
    return QRectF(room()).adjusted(leftMargin, lineHeight + 4, -12, -2 * lineHeight);
}

QPointF PlotChart::pointOf(double x, double y) const {
    const QRectF area = frame();
    return {area.left() + (x - bounds_.left()) / bounds_.width() * area.width(),
            area.bottom() - y / bounds_.height() * area.height()};
}

const Datum* PlotChart::nearest(QPoint point) const {
    const bool byColumn = hasBars() || std::ranges::any_of(plot_.series, isLine);
    const Datum* found = nullptr;
    double least = 30;
    for (const Series& series : plot_.series) {
        for (const Datum& datum : series.data) {
            const QPointF offset = pointOf(datum.x, datum.y) - point;
            if (const double away = std::hypot(offset.x(), byColumn ? 0 : offset.y()); away < least) {
                least = away;
                found = &datum;
            }
        }
    }
    return frame().adjusted(-8, -8, 8, 8).contains(point) ? found : nullptr;
}

QString PlotChart::hoverText(QPoint point) const {
    const Datum* found = nearest(point);
    if (found == nullptr) {
        return {};
    }
    QStringList lines{found->name.isEmpty() ? tr("%1: %2").arg(plot_.x.label, tickText(plot_.x, found->x))
                                            : found->name};
    for (const Series& series : plot_.series) {
        for (const Datum& datum : series.data) {
            if (datum.name == found->name && (datum.x == found->x || !datum.name.isEmpty())) {
                lines << tr("%1: %2").arg(series.name, plot_.y.isChance ? percent(datum.y, 2) : decimal(datum.y, 2))
                      << datum.note;
            }
        }
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

Chart::Sheet PlotChart::sheet() const {
    Sheet rows{{tr("Series"), tr("Name"), plot_.x.label, plot_.y.label}};
    for (const Series& series : plot_.series) {
        for (const Datum& datum : series.data) {
            rows.push_back({series.name, datum.name, datum.x, datum.y});
        }
    }
    return rows;
}

void PlotChart::mouseReleaseEvent(QMouseEvent* event) {
    if (const Datum* datum = nearest(event->pos()); datum != nullptr && event->button() == Qt::LeftButton) {
        emit picked(Datum(*datum));
    }
}

void PlotChart::paintContent(QPainter& painter, const QRect& /*exposed*/) {
    if (plot_.series.empty()) {
        painter.setPen(colours().dimText);
        painter.drawText(room(), Qt::AlignCenter | Qt::TextWordWrap, plot_.whenEmpty);
        return;
    }
    paintAxes(painter);
    paintLegend(painter);
    paintSeries(painter);
    paintNames(painter);
    paintGuides(painter);
    if (const Datum* datum = hovered() ? nearest(*hovered()) : nullptr) {
        const QPointF at = pointOf(datum->x, datum->y);
        painter.setPen(QPen(palette().text().color(), 1));
        painter.setBrush(Qt::NoBrush);
        hasBars() ? painter.drawLine(QPointF(at.x(), frame().top()), QPointF(at.x(), frame().bottom()))
                  : painter.drawEllipse(at, 7, 7);
    }
}

void PlotChart::paintAxes(QPainter& painter) const {
    const QRectF area = frame();
    const double up = tickStep(bounds_.height(), area.height() / 34);
    for (int tick = 0; tick * up <= bounds_.height() * 1.0001; ++tick) {
        const double y = std::round(pointOf(0, tick * up).y()) + 0.5;
        painter.setPen(tick == 0 ? colours().dimText : colours().border);
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(colours().dimText);
        painter.drawText(QRectF(0, y - lineHeight, area.left() - 5, 2 * lineHeight), Qt::AlignRight | Qt::AlignVCenter,
                         tickText(plot_.y, tick * up));
    }
    const double across = std::max(tickStep(bounds_.width(), area.width() / 55), hasBars() ? 1.0 : 0.0);
    for (auto tick = static_cast<std::int64_t>(
             std::ceil((hasBars() ? std::max(0.0, bounds_.left()) : bounds_.left()) / across));
         static_cast<double>(tick) * across <= bounds_.right() + across / 1000; ++tick) {
        const double value = static_cast<double>(tick) * across;
        const QPointF foot = pointOf(value, 0);
        painter.drawLine(foot, foot + QPointF(0, 3));
        painter.drawText(QRectF(foot.x() - 50, foot.y() + 2, 100, lineHeight), Qt::AlignCenter,
                         tickText(plot_.x, value));
    }
    const auto fitted = [&](const QString& label, double length) {
        return painter.fontMetrics().elidedText(label, Qt::ElideMiddle, static_cast<int>(length));
    };
    painter.drawText(QRectF(room().left(), area.bottom() + lineHeight, room().width(), lineHeight), Qt::AlignCenter,
                     fitted(plot_.x.label, room().width()));
    painter.save();
    painter.translate(room().left() - 4, room().bottom());
    painter.rotate(-90);
    painter.drawText(QRectF(0, 0, room().height(), lineHeight), Qt::AlignCenter,
                     fitted(plot_.y.label, room().height()));
    painter.restore();
}

void PlotChart::paintLegend(QPainter& painter) const {
    QPointF at(room().left() + 18, room().top() + lineHeight / 2.0 - 2);
    for (const Series& series : plot_.series) {
        if (series.isBars()) {
            paintBar(painter, series, {at.x() + 2, at.y() - 5, 12, 10});
        } else if (isLine(series)) {
            paintLine(painter, series, QPolygonF() << at << at + QPointF(16, 0));
        } else {
            paintMark(painter, series, at + QPointF(8, 0));
        }
        painter.setPen(colours().dimText);
        const int length = painter.fontMetrics().horizontalAdvance(series.name);
        painter.drawText(QRectF(at.x() + 20, at.y() - lineHeight / 2.0, length + 4, lineHeight), Qt::AlignVCenter,
                         series.name);
        at.rx() += length + 30;
    }
}

void PlotChart::paintSeries(QPainter& painter) const {
    std::map<double, double> stacks;
    const double half = std::max(0.8, 0.4 * plot_.barWidth / bounds_.width() * frame().width());
    for (const Series& series : plot_.series) {
        QPolygonF points;
        for (const Datum& datum : series.data) {
            points << pointOf(datum.x, datum.y);
            if (double& stack = stacks[datum.x]; series.isBars() && datum.y > 0) {
                const QPointF foot = pointOf(datum.x, stack);
                paintBar(painter, series,
                         QRectF(pointOf(datum.x, stack += datum.y) - QPointF(half, 0), foot + QPointF(half, 0)));
            } else if (!series.isBars() && (!isLine(series) || series.data.size() == 1)) {
                paintMark(painter, series, points.back());
            }
        }
        if (isLine(series)) {
            paintLine(painter, series, points);
        }
    }
}

void PlotChart::paintNames(QPainter& painter) const {
    std::vector<QRectF> taken;
    painter.setPen(palette().text().color());
    for (const Series& series : plot_.series) {
        for (const Datum& datum : series.form == Form::Dots || series.form == Form::Crosses
                                      ? std::span(series.data)
                                      : std::span<const Datum>()) {
            // A name that has room on neither side of its point is left to the tooltip.
            const QPointF at = pointOf(datum.x, datum.y);
            const QSizeF size(painter.fontMetrics().horizontalAdvance(datum.name) + 2, lineHeight - 4);
            for (const double shift : {9.0, -9 - size.width()}) {
                const QRectF box(at + QPointF(shift, -size.height() / 2), size);
                if (box.left() > frame().left() && box.right() < width() &&
                    std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); })) {
                    painter.drawText(taken.emplace_back(box), Qt::AlignCenter | Qt::TextDontClip, datum.name);
                    break;
                }
            }
        }
    }
}

void PlotChart::paintGuides(QPainter& painter) const {
    const QRectF area = frame();
    for (const Guide& guide : plot_.guides) {
        const QPointF at = pointOf(guide.at, guide.at);
        const bool upright = guide.orientation == Qt::Vertical;
        if (upright && (guide.at < bounds_.left() || guide.at > bounds_.right())) {
            continue;
        }
        const QLineF line = upright ? QLineF(at.x(), area.top(), at.x(), area.bottom())
                                    : QLineF(area.left(), at.y(), area.right(), at.y());
        painter.setPen(QPen(palette().text().color(), 1, Qt::DotLine));
        painter.drawLine(line);
        const double length = painter.fontMetrics().horizontalAdvance(guide.label);
        painter.drawText(
            upright ? QPointF(at.x() + length + 5 > area.right() ? at.x() - length - 5 : at.x() + 5, area.top() + 13)
                    : line.p1() + QPointF(5, -4),
            guide.label);
    }
}

} // namespace emberforge
