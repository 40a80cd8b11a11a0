// Small controls that the forms, tables and editors share.
#pragma once

#include <QLabel>

#include <functional>

class QAction;
class QPushButton;
class QToolButton;

namespace emberforge {

/// One line of plain text that ends in an ellipsis where it has no room.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Plain text that wraps, and never widens its panel. `role` is as in the theme.
QLabel* wrappedLabel(const QString& text, const char* role, QWidget* parent = nullptr);
/// A small button that shows only an icon.
QToolButton* iconButton(const QString& iconName, const QString& caption, const QString& objectName, QWidget* parent);
/// A flat button whose text starts at the left, and never widens its panel.
QPushButton* linkButton(const QIcon& icon, const QString& text, QWidget* parent);
/// As makeAction, and among the actions of `owner`.
QAction* addCommand(QWidget* owner, const char* objectName, const char* iconName, const QString& text,
                    const QKeySequence& key, const std::function<void()>& run);
QToolButton* commandButton(QAction* command, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

} // namespace emberforge
