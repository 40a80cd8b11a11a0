// The runs of a simulation as rows: seed, outcome and rounds.
#pragma once

#include "core/odds/simulation.h"

#include <QAbstractTableModel>

namespace emberforge {

class RunList : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setRuns(std::vector<RunSummary> runs);
    Seed seedAt(int row) const { return runs_[static_cast<std::size_t>(row)].seed; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(runs_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 3; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    std::vector<RunSummary> runs_;
    int sortColumn_ = 0;
    Qt::SortOrder order_ = Qt::AscendingOrder;
};

} // namespace emberforge
