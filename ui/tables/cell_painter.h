// Draws a cell of a record table: its picture, its text or tick, and the marks for a formula and for a problem.
#pragma once

#include <QAbstractItemDelegate>
#include <QCache>
#include <QStaticText>

namespace emberforge {

/// It draws without the style, whose style sheet would cost more than the rest of a repaint.
class CellPainter : public QAbstractItemDelegate {
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    /// Where a flag's box is in its cell.
    static QRect boxIn(const QRect& cell);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void write(QPainter& painter, const QRect& room, Qt::Alignment alignment, const QString& text) const;

    static constexpr int mostShaped = 4000;
    /// By text, font and width. Most cells of a table repeat, and shaping them anew takes half of a repaint.
    mutable QCache<std::pair<QString, std::pair<QFont, int>>, QStaticText> shaped_{mostShaped};
};

} // namespace emberforge
