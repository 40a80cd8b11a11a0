// A table view whose first column stays in place while the others scroll under it.
#pragma once

#include <QTableView>

namespace emberforge {

/// It is one view, not two side by side, so there is one focus, one selection and one editor.
class FrozenTableView : public QTableView {
    Q_OBJECT

public:
    FrozenTableView(QAbstractItemModel* model, QWidget* parent);

    QModelIndex indexAt(const QPoint& point) const override;
    QRect visualRect(const QModelIndex& index) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

    /// The column headers: the one that scrolls, and the one over the first column.
    std::array<QHeaderView*, 2> headers() const { return {horizontalHeader(), frozenHeader_}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void updateGeometries() override;
    void setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags command) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    bool isScrolled() const { return horizontalOffset() > 0; }

    QHeaderView* frozenHeader_;
    /// Where a range starts. Qt keeps it as a point, which may since have slid under the first column.
    QPersistentModelIndex anchor_;
};

} // namespace emberforge
