#include "ui/play/captions.h"

#include "ui/play/flourishes.h"

#include <QPainter>

namespace emberforge {

namespace {
const QColor plateColour(18, 19, 24, 225);
const QColor textColour(0xe4e5ea);
} // namespace

void paintPlate(QPainter& painter, const QString& text, QPointF anchor, const QRectF& bounds) {
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const QMarginsF padding(10, 6, 10, 6);
    // A painter measures nothing while it has no pen.
    painter.setPen(QColor(0x4a4e5c));
    QRectF plate = painter.boundingRect(bounds - padding * 2, flags, text) + padding;
    plate.moveBottom(anchor.y());
    plate.moveLeft(std::max(bounds.left(), std::min(anchor.x() - plate.width() / 2, bounds.right() - plate.width())));
    plate.moveTop(std::max(plate.top(), bounds.top()));
    painter.setBrush(plateColour);
    painter.drawRoundedRect(plate, 6, 6);
    painter.setPen(textColour);
    painter.drawText(plate - padding, flags, text);
}

void paintBar(QPainter& painter, const QRectF& rect, qreal share, const QColor& colour) {
    const qreal radius = std::min(rect.height() / 2, 4.0);
    const qreal rim = std::max(1.0, rect.height() / 12);
    QRectF filled = rect.adjusted(rim, rim, -rim, -rim);
    filled.setWidth(filled.width() * std::clamp(share, 0.0, 1.0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(plateColour);
    painter.drawRoundedRect(rect, radius, radius);
    painter.setBrush(colour);
    painter.drawRoundedRect(filled, radius - rim, radius - rim);
}

void paintBanner(QPainter& painter, const QRectF& bounds, const QString& title, const QColor& colour,
                 const QString& advice) {
    constexpr qreal height = 112;
    constexpr qreal belowBossBar = 48;
    const QRectF band(bounds.left(), bounds.top() + std::max(belowBossBar, bounds.height() * 0.22 - height / 2),
                      bounds.width(), height);
    painter.fillRect(band, plateColour);
    paintOutlined(painter, band.center() - QPointF(0, 14), title, colour, 38);
    painter.setPen(textColour);
    painter.drawText(band.adjusted(0, 72, 0, -8), Qt::AlignCenter, advice);
}

} // namespace emberforge
