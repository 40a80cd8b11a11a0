#include "ui/tables/frozen_table_view.h"

#include "ui/render/theme.h"

#include <QHeaderView>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>

namespace emberforge {

FrozenTableView::FrozenTableView(QAbstractItemModel* model, QWidget* parent)
    : QTableView(parent), frozenHeader_(new QHeaderView(Qt::Horizontal, this)) {
    frozenHeader_->setModel(model);
    frozenHeader_->setSectionsClickable(true);
    QTableView::setModel(model);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    setShowGrid(true);
    for (QHeaderView* header : headers()) {
        // Highlighting asks whether every row of a column is selected, on each repaint.
        header->setHighlightSections(false);
        connect(header, &QHeaderView::sectionResized, this, [this](int section, int /*old*/, int size) {
            if (section == 0 && frozenHeader_->sectionSize(0) != columnWidth(0)) {
                setColumnWidth(0, size);
                frozenHeader_->resizeSection(0, size);
                updateGeometries();
            }
        });
    }
}

QModelIndex FrozenTableView::indexAt(const QPoint& point) const {
    const bool isFrozen = point.x() >= 0 && point.x() < columnWidth(0);
    return isFrozen ? model()->index(rowAt(point.y()), 0) : QTableView::indexAt(point);
}

QRect FrozenTableView::visualRect(const QModelIndex& index) const {
    return QTableView::visualRect(index).translated(index.column() == 0 ? horizontalOffset() : 0, 0);
}

void FrozenTableView::scrollTo(const QModelIndex& index, ScrollHint hint) {
    const int before = horizontalScrollBar()->value();
    QTableView::scrollTo(index, hint);
    if (index.column() == 0) {
        horizontalScrollBar()->setValue(before);
    } else if (const int hidden = columnWidth(0) - visualRect(index).left(); index.isValid() && hidden > 0) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - hidden);
    }
}

void FrozenTableView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (!isScrolled()) {
        return;
    }
    QPainter painter(viewport());
    painter.fillRect(0, 0, columnWidth(0), viewport()->height(), palette().base());
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    for (int row = rowAt(0); row >= 0 && row < model()->rowCount() && rowViewportPosition(row) < height(); ++row) {
        const QModelIndex index = model()->index(row, 0);
        option.rect = visualRect(index);
        option.state.setFlag(QStyle::State_Selected, selectionModel()->isSelected(index));
        option.state.setFlag(QStyle::State_HasFocus, hasFocus() && index == currentIndex());
        itemDelegate()->paint(&painter, option, index);
        painter.fillRect(0, option.rect.bottom() + 1, columnWidth(0), 1, colours().border);
    }
    painter.fillRect(columnWidth(0) - 2, 0, 2, viewport()->height(), colours().border);
}

void FrozenTableView::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    if (dx != 0) {
        viewport()->update();
    }
}

void FrozenTableView::updateGeometries() {
    QTableView::updateGeometries();
    frozenHeader_->resizeSection(0, columnWidth(0));
    frozenHeader_->setGeometry({horizontalHeader()->pos(), QSize(columnWidth(0), horizontalHeader()->height())});
    frozenHeader_->raise();
}

void FrozenTableView::setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags command) {
    // The rectangle is not normalised: it runs from where the range began to where it ends now.
    const QModelIndex end = indexAt({rect.right(), rect.bottom()});
    if (!end.isValid()) {
        return;
    }
    if (!command.testFlag(QItemSelectionModel::Current) || !anchor_.isValid()) {
        anchor_ = end;
    }
    const QModelIndex first =
        model()->index(std::min(anchor_.row(), end.row()), std::min(anchor_.column(), end.column()));
    const QModelIndex last =
        model()->index(std::max(anchor_.row(), end.row()), std::max(anchor_.column(), end.column()));
    selectionModel()->select(QItemSelection(first, last), command);
}

void FrozenTableView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    const QItemSelection all = selectionModel()->selection();
    if (all.size() == 1 && all.front().topLeft() == all.front().bottomRight()) {
        anchor_ = all.front().topLeft();
    }
    viewport()->update();
}

} // namespace emberforge
