#include "ui/tables/range_commands.h"

#include "core/edit/entries.h"
#include "core/edit/records.h"
#include "core/edit/templates.h"
#include "core/edit/values.h"
#include "core/exchange/spreadsheet_text.h"
#include "ui/fields/step_clipboard.h"
#include "ui/render/text.h"
#include "ui/tables/range_text.h"
#include "ui/tables/record_model.h"
#include "ui/tables/record_table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace emberforge {

namespace {

constexpr auto formulasMimeType = "application/x-emberforge-cells";

/// The selected cells of each column, from the top.
std::map<int, std::vector<Path>> selectedByColumn(const RecordTable& table, const RecordModel& model) {
    QModelIndexList cells = table.selectionModel()->selectedIndexes();
    std::sort(cells.begin(), cells.end());
    std::map<int, std::vector<Path>> columns;
    for (const QModelIndex& cell : cells) {
        columns[cell.column()].push_back(model.pathAt(cell));
    }
    return columns;
}

/// The selected lines if the pasted ones fit them a whole number of times; else `count` lines from the first.
std::vector<int> targetLines(std::vector<int> selected, int count, int otherwiseFrom) {
    if (!selected.empty() && std::ssize(selected) % count == 0) {
        return selected;
    }
    const int first = selected.empty() ? otherwiseFrom : selected.front();
    selected.resize(static_cast<std::size_t>(count));
    std::iota(selected.begin(), selected.end(), first);
    return selected;
}

bool isHeadingRow(const QStringList& cells, const RecordModel& model, int firstColumn) {
    int column = firstColumn;
    return cells.size() > 1 && std::ranges::all_of(cells, [&](const QString& cell) {
               return cell == model.headerData(column++, Qt::Horizontal, Qt::DisplayRole).toString();
           });
}

Result<Project> setSteps(Project project, const Path& path, const Field& field, const QString& text) {
    std::optional<Value> steps = stepsFromText(text, field.steps);
    if (!steps) {
        return Failure(
            Problem{.message = QObject::tr("only a list of the same kind fits here").toStdString(), .path = path});
    }
    return setValue(std::move(project), path, std::move(*steps));
}

void applyOrExplain(Document& document, const QString& label, Result<Project> edited, const EditOptions& options = {}) {
    if (!edited) {
        Problem& problem = edited.error();
        problem.message = QObject::tr("Nothing was changed. %1: %2")
                              .arg(toQString(labelOf(document.project(), problem.path)), toQString(problem.message))
                              .toStdString();
    }
    document.apply(label, std::move(edited), options);
}

} // namespace

void copyRange(const RecordTable& table, const RecordModel& model) {
    const std::vector<int> columns = table.selectedColumns();
    CellRows shown;
    CellRows formulas;
    for (const int row : table.selectedRows()) {
        shown.emplaceBack();
        formulas.emplaceBack();
        for (const int column : columns) {
            const QModelIndex cell = model.index(row, column);
            shown.back() << model.shownAt(cell).text;
            const Field& field = model.fieldAt(column);
            formulas.back() << (field.kind == FieldKind::Steps ? toQString(cellTextOf(model.viewAt(row), field))
                                                               : cell.data(Qt::EditRole).toString());
        }
    }
    if (!shown.empty()) {
        auto* copied = new QMimeData;
        copied->setText(toTabSeparated(shown));
        copied->setData(formulasMimeType, toTabSeparated(formulas).toUtf8());
        QGuiApplication::clipboard()->setMimeData(copied);
    }
}

void pasteRange(RecordTable& table, const RecordModel& model) {
    Document& document = model.document();
    const QMimeData* clipboard = QGuiApplication::clipboard()->mimeData();
    const bool isOwn = clipboard != nullptr && clipboard->hasFormat(formulasMimeType);
    CellRows cells = fromTabSeparated(isOwn ? QString::fromUtf8(clipboard->data(formulasMimeType))
                                            : QGuiApplication::clipboard()->text());
    const std::vector<int> selectedColumns = table.selectedColumns();
    if (!cells.empty() && isHeadingRow(cells.front(), model, selectedColumns.empty() ? 0 : selectedColumns.front())) {
        cells.removeFirst();
    }
    if (cells.empty() || model.rowCount() + cells.size() > static_cast<qsizetype>(Table::maxRecords)) {
        emit document.announced(QObject::tr("The clipboard holds no cells, or more rows than a table can."), true);
        return;
    }
    const auto width = static_cast<int>(std::ranges::max(cells, {}, &QStringList::size).size());
    const std::vector<int> rows = targetLines(table.selectedRows(), static_cast<int>(cells.size()), model.rowCount());
    std::vector<int> columns = targetLines(selectedColumns, width, 0);
    if (std::ssize(selectedColumns) == model.columnCount()) {
        columns.resize(static_cast<std::size_t>(width)); // Whole rows are selected to mean "here", not "repeat".
    }
    if (columns.back() >= model.columnCount() || width > model.columnCount()) {
        emit document.announced(QObject::tr("Nothing was changed. The pasted cells reach past the last column."), true);
        return;
    }

    Result<Project> edited = document.project();
    const Value usual = usualFields(*edited, model.table());
    Selection pasted;
    for (qsizetype y = 0; edited && y < std::ssize(rows); ++y) {
        const int row = rows[static_cast<std::size_t>(y)];
        const QStringList& texts = cells[y % cells.size()];
        const bool isNew = row >= model.rowCount();
        if (isNew) {
            const bool isNamed = columns.front() == 0 && !texts.front().isEmpty();
            AddedRecord added =
                addRecord(std::move(*edited), model.table(),
                          isNamed ? texts.front().toStdString() : placeholderName(model.table()), usual);
            edited = std::move(added.project);
            pasted.push_back(added.key.path());
        } else {
            pasted.push_back(model.keyAt(row).path());
        }
        for (qsizetype x = 0; edited && x < std::ssize(columns); ++x) {
            const int column = columns[static_cast<std::size_t>(x)];
            const Field& field = model.fieldAt(column);
            const QString text = texts.value(x % width);
            const bool isShown = !isNew && !isOwn && model.shownAt(model.index(row, column)).text == text;
            if (field.kind == FieldKind::Steps) {
                // A spreadsheet has only its description.
                edited =
                    isOwn ? setSteps(std::move(*edited), pasted.back() / field.key, field, text) : std::move(edited);
            } else if (!isShown && !(isNew && field.required)) { // A new terrain has a glyph of its own.
                edited = setTyped(std::move(*edited), pasted.back() / field.key, text.toStdString(), decimalMark());
            }
        }
    }
    applyOrExplain(document, QObject::tr("Paste cells"), std::move(edited), {.select = std::move(pasted)});
}

void fillDown(const RecordTable& table, const RecordModel& model) {
    Result<Project> edited = model.document().project();
    const std::map<int, std::vector<Path>> columns = selectedByColumn(table, model);
    for (const auto& [column, cells] : columns) {
        if (edited && (column > 0 || columns.size() == 1)) {
            edited = fillFrom(std::move(*edited), cells.front(), std::span(cells).subspan(1));
        }
    }
    applyOrExplain(model.document(), QObject::tr("Fill down"), std::move(edited));
}

void resetRange(const RecordTable& table, const RecordModel& model) {
    Project edited = model.document().project();
    for (const auto& [column, cells] : selectedByColumn(table, model)) {
        for (const Path& cell : std::span(cells).first(column > 0 ? cells.size() : 0)) {
            edited = clearValue(std::move(edited), cell);
        }
    }
    model.document().apply(QObject::tr("Reset cells"), std::move(edited));
}

} // namespace emberforge
