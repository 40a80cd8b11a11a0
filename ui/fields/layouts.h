// Laying out, scrolling to, placing and removing widgets.
#pragma once

#include <QBoxLayout>

class QScrollArea;

namespace emberforge {

/// Layouts with no margins.
QBoxLayout* tightRow(QWidget* parent = nullptr, int spacing = 4);
QBoxLayout* tightColumn(QWidget* parent = nullptr, int spacing = 4);
/// Scrolls `content` up and down only.
QScrollArea* scrolled(QWidget* content);
/// Scrolls the panel around `control`, once what has just been added to it is laid out.
void scrollIntoView(QWidget* control);

/// Takes a widget out of its panel at once, and deletes it when its own handlers have returned.
void discard(QWidget* widget);
void discardAll(QLayout& layout);

QRect screenRectOf(const QWidget& widget);
/// Moves a popup to the top or bottom edge of `anchor`, or to the other one if the screen ends there.
void placeBeside(QWidget& popup, const QRect& anchor, Qt::Edge edge);

} // namespace emberforge
