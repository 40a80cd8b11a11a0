// What the main window needs of anything that it shows in a tab: a map, a table, an editor.
#pragma once

#include "core/base/cell.h"
#include "core/base/path.h"

#include <QWidget>

namespace emberforge {

/// The Edit menu's commands, which go to the page in front.
enum class EditCommand { Cut, Copy, Paste, Duplicate, Delete, SelectAll, Rename, Find };

class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Scrolls to and selects a record, entity or field that the page holds.
    virtual void reveal(const Path& path, std::optional<Cell> cell) = 0;
    /// It has come to the front. A page that has a current record selects it, for the inspector to follow.
    virtual void reselect() {}
    virtual bool supports(EditCommand /*command*/) const { return false; }
    virtual void perform(EditCommand /*command*/) {}
    /// Actions of its own, which the Edit menu and the command palette list while it is in front.
    virtual QList<QAction*> commands() const { return {}; }

signals:
    /// Plain text for the status bar: the cell under the cursor, how many rows are selected.
    void statusChanged(const QString& text);
};

} // namespace emberforge
