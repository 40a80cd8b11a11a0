#include "ui/fields/controls.h"

#include "ui/render/actions.h"
#include "ui/render/flat_style.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QAction>
#include <QPainter>
#include <QPushButton>
#include <QStyleOptionButton>
#include <QStylePainter>
#include <QToolButton>

namespace emberforge {

namespace {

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

} // namespace emberforge
