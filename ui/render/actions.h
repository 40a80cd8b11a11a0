// Actions and their buttons, made the same way everywhere.
#pragma once

#include <QAction>
#include <QToolButton>

#include <functional>

namespace emberforge {

/// `iconName` may be empty. The tooltip shows the key.
QAction* makeAction(QObject* parent, const char* objectName, const QString& text, const char* iconName,
                    const QKeySequence& key, std::function<void()> run);
/// Puts the action's key in its tooltip, unless it is there.
void showKeyInTooltip(QAction* action);
QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
QAction* makeSeparator(QObject* parent);

} // namespace emberforge
