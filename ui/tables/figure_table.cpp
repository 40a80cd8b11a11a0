#include "ui/tables/figure_table.h"

#include "ui/document/record_figures.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"
#include "ui/tables/record_model.h"
#include "ui/tables/record_table.h"

#include <QHeaderView>
#include <QScrollBar>

namespace emberforge {

namespace {

class FigureModel : public QAbstractTableModel {
public:
    FigureModel(RecordModel& records, std::unique_ptr<RecordFigures> figures, QObject* parent)
        : QAbstractTableModel(parent), records_(records), figures_(std::move(figures)), columns_(figures_->columns()) {
        connect(&records, &RecordModel::aboutToArrange, this, &FigureModel::beginResetModel);
        connect(&records, &RecordModel::arranged, this, &FigureModel::endResetModel);
        connect(figures_.get(), &RecordFigures::changed, this, [this] {
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
            if (awaitsFigures_ && records_.order().sortValue) {
                sort(sortColumn_, records_.order().descending ? Qt::DescendingOrder : Qt::AscendingOrder);
            }
        });
    }

    int rowCount(const QModelIndex& parent) const override { return records_.rowCount(parent); }
    int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(columns_.size()); }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ForegroundRole) {
            return role == Qt::TextAlignmentRole ? QVariant(static_cast<int>(Qt::AlignRight | Qt::AlignVCenter))
                                                 : QVariant();
        }
        const RecordFigures::Figure figure =
            figures_->figureOf(records_.keyAt(index.row()).id, static_cast<std::size_t>(index.column()));
        return role == Qt::DisplayRole ? QVariant(figure.text)
                                       : QVariant(figure.isCurrent ? colours().accent : colours().dimText);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Vertical || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
            return {};
        }
        const RecordFigures::Column& column = columns_[static_cast<std::size_t>(section)];
        return role == Qt::DisplayRole ? column.label : plainTooltip(column.help);
    }

    /// Rows that were out of view have no figures yet, so it sorts again as those arrive.
    void sort(int column, Qt::SortOrder order) override {
        sortColumn_ = column;
        awaitsFigures_ = false;
        records_.sortByValue(
            [this, column](const Id& record) {
                const RecordFigures::Figure figure = figures_->figureOf(record, static_cast<std::size_t>(column));
                awaitsFigures_ = awaitsFigures_ || !figure.isCurrent;
                return figure.value;
            },
            order);
    }

private:
    RecordModel& records_;
    std::unique_ptr<RecordFigures> figures_;
    std::vector<RecordFigures::Column> columns_;
    int sortColumn_ = 0;
    bool awaitsFigures_ = false;
};

} // namespace

FigureTable::FigureTable(RecordModel& records, RecordTable& table, std::unique_ptr<RecordFigures> figures) {
    constexpr int columnWidth = 78;
    setObjectName("figures");
    setAccessibleName(tr("Computed columns"));
    setModel(new FigureModel(records, std::move(figures), this));
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setVerticalScrollMode(table.verticalScrollMode());
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Both keep room for a scroll bar below, so that they scroll equally far.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    table.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    horizontalScrollBar()->setStyleSheet("QScrollBar::handle { background: none; }");
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(table.verticalHeader()->defaultSectionSize());
    QHeaderView* header = horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Stretch);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    setFixedWidth(columnWidth * model()->columnCount());

    connect(table.verticalScrollBar(), &QScrollBar::valueChanged, verticalScrollBar(), &QScrollBar::setValue);
    // New rows reach this view after the table has scrolled to them, so it catches up.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this, &table] { verticalScrollBar()->setValue(table.verticalScrollBar()->value()); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, &table, [this, &table](int value) {
        if (value != std::min(table.verticalScrollBar()->value(), verticalScrollBar()->maximum())) {
            table.verticalScrollBar()->setValue(value);
        }
    });
    connect(header, &QHeaderView::sectionClicked, this, [this, header, &table](int column) {
        table.commitEntry();
        model()->sort(column, header->sortIndicatorOrder());
    });
    connect(&records, &RecordModel::arranged, this, [header, &records] {
        if (!records.order().sortValue) {
            header->setSortIndicator(-1, Qt::AscendingOrder);
        }
    });
    connect(this, &QTableView::clicked, &table,
            [&table, &records](const QModelIndex& index) { table.setCurrentIndex(records.index(index.row(), 0)); });
}

} // namespace emberforge
