// What the ability and move set editors share: a list of the table's records, and an editor for the chosen one.
#pragma once

#include "ui/document/document.h"
#include "ui/document/page.h"

class QLabel;
class QStackedLayout;

namespace emberforge {

class RecordShelf;

/// Choosing a record selects it in the document, and it follows the selection while that is one of its records.
class ShelfPage : public Page {
    Q_OBJECT

public:
    void reveal(const Path& path, std::optional<Cell> cell) override;
    void reselect() override;
    bool supports(EditCommand command) const override;
    void perform(EditCommand command) override;
    QList<QAction*> commands() const override { return actions(); }

protected:
    /// `advice` shows while the table is empty.
    ShelfPage(Document& document, TableKind table, const QString& advice, QWidget* parent);

    Document& document() const { return document_; }
    /// Its id is empty while the table is.
    const RecordKey& chosen() const { return chosen_; }
    /// For the subclass's constructor to call last.
    void setEditor(QWidget* editor);
    /// Shows the chosen record as it is now.
    virtual void present() = 0;
    /// Enters what is typed, before another record is chosen.
    virtual void commit() {}

private:
    std::optional<Id> selected() const;
    void choose(const Id& record);
    void follow();
    void add();

    Document& document_;
    RecordKey chosen_;
    std::size_t position_ = 0;
    RecordShelf* shelf_;
    QStackedLayout* stack_;
};

} // namespace emberforge
