// Any table of the project as rows and columns, sorted and filtered. The columns come from its field table.
#pragma once

#include "ui/document/document.h"
#include "ui/fields/field_text.h"
#include "ui/tables/row_order.h"

#include <QAbstractTableModel>

namespace emberforge {

/// It only reads; edits go through the document. As in a spreadsheet, an edit leaves the rows where they are: they
/// are sorted and filtered again when records come or go, or when asked.
class RecordModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role {
        /// A bool: the cell shows the result of a formula.
        ComputedRole = Qt::UserRole,
        /// An int: the Severity of the cell's problem. Invalid if it has none.
        SeverityRole,
    };

    RecordModel(Document& document, TableKind table, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Column -1 gives the project's own order.
    void sort(int column, Qt::SortOrder order) override;
    void sortByValue(std::function<std::optional<double>(const Id&)> valueOf, Qt::SortOrder order);
    /// As RowOrder::filter.
    void setFilter(const QString& filter);

    Document& document() const { return document_; }
    TableKind table() const { return table_; }
    const RowOrder& order() const { return order_; }
    const Field& fieldAt(int column) const { return *columns_[static_cast<std::size_t>(column)]; }
    RecordKey keyAt(int row) const { return {table_, recordAt(row).id}; }
    RecordView viewAt(int row) const { return {project_, table_, recordAt(row)}; }
    Path pathAt(const QModelIndex& index) const { return keyAt(index.row()).path() / fieldAt(index.column()).key; }
    /// These two give -1 for one that is not shown.
    int rowOf(const Id& record) const;
    int columnOf(std::string_view key) const;

    const ShownValue& shownAt(const QModelIndex& index) const;
    /// What is wrong with the cell, if anything is.
    std::optional<Problem> problemAt(const QModelIndex& index) const;
    /// Its formula, and where it is inherited from.
    QString explanationAt(const QModelIndex& index) const;

signals:
    /// Before and after the signals of a change of layout, for a view that restores its own selection.
    void aboutToArrange();
    void arranged();

private:
    const Record& recordAt(int row) const { return project_.table(table_)[rows_[static_cast<std::size_t>(row)]]; }
    void follow(const Changes& changes);
    void takeProject();
    void arrange();
    void announceCells();
    QVariant pictureAt(const QModelIndex& index) const;

    Document& document_;
    TableKind table_;
    /// The version that the rows and columns describe, whichever view hears of a change first.
    Project project_;
    RowOrder order_;
    std::vector<const Field*> columns_;
    /// From rows to positions in the table, and back.
    std::vector<std::size_t> rows_;
    std::vector<int> rowOfRecord_;
    mutable std::optional<Formulas> formulas_;
    mutable QHash<std::pair<int, int>, ShownValue> shown_;
};

} // namespace emberforge
