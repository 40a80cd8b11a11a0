#include "ui/fields/layouts.h"

#include <QGuiApplication>
#include <QScreen>
#include <QScrollArea>
#include <QTimer>

#include <memory>

namespace emberforge {

namespace {

QBoxLayout* tight(QBoxLayout::Direction direction, QWidget* parent, int spacing) {
    auto* layout = new QBoxLayout(direction, parent);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

QBoxLayout* tightRow(QWidget* parent, int spacing) {
    return tight(QBoxLayout::LeftToRight, parent, spacing);
}

QBoxLayout* tightColumn(QWidget* parent, int spacing) {
    return tight(QBoxLayout::TopToBottom, parent, spacing);
}

QScrollArea* scrolled(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

void scrollIntoView(QWidget* control) {
    constexpr int layoutMilliseconds = 30;
    constexpr int margin = 130;
    QTimer::singleShot(layoutMilliseconds, control, [control] {
        for (QWidget* around = control; around != nullptr; around = around->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(around)) {
                area->ensureWidgetVisible(control, 0, margin);
            }
        }
    });
}

void discard(QWidget* widget) {
    widget->setParent(nullptr);
    // Its layout may have a request to show it under way, which would now open a window.
    widget->hide();
    widget->deleteLater();
}

void discardAll(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (item->widget() != nullptr) {
            discard(item->widget());
        }
    }
}

QRect screenRectOf(const QWidget& widget) {
    return {widget.mapToGlobal(QPoint()), widget.size()};
}

void placeBeside(QWidget& popup, const QRect& anchor, Qt::Edge edge) {
    const QScreen* screen = QGuiApplication::screenAt(anchor.center());
    const QRect room = (screen != nullptr ? screen : popup.screen())->availableGeometry();
    const int above = anchor.top() - popup.height();
    const bool fitsBelow = anchor.bottom() + popup.height() < room.bottom();
    const bool goesAbove = above >= room.top() && (edge == Qt::TopEdge || !fitsBelow);
    popup.move(std::max(room.left(), std::min(anchor.left(), room.right() - popup.width())),
               goesAbove ? above : std::min(anchor.bottom() + 1, room.bottom() - popup.height()));
}

} // namespace emberforge
