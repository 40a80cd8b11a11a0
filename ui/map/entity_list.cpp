#include "ui/map/entity_list.h"

#include "ui/map/map_canvas.h"
#include "ui/map/map_page.h"
#include "ui/map/panel_parts.h"
#include "ui/render/text.h"

#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QScopedValueRollback>

namespace emberforge {

class EntityList::Model final : public QAbstractListModel {
public:
    struct Row {
        std::size_t index = 0;
        RecordKey record;
        QString text;
        QString overrides;
    };

    using QAbstractListModel::QAbstractListModel;

    const std::vector<Row>& rows() const { return rows_; }

    /// The search goes by name, cell, and the keys and values of overrides.
    void list(const OpenMap* map, const QString& search) {
        beginResetModel();
        rows_.clear();
        project_ = map != nullptr ? map->project() : Project();
        for (const Entity& entity : map != nullptr ? std::span(map->entities()) : std::span<const Entity>()) {
            Row row{entity.index, entity.record,
                    EntityList::tr("%1 at %2, %3")
                        .arg(map->nameOf(entity), QString::number(entity.cell.x), QString::number(entity.cell.y)),
                    overridesOf(entity)};
            if (row.text.contains(search, Qt::CaseInsensitive) || row.overrides.contains(search, Qt::CaseInsensitive)) {
                rows_.push_back(std::move(row));
            }
        }
        endResetModel();
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Row& row = rows_[static_cast<std::size_t>(index.row())];
        switch (role) {
        case Qt::DisplayRole:
            return row.overrides.isEmpty() ? row.text : row.text + " · " + row.overrides;
        case Qt::DecorationRole:
            return recordIcon(project_, row.record);
        case Qt::ToolTipRole:
            return plainTooltip(row.overrides, row.text);
        default:
            return {};
        }
    }

private:
    QString overridesOf(const Entity& entity) const {
        QStringList parts;
        if (entity.hasOverrides()) {
            // The first two say what and where it is.
            for (const Field* field : project_.schema().entityFields(entity.record.table) | std::views::drop(2)) {
                if (const Value* value = entity.fields->find(field->key); value != nullptr && value->isText()) {
                    const std::string text =
                        field->refersTo ? nameOf(project_, {*field->refersTo, Id(value->text())}) : value->text();
                    parts << toQString(field->label) + ": " + toQString(text).simplified();
                }
            }
        }
        return parts.join(", ");
    }

    Project project_;
    std::vector<Row> rows_;
};

EntityList::EntityList(QWidget* parent) : QWidget(parent), model_(new Model(this)) {
    setObjectName("entities");
    setWindowTitle(tr("Entities"));
    std::tie(search_, view_, empty_) = layOutSearchableList(this, tr("Search this map"));
    view_->setModel(model_);
    view_->setUniformItemSizes(true);
    view_->setIconSize({22, 22});
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(search_, &QLineEdit::textChanged, this, &EntityList::refill);
    connect(search_, &QLineEdit::returnPressed, view_, &QListView::selectAll);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &EntityList::selectOnMap);
}

void EntityList::setPage(MapPage* page) {
    if (page_ != nullptr) {
        page_->map().disconnect(this);
    }
    page_ = page;
    if (page != nullptr) {
        connect(&page->map(), &OpenMap::contentsChanged, this, &EntityList::refill);
        connect(&page->map(), &OpenMap::selectionChanged, this, &EntityList::showSelection);
    }
    refill();
}

void EntityList::showEvent(QShowEvent* /*event*/) {
    refill();
}

void EntityList::refill() {
    if (!isVisible()) {
        return;
    }
    const OpenMap* map = page_ != nullptr ? &page_->map() : nullptr;
    refillInPlace(view_, [&] { model_->list(map, search_->text().trimmed()); });
    empty_->setText(map == nullptr ? tr("What is on a map is listed here while it is being edited.")
                    : map->entities().empty()
                        ? tr("Nothing is on this map yet. Drag an actor from the palette onto it.")
                        : tr("Nothing matches. Clear the search to see it all."));
    empty_->setVisible(model_->rows().empty());
    showSelection();
}

void EntityList::showSelection() {
    if (isSyncing_ || !isVisible() || page_ == nullptr) {
        return;
    }
    const QScopedValueRollback syncing(isSyncing_, true);
    const auto isSelected = [&](const Model::Row& row) {
        return std::ranges::binary_search(page_->map().selectedEntities(), row.index);
    };
    const std::vector<Model::Row>& rows = model_->rows();
    const auto indexOf = [&](auto row) { return model_->index(static_cast<int>(row - rows.begin())); };
    QItemSelection selection;
    for (auto first = std::ranges::find_if(rows, isSelected); first != rows.end();) {
        const auto end = std::find_if_not(first, rows.end(), isSelected);
        selection.select(indexOf(first), indexOf(end - 1));
        first = std::find_if(end, rows.end(), isSelected);
    }
    view_->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.empty()) {
        view_->scrollTo(selection.front().topLeft());
    }
}

void EntityList::selectOnMap() {
    if (isSyncing_ || page_ == nullptr) {
        return;
    }
    const QScopedValueRollback syncing(isSyncing_, true);
    std::vector<std::size_t> indices;
    for (const QModelIndex& row : view_->selectionModel()->selectedIndexes()) {
        indices.push_back(model_->rows()[static_cast<std::size_t>(row.row())].index);
    }
    page_->map().selectEntities(indices);
    if (const Entity* last = indices.empty() ? nullptr : page_->map().entity(indices.back())) {
        page_->view().showCell(last->cell);
    }
}

} // namespace emberforge
