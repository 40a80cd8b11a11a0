#include "ui/render/actions.h"

#include "ui/render/theme.h"

namespace emberforge {

QAction* makeAction(QObject* parent, const char* objectName, const QString& text, const char* iconName,
                    const QKeySequence& key, std::function<void()> run) {
    auto* action = new QAction(*iconName != 0 ? icon(iconName) : QIcon(), text, parent);
    action->setObjectName(objectName);
    action->setShortcut(key);
    showKeyInTooltip(action);
    QObject::connect(action, &QAction::triggered, parent, std::move(run));
    return action;
}

void showKeyInTooltip(QAction* action) {
    const QString key = " (" + action->shortcut().toString(QKeySequence::NativeText) + ')';
    if (!action->shortcut().isEmpty() && !action->toolTip().contains(key)) {
        action->setToolTip(action->toolTip() + key);
    }
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setToolButtonStyle(style);
    button->setAccessibleName(action->iconText());
    return button;
}

QAction* makeSeparator(QObject* parent) {
    auto* separator = new QAction(parent);
    separator->setSeparator(true);
    return separator;
}

} // namespace emberforge
