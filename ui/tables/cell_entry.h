// The box in which a cell is typed, and the note beside it that gives the result or says what is wrong.
#pragma once

#include "ui/fields/field_binding.h"

#include <QPersistentModelIndex>

class QFrame;
class QKeyEvent;
class QLabel;
class QTableView;

namespace emberforge {

class FormulaBox;

/// Qt's own cell editors close whatever was typed in them. This one stays open until its entry fits, or Esc.
class CellEntry : public QObject {
    Q_OBJECT

public:
    CellEntry(Document& document, QTableView& table);

    /// `typed` replaces the cell's text; if it is empty, that text is there to be changed.
    void open(const QModelIndex& cell, const FieldBinding& binding, const QString& typed);
    /// Enters the text and closes, or takes the focus back to an entry that is wrong. True if it is closed.
    bool commitOrReturn();
    /// Keeps the box over its cell.
    void place();

private:
    bool commit();
    void close();
    void explain(const Result<QString>& outcome);
    bool handleKey(const QKeyEvent& key);

    QTableView& table_;
    FormulaBox* box_;
    QFrame* bubble_;
    QLabel* note_;
    QPersistentModelIndex cell_;
    /// Set while it is open.
    std::optional<FieldBinding> binding_;
    bool isEdited_ = false;
};

} // namespace emberforge
