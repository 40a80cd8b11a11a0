#include "ui/exchange/mapping_list.h"

#include "core/model/project_fields.h"
#include "core/model/record_fields.h"
#include "core/model/validation.h"
#include "ui/fields/search_picker.h"
#include "ui/render/look.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace emberforge {

namespace {

enum Column : int { Source, Count, Becomes, Arrow };

QIcon pictureOf(const Symbol& symbol) {
    if (symbol.glyph) {
        return Look{.table = TableKind::Terrain, .glyph = toQString(symbol.label)}.icon();
    }
    if (!symbol.picture.bytes) {
        return icon(symbol.isObject ? "object" : "image", colours().dimText);
    }
    return Look{.table = symbol.isObject ? TableKind::Objects : TableKind::Terrain,
                .picture = toQString(symbol.picture.textFor(std::string(Picture::folder) + symbol.picture.fileName)),
                .file = symbol.picture.bytes}
        .icon();
}

} // namespace

MappingList::MappingList(QWidget* parent) : QTreeWidget(parent) {
    setObjectName("mappings");
    setAccessibleName(tr("What each part of the file becomes"));
    setAccessibleDescription(tr("Press Space to choose something else."));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIconSize({22, 22});
    setColumnCount(Arrow + 1);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionResizeMode(Count, QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(Arrow, QHeaderView::Fixed);
    header()->resizeSection(Arrow, 28);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QTreeWidget::itemClicked, this, &MappingList::offerReadings);
}

void MappingList::setMappings(const Project& project, const MapDraft* map, TableKind table,
                              std::vector<Mapping> mappings) {
    project_ = project;
    symbols_ = map != nullptr ? map->symbols : std::vector<Symbol>();
    table_ = map != nullptr ? std::nullopt : std::optional(table);
    mappings_ = std::move(mappings);
    setHeaderLabels({table_ ? tr("Column") : tr("In the file"), tr("Count"), tr("Becomes"), {}});
    // Rows are kept, and with them the scroll position and the current row.
    while (topLevelItemCount() > std::ssize(mappings_)) {
        delete topLevelItem(topLevelItemCount() - 1);
    }
    const QIcon arrow = icon("chevron-down", colours().dimText).pixmap(14, 14);
    for (std::size_t row = 0; row < mappings_.size(); ++row) {
        const auto& [source, count, reading] = mappings_[row];
        QTreeWidgetItem* item = topLevelItem(static_cast<int>(row));
        item = item != nullptr ? item : new QTreeWidgetItem(this);
        item->setSizeHint(Source, {0, 28});
        item->setText(Source, toQString(source));
        item->setToolTip(Source, plainTooltip(toQString(source)));
        item->setIcon(Source, table_ ? QIcon() : pictureOf(symbols_[row]));
        item->setText(Count, locale().toString(static_cast<qulonglong>(count)));
        item->setTextAlignment(Count, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(Count, colours().dimText);
        item->setText(Becomes, labelOf(reading, row));
        item->setIcon(Becomes, iconOf(reading));
        item->setIcon(Arrow, arrow);
    }
}

std::vector<Reading> MappingList::readingsFor(std::size_t row) const {
    const bool canBeNew =
        table_ ? choiceIndex(fields::column::table, infoOf(*table_).key).has_value() : !symbols_[row].isObject;
    std::vector<Reading> readings{{Reading::Kind::Skip}};
    if (canBeNew) {
        readings.push_back({Reading::Kind::New});
    }
    if (table_) {
        readings.push_back({Reading::Kind::Existing, Path(idColumn)});
        for (const Field* field : project_.schema().fields(*table_)) {
            readings.push_back({Reading::Kind::Existing, Path(field->key)});
        }
        return readings;
    }
    for (const TableKind table : {TableKind::Terrain, TableKind::Actors, TableKind::Objects, TableKind::Weapons}) {
        for (const Record& record : project_.table(table).records()) {
            if ((canBeNew || table != TableKind::Terrain) && !RecordView(record.fields).flag(fields::isTemplate)) {
                readings.push_back({Reading::Kind::Existing, RecordKey{table, record.id}.path()});
            }
        }
    }
    return readings;
}

QString MappingList::labelOf(const Reading& reading, std::size_t row) const {
    if (reading.kind == Reading::Kind::Skip) {
        return table_ || symbols_[row].isObject ? tr("Left out") : tr("Default terrain");
    }
    if (reading.kind == Reading::Kind::New) {
        return table_ ? tr("New column") : tr("New terrain");
    }
    if (!table_) {
        return toQString(nameOf(project_, *RecordKey::of(reading.target)));
    }
    const Field* field = findField(project_.schema().fields(*table_), reading.target.text());
    return field != nullptr ? toQString(field->label) : tr("Id");
}

QIcon MappingList::iconOf(const Reading& reading) const {
    if (reading.kind == Reading::Kind::Existing) {
        return table_ ? icon("chevron-right", colours().dimText) : recordIcon(project_, *RecordKey::of(reading.target));
    }
    return reading.kind == Reading::Kind::New ? icon("add", colours().accent) : icon("close", colours().dimText);
}

void MappingList::offerReadings(QTreeWidgetItem* item) {
    const auto row = static_cast<std::size_t>(indexOfTopLevelItem(item));
    std::vector<PickerItem> items;
    for (const Reading& reading : readingsFor(row)) {
        items.push_back({.label = labelOf(reading, row),
                         .choose = [this, source = mappings_[row].source, reading] { emit chosen(source, reading); },
                         .icon = [this, reading] { return iconOf(reading); },
                         .isChosen = reading == mappings_[row].reading});
    }
    const QRect cell = visualRect(indexFromItem(item, Becomes));
    (new SearchPicker(std::move(items), this))->popUp({viewport()->mapToGlobal(cell.topLeft()), cell.size()});
}

void MappingList::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Space || event->key() == Qt::Key_F2) && currentItem() != nullptr) {
        offerReadings(currentItem());
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

} // namespace emberforge
