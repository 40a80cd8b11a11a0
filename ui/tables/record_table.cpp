#include "ui/tables/record_table.h"

#include "ui/fields/pickers.h"
#include "ui/render/theme.h"
#include "ui/tables/cell_entry.h"
#include "ui/tables/cell_painter.h"
#include "ui/tables/record_model.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace emberforge {

namespace {

constexpr int narrowestColumn = 58;
constexpr int widestColumn = 230;
/// The few columns of a small table may each be wider.
constexpr int widestTable = 1700;
constexpr int narrowestPicked = 110;
constexpr int narrowestName = 160;

using Edge = int (QItemSelectionRange::*)() const;

std::vector<int> linesOf(const QItemSelection& selection, int count, Edge first, Edge last) {
    std::vector<bool> isSelected(static_cast<std::size_t>(count));
    for (const QItemSelectionRange& range : selection) {
        if (range.isValid()) {
            std::fill(isSelected.begin() + (range.*first)(), isSelected.begin() + (range.*last)() + 1, true);
        }
    }
    std::vector<int> lines;
    std::ranges::copy_if(std::views::iota(0, count), std::back_inserter(lines),
                         [&](int line) { return isSelected[static_cast<std::size_t>(line)]; });
    return lines;
}

} // namespace

RecordTable::RecordTable(RecordModel& model, QWidget* parent) : FrozenTableView(&model, parent), model_(model) {
    setObjectName("table");
    setAccessibleName(translated(infoOf(model.table()).label));
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new CellPainter(this));
    verticalHeader()->setDefaultSectionSize(std::max(28, fontMetrics().height() + 10));
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setHighlightSections(false);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    verticalHeader()->setResizeContentsPrecision(0);
    horizontalHeader()->setResizeContentsPrecision(30);
    entry_ = new CellEntry(model.document(), *this);
    // A click on a heading sorts, and leaves the selection alone.
    disconnect(horizontalHeader(), &QHeaderView::sectionPressed, this, nullptr);
    disconnect(horizontalHeader(), &QHeaderView::sectionEntered, this, nullptr);
    for (QHeaderView* header : headers()) {
        header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        header->setSortIndicatorShown(true);
        connect(header, &QHeaderView::sectionClicked, this, &RecordTable::cycleSort);
    }
    connect(&model, &RecordModel::aboutToArrange, this, &RecordTable::setAside);
    connect(&model, &RecordModel::arranged, this, &RecordTable::takeUp);
    connect(&model.document(), &Document::selectionChanged, this, &RecordTable::followDocument);
    takeUp();
}

std::vector<int> RecordTable::selectedRows() const {
    return linesOf(selectionModel()->selection(), model_.rowCount(), &QItemSelectionRange::top,
                   &QItemSelectionRange::bottom);
}

std::vector<int> RecordTable::selectedColumns() const {
    return linesOf(selectionModel()->selection(), model_.columnCount(), &QItemSelectionRange::left,
                   &QItemSelectionRange::right);
}

Selection RecordTable::selectedRecords() const {
    Selection records;
    for (const int row : selectedRows()) {
        records.push_back(model_.keyAt(row).path());
    }
    return records;
}

FieldBinding RecordTable::bindingOfCurrent() const {
    const QModelIndex current = currentIndex();
    const Field& field = model_.fieldAt(current.column());
    auto owners = std::make_shared<Selection>(1, model_.keyAt(current.row()).path());
    if (current.column() > 0 && selectionModel()->isSelected(current)) {
        QItemSelection inColumn = selectionModel()->selection();
        inColumn.removeIf(
            [&](const auto& range) { return range.left() > current.column() || range.right() < current.column(); });
        for (const int row :
             linesOf(inColumn, model_.rowCount(), &QItemSelectionRange::top, &QItemSelectionRange::bottom)) {
            if (row != current.row()) {
                owners->push_back(model_.keyAt(row).path());
            }
        }
    }
    return {model_.document(), std::move(owners), field.key};
}

void RecordTable::editCurrent(const QString& typed) {
    if (!commitEntry() || !currentIndex().isValid()) {
        return;
    }
    const QModelIndex index = currentIndex();
    const FieldKind kind = model_.fieldAt(index.column()).kind;
    const FieldBinding binding = bindingOfCurrent();
    scrollTo(index);
    if (kind == FieldKind::Flag) {
        if (typed.trimmed().isEmpty()) {
            binding.choose(binding.project(), index.data(Qt::CheckStateRole) == Qt::Checked ? "false" : "true");
        }
    } else if (kind == FieldKind::Steps) {
        emit model_.document().revealRequested(model_.pathAt(index), std::nullopt);
    } else if (isPicked(model_.fieldAt(index.column()))) {
        const QRect cell = visualRect(index);
        pickValue(binding, this, {viewport()->mapToGlobal(cell.topLeft()), cell.size()}, typed.trimmed());
    } else {
        entry_->open(index, binding, typed);
    }
}

bool RecordTable::commitEntry() {
    return entry_->commitOrReturn();
}

