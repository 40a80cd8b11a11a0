// The undo history as a list, in which the steps that are undone are dim.
#pragma once

#include <QUndoView>

namespace emberforge {

QUndoView* makeHistoryView(QUndoStack& history);

} // namespace emberforge
