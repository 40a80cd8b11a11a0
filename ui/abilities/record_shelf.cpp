#include "ui/abilities/record_shelf.h"

#include "ui/document/live_checks.h"
#include "ui/document/record_drag.h"
#include "ui/fields/field_text.h"
#include "ui/render/look.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QLineEdit>
#include <QScopedValueRollback>

namespace emberforge {

RecordShelf::RecordShelf(Document& document, TableKind table, std::function<bool(const RecordView&)> admits,
                         QWidget* parent)
    : QListWidget(parent), document_(document), table_(table), admits_(std::move(admits)),
      search_(new QLineEdit(parent)) {
    setObjectName(toQString(infoOf(table).key) + "List");
    setAccessibleName(translated(infoOf(table).label));
    setFrameShape(QFrame::NoFrame);
    setIconSize({22, 22});
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search"));
    search_->setClearButtonEnabled(true);
    connect(search_, &QLineEdit::textChanged, this, &RecordShelf::refill);
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        if (changes.table(table_).any() || changes.assets) {
            refill();
        }
    });
    connect(&document.checks(), &LiveChecks::updated, this, &RecordShelf::refill);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (!isChoosing_ && !selectedItems().empty()) {
            emit picked(Id(ids_[static_cast<std::size_t>(row(selectedItems().front()))]));
        }
    });
    refill();
}

Id RecordShelf::chosen() const {
    return currentRow() >= 0 ? ids_[static_cast<std::size_t>(currentRow())] : Id();
}

void RecordShelf::choose(const Id& record) {
    const QScopedValueRollback choosing(isChoosing_, true);
    const auto found = std::ranges::find(ids_, record);
    setCurrentRow(found == ids_.end() ? -1 : static_cast<int>(found - ids_.begin()),
                  QItemSelectionModel::ClearAndSelect);
}

QMimeData* RecordShelf::mimeData(const QList<QListWidgetItem*>& items) const {
    return items.empty() ? nullptr : mimeDataOf({table_, ids_[static_cast<std::size_t>(row(items.front()))]});
}

void RecordShelf::refill() {
    const QScopedValueRollback choosing(isChoosing_, true);
    const Project& project = document_.project();
    const Id before = chosen();
    ids_.clear();
    // The items are reused, so that the list stays where it is scrolled to.
    for (const Record& record : project.table(table_).records()) {
        const RecordView view(project, table_, record);
        const QString name = toQString(view.name());
        if ((admits_ && !admits_(view)) || !name.contains(search_->text().trimmed(), Qt::CaseInsensitive)) {
            continue;
        }
        const auto position = static_cast<int>(ids_.size());
        QListWidgetItem* line = position < count() ? item(position) : new QListWidgetItem(this);
        const RecordKey key{table_, ids_.emplace_back(record.id)};
        const Problem* problem = document_.checks().problemAt(key.path());
        line->setText(name);
        line->setSizeHint({0, 28});
        line->setIcon(problem == nullptr                     ? recordIcon(project, key)
                      : problem->severity == Severity::Error ? icon("error", colours().error)
                                                             : icon("warning", colours().warning));
        line->setToolTip(plainTooltip(problem != nullptr ? sentenceOf(*problem) : QString(), name));
    }
    while (count() > std::ssize(ids_)) {
        delete takeItem(count() - 1);
    }
    if (currentRow() < 0 || chosen() != before) {
        choose(before);
    }
}

} // namespace emberforge
