#include "ui/exchange/import_preview.h"

#include "core/exchange/spreadsheet_text.h"
#include "core/model/record_fields.h"
#include "ui/fields/field_text.h"
#include "ui/render/map_renderer.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>

namespace emberforge {

namespace {

constexpr std::ptrdiff_t mostRows = 200;

QTableWidgetItem* put(QTableWidget& table, int row, int column, std::string_view text) {
    constexpr std::size_t longest = 200;
    auto* item = new QTableWidgetItem(toQString(text.substr(0, longest)).simplified());
    table.setItem(row, column, item);
    return item;
}

/// Names the first field that differs, since its column may be out of view.
QString changesOf(const RecordView& before, const RecordView& after, FieldList fields) {
    QStringList labels;
    for (const Field* field : fields) {
        if (cellTextOf(before, *field) != cellTextOf(after, *field)) {
            labels << translated(field->label);
        }
    }
    return labels.isEmpty()     ? ImportPreview::tr("Changed")
           : labels.size() == 1 ? ImportPreview::tr("Changed: %1").arg(labels.front())
                                : ImportPreview::tr("Changed: %1, %2 more").arg(labels.front()).arg(labels.size() - 1);
}

} // namespace

ImportPreview::ImportPreview(QWidget* parent)
    : QStackedWidget(parent), picture_(plainLabel()), table_(new QTableWidget) {
    picture_->setObjectName("mapPreview");
    picture_->setAccessibleName(tr("The map as it would be imported"));
    picture_->setAlignment(Qt::AlignCenter);
    picture_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    picture_->setStyleSheet(QString("background: %1; border-radius: 6px").arg(colours().backdrop.name()));
    setRole(picture_, "dim");
    table_->setObjectName("rowsPreview");
    table_->setAccessibleName(tr("The rows as they would be imported"));
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setTabKeyNavigation(false);
    table_->setWordWrap(false);
    table_->horizontalHeader()->setMaximumSectionSize(220);
    table_->horizontalHeader()->setMinimumSectionSize(72);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    addWidget(picture_);
    addWidget(table_);
}

void ImportPreview::showMap(const Imported& imported) {
    project_ = imported.project;
    map_ = Id(imported.path.last());
    setCurrentWidget(picture_);
    drawMap();
}

void ImportPreview::drawMap() {
    if (const std::optional<MapView> map = MapView::find(project_, map_)) {
        const QSize room = (size() - QSize(16, 16)).expandedTo({16, 16});
        QImage image = mapPicture(project_, *map, map->grid().bounds(), room * devicePixelRatioF());
        image.setDevicePixelRatio(devicePixelRatioF());
        picture_->setPixmap(QPixmap::fromImage(image));
    }
}

void ImportPreview::resizeEvent(QResizeEvent* event) {
    QStackedWidget::resizeEvent(event);
    drawMap();
}

void ImportPreview::showNothing() {
    map_ = {};
    picture_->setText(tr("Nothing to show until the file can be read."));
    setCurrentWidget(picture_);
}

void ImportPreview::startTable(const QStringList& headings, const QStringList& rowLabels) {
    table_->clear();
    table_->setColumnCount(static_cast<int>(headings.size()));
    table_->setRowCount(static_cast<int>(rowLabels.size()));
    table_->setHorizontalHeaderLabels(headings);
    table_->setVerticalHeaderLabels(rowLabels);
    table_->horizontalHeader()->setVisible(!headings.join(QString()).isEmpty());
    setCurrentWidget(table_);
}

void ImportPreview::showRecords(const Project& before, const Imported& imported) {
    const TableKind table = *tableFromKey(imported.path.text());
    std::vector<Id> ids;
    QStringList labels;
    for (const Id& id : imported.updated | std::views::take(mostRows)) {
        ids.push_back(id);
        labels << changesOf(*RecordView::find(before, {table, id}), *RecordView::find(imported.project, {table, id}),
                            imported.project.schema().fields(table));
    }
    for (const Id& id : imported.added | std::views::take(mostRows)) {
        ids.push_back(id);
        labels << tr("New");
    }
    std::vector<const Field*> shown;
    QStringList headings;
    for (const Field* field : imported.project.schema().fields(table)) {
        const auto isChanged = [&](const Id& id) {
            const std::optional<RecordView> earlier = RecordView::find(before, {table, id});
            const RecordView record = *RecordView::find(imported.project, {table, id});
            return earlier ? cellTextOf(*earlier, *field) != cellTextOf(record, *field)
                           : record.origin(*field) == Origin::Own;
        };
        if (field == &fields::name || std::ranges::any_of(ids, isChanged)) {
            shown.push_back(field);
            headings << translated(field->label);
        }
    }
    startTable(headings, labels);
    QFont bold = font();
    bold.setBold(true);
    for (int row = 0; const Id& id : ids) {
        const std::optional<RecordView> earlier = RecordView::find(before, {table, id});
        const RecordView record = *RecordView::find(imported.project, {table, id});
        for (int column = 0; const Field* field : shown) {
            const std::string text = cellTextOf(record, *field);
            QTableWidgetItem* item = put(*table_, row, column++, text);
            if (earlier && cellTextOf(*earlier, *field) != text) {
                item->setFont(bold);
                item->setForeground(colours().accent);
                const QString was = toQString(cellTextOf(*earlier, *field));
                item->setToolTip(plainTooltip(tr("Was: %1").arg(was)));
                if (constexpr int widestBeside = 80; !was.isEmpty()) {
                    item->setText(tr("%1 → %2").arg(
                        fontMetrics().elidedText(was.simplified(), Qt::ElideRight, widestBeside), item->text()));
                }
            }
        }
        ++row;
    }
    table_->resizeColumnsToContents();
}

void ImportPreview::showRows(const TableDraft& draft, int faultyLine) {
    const auto faulty = std::ranges::find(draft.rows, faultyLine, &DraftRow::line);
    const std::ptrdiff_t first =
        faulty == draft.rows.end() ? 0 : std::max<std::ptrdiff_t>(faulty - draft.rows.begin() - mostRows / 2, 0);
    const auto rows = draft.rows | std::views::drop(first) | std::views::take(mostRows);
    QStringList numbers;
    qsizetype width = 0;
    for (const DraftRow& row : rows) {
        numbers << QString::number(row.number);
        width = std::max<qsizetype>(width, std::ssize(row.cells));
    }
    startTable(QStringList(width, QString()), numbers);
    for (int row = 0; const DraftRow& source : rows) {
        for (int column = 0; const std::string& cell : source.cells) {
            QTableWidgetItem* item = put(*table_, row, column++, cell);
            if (source.line == faultyLine) {
                item->setForeground(colours().error);
            }
        }
        if (source.line == faultyLine) {
            table_->item(row, 0)->setIcon(icon("error", colours().error));
            table_->scrollToItem(table_->item(row, 0), QAbstractItemView::PositionAtCenter);
        }
        ++row;
    }
    table_->resizeColumnsToContents();
}

} // namespace emberforge