bool RecordTable::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) {
    if (!index.isValid()) {
        return false;
    }
    const bool isFlag = model_.fieldAt(index.column()).kind == FieldKind::Flag;
    const auto* release =
        event != nullptr && event->type() == QEvent::MouseButtonRelease ? static_cast<QMouseEvent*>(event) : nullptr;
    const bool ticks = isFlag && release != nullptr && release->button() == Qt::LeftButton &&
                       release->modifiers() == Qt::NoModifier && selectedRows().size() == 1 &&
                       CellPainter::boxIn(visualRect(index)).adjusted(-4, -4, 4, 4).contains(release->pos());
    const QString typed = trigger == AnyKeyPressed ? static_cast<QKeyEvent*>(event)->text() : QString();
    const bool types = !typed.isEmpty() && typed.front().isPrint();
    if (!ticks && !types && trigger != EditKeyPressed && trigger != AllEditTriggers &&
        (trigger != DoubleClicked || isFlag)) {
        return false;
    }
    if (index != currentIndex()) {
        setCurrentIndex(index);
    }
    editCurrent(typed);
    return true;
}

void RecordTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        editCurrent();
    } else {
        FrozenTableView::keyPressEvent(event);
    }
}

void RecordTable::paintEvent(QPaintEvent* event) {
    FrozenTableView::paintEvent(event);
    if (model_.rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(colours().dimText);
        painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         model_.order().filter.isEmpty()
                             ? tr("Nothing here yet. Add the first %1, or paste rows from a spreadsheet.")
                                   .arg(singularOf(model_.table()))
                             : tr("No row matches the filter."));
    }
}

void RecordTable::scrollContentsBy(int dx, int dy) {
    FrozenTableView::scrollContentsBy(dx, dy);
    if (entry_ != nullptr) {
        entry_->place();
    }
}

void RecordTable::updateGeometries() {
    FrozenTableView::updateGeometries();
    if (entry_ != nullptr) {
        entry_->place();
    }
}

void RecordTable::cycleSort(int column) {
    const bool isSorted = model_.order().sortKey == model_.fieldAt(column).key;
    sortBy(isSorted && model_.order().descending ? -1 : column, isSorted ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void RecordTable::sortBy(int column, Qt::SortOrder order) {
    commitEntry();
    model_.sort(column, order);
}

void RecordTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    FrozenTableView::selectionChanged(selected, deselected);
    if (!isFollowing_) {
        const QScopedValueRollback leading(isFollowing_, true);
        model_.document().select(selectedRecords());
    }
}

void RecordTable::setAside() {
    // Qt would follow each selected cell by itself, which takes seconds for a large table. The document knows the rows.
    const QScopedValueRollback following(isFollowing_, true);
    selectionModel()->clearSelection();
    for (int column = 0; column < model_.columnCount(); ++column) {
        widths_[std::string(model_.fieldAt(column).key)] = columnWidth(column);
    }
}

void RecordTable::takeUp() {
    int added = -1;
    for (int column = 0; column < model_.columnCount(); ++column) {
        const auto known = widths_.find(model_.fieldAt(column).key);
        added = known == widths_.end() && !widths_.empty() ? column : added;
        const auto fitting = [&] {
            const int label =
                fontMetrics().horizontalAdvance(model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
            return std::clamp(std::max(sizeHintForColumn(column), label + 30),
                              column == 0                        ? narrowestName
                              : isPicked(model_.fieldAt(column)) ? narrowestPicked
                                                                 : narrowestColumn,
                              std::max(widestColumn, widestTable / model_.columnCount()));
        };
        setColumnWidth(column, known != widths_.end() ? known->second : fitting());
    }
    const RowOrder& order = model_.order();
    for (QHeaderView* header : headers()) {
        header->setSortIndicator(model_.columnOf(order.sortKey),
                                 order.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    }
    followDocument();
    if (added >= 0) {
        updateGeometries();
        scrollTo(model_.index(rowAt(0), added));
    }
    entry_->place();
}

void RecordTable::followDocument() {
    if (isFollowing_) {
        return;
    }
    std::vector<int> rows;
    for (const Path& path : model_.document().selection()) {
        const std::optional<RecordKey> record = path.size() == 2 ? RecordKey::of(path) : std::nullopt;
        if (const int row = record && record->table == model_.table() ? model_.rowOf(record->id) : -1; row >= 0) {
            rows.push_back(row);
        }
    }
    std::ranges::sort(rows);
    if (rows == selectedRows()) {
        return;
    }
    const int column = std::max(0, currentIndex().column());
    QItemSelection ranges;
    for (auto first = rows.begin(); first != rows.end();) {
        auto last = std::adjacent_find(first, rows.end(), [](int a, int b) { return b != a + 1; });
        last = last == rows.end() ? last - 1 : last;
        ranges.select(model_.index(*first, column), model_.index(*last, column));
        first = last + 1;
    }
    const QScopedValueRollback following(isFollowing_, true);
    selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (!rows.empty() && !std::ranges::binary_search(rows, currentIndex().row())) {
        selectionModel()->setCurrentIndex(model_.index(rows.front(), column), QItemSelectionModel::NoUpdate);
    }
}

} // namespace emberforge
