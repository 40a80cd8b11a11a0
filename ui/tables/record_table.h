// The grid of a table's records: its cell editors, its sorting, and its selection, which is the document's.
#pragma once

#include "ui/fields/field_binding.h"
#include "ui/tables/frozen_table_view.h"

namespace emberforge {

class CellEntry;
class RecordModel;

class RecordTable : public FrozenTableView {
    Q_OBJECT

public:
    RecordTable(RecordModel& model, QWidget* parent);

    /// The rows and the columns that hold a selected cell, in order.
    std::vector<int> selectedRows() const;
    std::vector<int> selectedColumns() const;
    /// Starts editing the current cell, and with it the other selected cells of its column.
    void editCurrent(const QString& typed = {});
    /// Enters what is typed in a cell. False if that is wrong.
    bool commitEntry();
    /// Column -1 gives the project's own order.
    void sortBy(int column, Qt::SortOrder order);

    using FrozenTableView::edit;

protected:
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void updateGeometries() override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    FieldBinding bindingOfCurrent() const;
    Selection selectedRecords() const;
    void cycleSort(int column);
    void setAside();
    void takeUp();
    void followDocument();

    RecordModel& model_;
    CellEntry* entry_ = nullptr;
    bool isFollowing_ = false;
    /// By the key of each column that has been shown.
    std::map<std::string, int, std::less<>> widths_;
};

} // namespace emberforge
