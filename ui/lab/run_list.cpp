#include "ui/lab/run_list.h"

#include "ui/render/text.h"

namespace emberforge {

void RunList::setRuns(std::vector<RunSummary> runs) {
    const auto keyOf = [this](const RunSummary& run) {
        const bool byEnding = sortColumn_ == 2;
        return std::tuple(sortColumn_ == 1 ? run.rounds : 0, byEnding ? run.outcome : Outcome(),
                          byEnding ? std::string_view(run.killer) : "", run.seed);
    };
    std::ranges::sort(runs, {}, keyOf);
    if (order_ == Qt::DescendingOrder) {
        std::ranges::reverse(runs);
    }
    beginResetModel();
    runs_ = std::move(runs);
    endResetModel();
}

void RunList::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    order_ = order;
    setRuns(runs_);
}

QVariant RunList::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    const RunSummary& run = runs_[static_cast<std::size_t>(index.row())];
    if (index.column() < 2) {
        return index.column() == 0 ? QString::number(static_cast<std::uint64_t>(run.seed))
                                   : QString::number(run.rounds);
    }
    return run.outcome == Outcome::Won    ? tr("Won")
           : run.outcome == Outcome::Lost ? tr("Lost: %1").arg(toQString(run.killer))
                                          : tr("Draw");
}

QVariant RunList::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    return role == Qt::DisplayRole ? QVariant(QStringList{tr("Seed"), tr("Rounds"), tr("Ending")}.value(section))
                                   : QVariant();
}

} // namespace emberforge
