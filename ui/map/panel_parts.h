// The layout that the palette and the entity list share.
#pragma once

#include <QString>

#include <functional>
#include <tuple>

class QLabel;
class QLineEdit;
class QListView;
class QWidget;

namespace emberforge {

/// Fills `panel` with a search box over a list. The label is for saying what to do while the list is empty.
std::tuple<QLineEdit*, QListView*, QLabel*> layOutSearchableList(QWidget* panel, const QString& prompt);
/// Lets `refill` reset the list's model, and keeps it scrolled to where it was.
void refillInPlace(QListView* list, const std::function<void()>& refill);

} // namespace emberforge
