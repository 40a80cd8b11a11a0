// Draws a cell of a record table: its picture, its text or tick, and the marks for a formula and for a problem.
#pragma once

#include <QAbstractItemDelegate>

namespace emberforge {

/// It draws without the style, whose style sheet would cost more than the rest of a repaint.
class CellPainter : public QAbstractItemDelegate {
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    /// Where a flag's box is in its cell.
    static QRect boxIn(const QRect& cell);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace emberforge
