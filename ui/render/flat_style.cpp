#include "ui/render/flat_style.h"

#include "ui/render/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace emberforge {

namespace {

void paintField(QPainter& painter, const QStyleOption& option) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(option.state.testFlag(QStyle::State_HasFocus) ? colours().accent : colours().border);
    painter.setBrush(option.state.testFlag(QStyle::State_Enabled) ? option.palette.base() : option.palette.window());
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.restore();
}

void paintOutline(QPainter& painter, const QRect& rect, const QColor& colour) {
    for (const QRect& edge : QRegion(rect) - rect.adjusted(1, 1, -1, -1)) {
        painter.fillRect(edge, colour);
    }
}

/// Stronger than a panel's border, since a popup lies on panels of its own colour.
QColor popupOutline() {
    QColor colour = colours().dimText;
    colour.setAlphaF(0.6F);
    return colour;
}

} // namespace

void paintChevron(QPainter& painter, const QRect& room, const char* direction) {
    QRect square(0, 0, 12, 12);
    square.moveCenter(room.center());
    icon(QString("chevron-") + direction, colours().dimText).paint(&painter, square);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    if (element == PE_PanelMenu) {
        painter->fillRect(option->rect, option->palette.window());
        paintOutline(*painter, option->rect, popupOutline());
    } else if (element == PE_Frame) {
        paintOutline(*painter, option->rect,
                     widget != nullptr && widget->isWindow() ? popupOutline() : colours().border);
    } else if (element != PE_FrameMenu) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option);
    if (element == CE_MenuItem && item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator) {
        painter->fillRect(item->rect.left() + 6, item->rect.center().y(), item->rect.width() - 12, 1, colours().border);
    } else if (element == CE_ComboBoxLabel && box != nullptr && !box->editable) {
        QStyleOptionComboBox fitted = *box;
        const int room = subControlRect(CC_ComboBox, box, SC_ComboBoxEditField, widget).width() - 2 -
                         (box->currentIcon.isNull() ? 0 : box->iconSize.width() + 4);
        fitted.currentText = box->fontMetrics.elidedText(box->currentText, Qt::ElideRight, room);
        QProxyStyle::drawControl(element, &fitted, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (control == CC_ComboBox) {
        paintField(*painter, *option);
        paintChevron(*painter, subControlRect(control, option, SC_ComboBoxArrow, widget));
    } else if (control == CC_SpinBox) {
        paintField(*painter, *option);
        paintChevron(*painter, subControlRect(control, option, SC_SpinBoxUp, widget), "up");
        paintChevron(*painter, subControlRect(control, option, SC_SpinBoxDown, widget));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const {
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, returned);
}

} // namespace emberforge
