#include "ui/tables/cell_painter.h"

#include "ui/render/theme.h"
#include "ui/tables/record_model.h"

#include <QPainter>
#include <QtMath>

namespace emberforge {

namespace {

constexpr int padding = 6;
constexpr int pictureSide = 20;
constexpr int markSide = 14;
/// No column shows more, and shaping all of a long formula would take most of a repaint.
constexpr int narrowestLetter = 4;

void paintFlag(QPainter& painter, const QRect& box, bool checked) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(checked ? colours().accent : colours().border);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (checked) {
        icon("check", colours().accent).paint(&painter, box.adjusted(1, 1, -1, -1));
    }
}

/// Takes a square off the left of `room`.
QRect takeSquare(QRect& room, int side) {
    const QRect square(room.left(), room.top() + (room.height() - side) / 2, side, side);
    room.setLeft(square.right() + padding);
    return square;
}

} // namespace

QRect CellPainter::boxIn(const QRect& cell) {
    return {cell.center() - QPoint(markSide / 2 - 1, markSide / 2 - 1), QSize(markSide, markSide)};
}

void CellPainter::write(QPainter& painter, const QRect& room, Qt::Alignment alignment, const QString& text) const {
    const std::pair key(text, std::pair(painter.font(), room.width()));
    QStaticText* shaped = shaped_.object(key);
    if (shaped == nullptr) {
        shaped = new QStaticText(painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, room.width()));
        shaped->setTextFormat(Qt::PlainText);
        shaped->prepare(painter.transform(), painter.font());
        shaped_.insert(key, shaped);
    }
    const int left =
        alignment.testFlag(Qt::AlignRight) ? room.right() + 1 - qCeil(shaped->size().width()) : room.left();
    painter.drawStaticText(left, room.top() + (room.height() - qCeil(shaped->size().height())) / 2, *shaped);
}

void CellPainter::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect, option.palette.highlight());
    }
    QRect room = option.rect.adjusted(padding, 0, -padding, 0);
    if (const QVariant picture = index.data(Qt::DecorationRole); picture.isValid()) {
        picture.value<QIcon>().paint(painter, takeSquare(room, pictureSide));
    }
    if (const QVariant severity = index.data(RecordModel::SeverityRole); severity.isValid()) {
        const bool isError = severity.toInt() == static_cast<int>(Severity::Error);
        icon(isError ? "error" : "warning", isError ? colours().error : colours().warning)
            .paint(painter, takeSquare(room, markSide));
    }
    if (const QVariant flag = index.data(Qt::CheckStateRole); flag.isValid()) {
        paintFlag(*painter, boxIn(option.rect), flag.toInt() == Qt::Checked);
    } else if (const QString text = index.data().toString(); !text.isEmpty()) {
        const QVariant font = index.data(Qt::FontRole);
        const QVariant colour = index.data(Qt::ForegroundRole);
        painter->setFont(font.isValid() ? font.value<QFont>() : option.font);
        if (index.data(RecordModel::ComputedRole).toBool()) {
            painter->setPen(colours().dimText);
            write(*painter, room, Qt::AlignLeft, QStringLiteral("="));
            room.setLeft(room.left() + 2 * padding);
        }
        painter->setPen(colour.isValid() ? colour.value<QColor>() : option.palette.text().color());
        write(*painter, room, Qt::Alignment(index.data(Qt::TextAlignmentRole).toInt()),
              text.left(option.rect.width() / narrowestLetter));
    }
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        painter->setPen(QPen(colours().accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
    }
}

QSize CellPainter::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const int picture = index.data(Qt::DecorationRole).isValid() ? pictureSide + padding : 0;
    const int mark = index.data(RecordModel::ComputedRole).toBool() ? 2 * padding : 0;
    return {option.fontMetrics.horizontalAdvance(index.data().toString()) + picture + mark + 3 * padding,
            pictureSide + padding};
}

} // namespace emberforge
