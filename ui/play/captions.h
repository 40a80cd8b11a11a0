// The texts and bars that lie over the game. Painters take the widget's own units.
#pragma once

#include <QRectF>
#include <QString>

class QColor;
class QPainter;

namespace emberforge {

/// Text on a dark plate whose bottom middle is at `anchor`, kept within `bounds`.
void paintPlate(QPainter& painter, const QString& text, QPointF anchor, const QRectF& bounds);
void paintBar(QPainter& painter, const QRectF& rect, qreal share, const QColor& colour);
/// A band across the view, for the end of a game.
void paintBanner(QPainter& painter, const QRectF& bounds, const QString& title, const QColor& colour,
                 const QString& advice);

} // namespace emberforge
