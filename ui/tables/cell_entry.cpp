#include "ui/tables/cell_entry.h"

#include "ui/fields/controls.h"
#include "ui/fields/formula_box.h"
#include "ui/fields/layouts.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QTableView>

namespace emberforge {

CellEntry::CellEntry(Document& document, QTableView& table)
    : QObject(&table), table_(table), box_(new FormulaBox(table.viewport())), bubble_(new QFrame(table.viewport())),
      note_(wrappedLabel({}, "dim", bubble_)) {
    box_->setObjectName("cellEntry");
    box_->hide();
    box_->handleKeys([this](const QKeyEvent& key) { return handleKey(key); });
    note_->setObjectName("cellNote");
    note_->setMargin(5);
    tightColumn(bubble_)->addWidget(note_);
    bubble_->setAttribute(Qt::WA_TransparentForMouseEvents);
    bubble_->hide();
    connect(box_, &QLineEdit::textEdited, this, [this](const QString& text) {
        // A key can still reach the box after it has closed.
        if (binding_) {
            isEdited_ = true;
            explain(binding_->preview(text));
        }
    });
    connect(box_, &FormulaBox::left, this, &CellEntry::commit);
    connect(&document, &Document::typingSought, this, [this](bool& found) { found |= binding_ && isEdited_; });
    connect(&document, &Document::commitRequested, this, [this, &document] {
        if (!commitOrReturn()) {
            document.refuseCommit();
            emit document.announced(note_->text(), true);
        }
    });
}

void CellEntry::open(const QModelIndex& cell, const FieldBinding& binding, const QString& typed) {
    cell_ = cell;
    binding_ = binding;
    isEdited_ = false;
    box_->completeFor(binding);
    box_->setAccessibleName(cell.model()->headerData(cell.column(), Qt::Horizontal).toString());
    box_->setText(cell.data(Qt::EditRole).toString());
    box_->selectAll();
    explain(QString());
    box_->show();
    box_->setFocus();
    if (!typed.isEmpty()) {
        box_->insert(typed);
    }
}

bool CellEntry::commit() {
    // Taken first: the edit, and hiding the box, both come back here.
    const std::optional<FieldBinding> binding = std::exchange(binding_, std::nullopt);
    if (!binding) {
        return true;
    }
    if (const Result<void> entered = isEdited_ && binding->first() ? binding->enter(box_->text()) : Result<void>();
        !entered) {
        binding_ = binding;
        explain(failure(entered));
        return false;
    }
    close();
    return true;
}

bool CellEntry::commitOrReturn() {
    if (commit()) {
        return true;
    }
    table_.scrollTo(cell_);
    box_->setFocus();
    return false;
}

void CellEntry::close() {
    binding_.reset();
    if (box_->hasFocus()) {
        table_.setFocus();
    }
    box_->hide();
    bubble_->hide();
}

void CellEntry::explain(const Result<QString>& outcome) {
    QString text = outcome ? *outcome : sentenceOf(outcome.error());
    if (const std::size_t rows = binding_->owners().size(); outcome && rows > 1) {
        text = (text + '\n' + tr("Changes %1 rows. +10%, -5 or *2 adjusts each.").arg(rows)).trimmed();
    }
    note_->setText(text);
    setRole(note_, outcome ? "dim" : "error");
    setRole(bubble_, outcome ? "card" : "error");
    setRole(box_, outcome ? "" : "error");
    place();
}

void CellEntry::place() {
    constexpr int widestNote = 340;
    if (!binding_) {
        return;
    }
    if (!cell_.isValid()) {
        close();
        return;
    }
    const QRect room = table_.viewport()->rect();
    QRect cell = table_.visualRect(cell_);
    // A formula grows over its neighbours, as in a spreadsheet.
    cell.setWidth(
        std::min(room.width(), std::max(cell.width(), box_->fontMetrics().horizontalAdvance(box_->text()) + 24)));
    if (cell.left() < room.right()) {
        cell.moveRight(std::min(cell.right(), room.right()));
    }
    box_->setGeometry(cell);
    const int width = std::min(widestNote, note_->fontMetrics().size(0, note_->text()).width() + 20);
    const int height = note_->heightForWidth(width - 2) + 2;
    const bool fitsBelow = cell.bottom() + height + 2 < room.bottom();
    bubble_->setGeometry(std::max(0, std::min(cell.left(), room.right() - width)),
                         fitsBelow ? cell.bottom() + 3 : cell.top() - height - 2, width, height);
    bubble_->setVisible(!note_->text().isEmpty());
}

bool CellEntry::handleKey(const QKeyEvent& key) {
    const bool enters = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (key.key() == Qt::Key_Escape) {
        close();
        return true;
    }
    if (!enters && key.key() != Qt::Key_Tab && key.key() != Qt::Key_Backtab && key.key() != Qt::Key_Up &&
        key.key() != Qt::Key_Down) {
        return false;
    }
    // After a change to several rows they stay selected, for the next one. So does a row that has just been named.
    const bool stays = enters && binding_ && (binding_->owners().size() > 1 || cell_.column() == 0);
    if (commit() && !stays) {
        QKeyEvent move(QEvent::KeyPress, enters ? Qt::Key_Down : key.key(), Qt::NoModifier);
        QCoreApplication::sendEvent(&table_, &move);
    }
    return true;
}

} // namespace emberforge
