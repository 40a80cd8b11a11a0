#include "ui/fields/controls.h"

#include "ui/render/actions.h"
#include "ui/render/flat_style.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QGuiApplication>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QStyleOptionButton>
#include <QStylePainter>
#include <QTimer>
#include <QToolButton>

namespace emberforge {

namespace {

QBoxLayout* tight(QBoxLayout::Direction direction, QWidget* parent, int spacing) {
    auto* layout = new QBoxLayout(direction, parent);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

/// Its text ends in an ellipsis where it has no room. In the role of a field it shows that it opens a list.
class LinkButton : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionButton option;
        initStyleOption(&option);
        const QRect contents = style()->subElementRect(QStyle::SE_PushButtonContents, &option, this);
        const int room = contents.width() - (option.icon.isNull() ? 0 : iconSize().width() + 4);
        option.text = fontMetrics().elidedText(option.text, Qt::ElideRight, room, Qt::TextShowMnemonic);
        QStylePainter painter(this);
        painter.drawControl(QStyle::CE_PushButton, option);
        if (property("role") == "field") {
            paintChevron(painter, {contents.topRight(), QPoint(width() - 1, contents.bottom())});
        }
    }
};

} // namespace

ElidedLabel::ElidedLabel(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawText(contentsRect(), Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

QLabel* wrappedLabel(const QString& text, const char* role, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    setRole(label, role);
    return label;
}

QToolButton* iconButton(const QString& iconName, const QString& caption, const QString& objectName, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setObjectName(objectName);
    button->setIcon(icon(iconName));
    button->setIconSize({14, 14});
    button->setFixedSize(22, 22);
    button->setToolTip(plainTooltip(caption));
    button->setAccessibleName(caption);
    return button;
}

QPushButton* linkButton(const QIcon& icon, const QString& text, QWidget* parent) {
    auto* button = new LinkButton(icon, plainCaption(text), parent);
    setRole(button, "link");
    button->setAutoDefault(false);
    button->setIconSize({18, 18});
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QAction* addCommand(QWidget* owner, const char* objectName, const char* iconName, const QString& text,
                    const QKeySequence& key, const std::function<void()>& run) {
    QAction* action = makeAction(owner, objectName, text, iconName, key, run);
    owner->addAction(action);
    return action;
}

QToolButton* commandButton(QAction* command, Qt::ToolButtonStyle style) {
    QToolButton* button = buttonFor(command, style);
    button->setObjectName(command->objectName() + "Button");
    return button;
}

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
