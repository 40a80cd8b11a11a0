#include "ui/tables/table_page.h"

#include "core/edit/columns.h"
#include "core/edit/templates.h"
#include "core/model/record_fields.h"
#include "ui/document/record_figures.h"
#include "ui/fields/column_commands.h"
#include "ui/fields/controls.h"
#include "ui/fields/layouts.h"
#include "ui/fields/record_commands.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"
#include "ui/tables/figure_table.h"
#include "ui/tables/range_commands.h"
#include "ui/tables/record_model.h"
#include "ui/tables/record_table.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace emberforge {

TablePage::TablePage(Document& document, TableKind table, QWidget* parent)
    : Page(parent), document_(document), model_(new RecordModel(document, table, this)),
      table_(new RecordTable(*model_, this)), filter_(new QLineEdit(this)), cellName_(plainLabel({}, this)),
      cellText_(new ElidedLabel(this)) {
    setFocusProxy(table_);
    setRole(cellName_, "heading");
    cellText_->setObjectName("cellText");
    cellLine_ = tightRow(nullptr, 10);
    cellLine_->setContentsMargins(10, 0, 10, 6);
    cellLine_->addWidget(cellName_);
    cellLine_->addWidget(cellText_, 1);
    QBoxLayout* column = tightColumn(this, 0);
    column->addWidget(makeBar());
    column->addLayout(cellLine_);
    tables_ = tightRow(nullptr, 3);
    tables_->addWidget(table_, 1);
    column->addLayout(tables_, 1);

    table_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(table_, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& point) { showRowMenu(table_->viewport()->mapToGlobal(point)); });
    for (QHeaderView* header : table_->headers()) {
        header->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(header, &QWidget::customContextMenuRequested, this, [this, header](const QPoint& point) {
            showColumnMenu(header->logicalIndexAt(point), header->mapToGlobal(point));
        });
    }
    connect(filter_, &QLineEdit::textChanged, model_, &RecordModel::setFilter);
    connect(filter_, &QLineEdit::returnPressed, table_, qOverload<>(&QWidget::setFocus));
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TablePage::describeSelection);
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this, &TablePage::describeSelection);
    connect(model_, &RecordModel::dataChanged, this, &TablePage::describeSelection);
    connect(model_, &RecordModel::arranged, this, &TablePage::describeSelection);
    describeSelection();
}

void TablePage::addFigures(std::unique_ptr<RecordFigures> figures) {
    cellLine_->addWidget(figures->createControls());
    tables_->addWidget(new FigureTable(*model_, *table_, std::move(figures)));
}

QWidget* TablePage::makeBar() {
    const TableKind table = model_->table();
    auto* bar = new QWidget(this);
    QBoxLayout* row = tightRow(bar, 2);
    row->setContentsMargins(6, 6, 8, 6);
    const auto addForRows = [&](const char* name, const char* iconName, const QString& text, const QKeySequence& key,
                                const std::function<void()>& run) {
        rowCommands_ << addCommand(this, name, iconName, text, key, [this, run] {
            if (table_->commitEntry()) {
                run();
            }
        });
        row->addWidget(commandButton(rowCommands_.back()));
    };
    row->addWidget(commandButton(
        addCommand(this, "addRecord", "add", tr("Add %1").arg(singularOf(table)), Qt::Key_Insert, [this] { add({}); }),
        Qt::ToolButtonTextBesideIcon));
    if (takesColumns(table)) {
        addColumn_ = addCommand(this, "addColumn", "column", tr("Add column…"), {},
                                [this, table] { promptAddColumn(document_, table, this); });
        row->addWidget(commandButton(addColumn_, Qt::ToolButtonTextBesideIcon));
    }
    row->addSpacing(10);
    if (findField(infoOf(table).fields, fields::inherits.key) != nullptr) {
        addForRows("addBasedOn", "template", tr("Add One Based on This"), {},
                   [this] { add(selectedRecords().front().id); });
    }
    addForRows("changeCells", "formula", tr("Change the Selected Cells"), {}, [this] { table_->editCurrent(); });
    addForRows("fillDown", "fill", tr("Fill Down"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
               [this] { fillDown(*table_, *model_); });
    addForRows("resetCells", "undo", tr("Reset to Inherited or Default"), {}, [this] { resetRange(*table_, *model_); });
    addForRows("deleteRecords", "delete", tr("Delete Rows"), {},
               [this] { confirmAndDelete(document_, selectedRecords(), this); });
    editSource_ = addCommand(this, "editSource", "link", tr("Edit in Template"), {}, [this] {
        if (const std::optional<Path> source = table_->commitEntry() ? sourceOfCell() : std::nullopt) {
            reveal(*source, std::nullopt);
            table_->editCurrent();
        }
    });
    editSource_->setToolTip(tr("Change this inherited value for all that share it"));
    QToolButton* toSource = commandButton(editSource_, Qt::ToolButtonTextBesideIcon);
    connect(editSource_, &QAction::enabledChanged, toSource, &QWidget::setVisible);
    row->addWidget(toSource);
    row->addStretch(1);
    filter_->setObjectName("filter");
    filter_->setAccessibleName(tr("Filter"));
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setToolTip(plainTooltip(tr("Words to look for, or a comparison such as price > 100")));
    filter_->setClearButtonEnabled(true);
    filter_->addAction(icon("filter", colours().dimText), QLineEdit::LeadingPosition);
    filter_->setMaximumWidth(280);
    row->addWidget(filter_, 2);
    return bar;
}

std::vector<RecordKey> TablePage::selectedRecords() const {
    std::vector<RecordKey> records;
    for (const int row : table_->selectedRows()) {
        records.push_back(model_->keyAt(row));
    }
    return records;
}

void TablePage::add(const std::optional<Id>& base) {
    if (document_.commitTyping()) {
        reveal(addNewRecord(document_, model_->table(), base).path() / fields::name.key, std::nullopt);
        table_->editCurrent();
    }
}

std::optional<Path> TablePage::sourceOfCell() const {
    const QModelIndex cell = table_->currentIndex();
    const Result<FieldAt> at = findFieldAt(document_.project(), cell.isValid() ? model_->pathAt(cell) : Path());
    if (!at || at->owner.view.origin(*at->field) != Origin::Inherited) {
        return std::nullopt;
    }
    return sourceOfValue(document_.project(), at->owner, *at->field).path() / at->field->key;
}

void TablePage::reveal(const Path& path, std::optional<Cell> /*cell*/) {
    const std::optional<RecordKey> record = RecordKey::of(path);
    if (!record || record->table != model_->table()) {
        return;
    }
    if (model_->rowOf(record->id) < 0) {
        filter_->clear();
    }
    const QModelIndex index =
        model_->index(model_->rowOf(record->id), std::max(0, path.size() > 2 ? model_->columnOf(path[2]) : 0));
    if (index.isValid()) {
        table_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
        table_->scrollTo(index);
        table_->setFocus();
    }
}

void TablePage::reselect() {
    if (!table_->selectionModel()->hasSelection() && table_->currentIndex().isValid()) {
        table_->selectionModel()->select(table_->currentIndex(), QItemSelectionModel::ClearAndSelect);
    }
}

void TablePage::perform(EditCommand command) {
    if (!table_->commitEntry()) {
        return;
    }
    const std::vector<RecordKey> records = selectedRecords();
    switch (command) {
    case EditCommand::Cut:
        copyRange(*table_, *model_);
        resetRange(*table_, *model_);
        break;
    case EditCommand::Copy:
        copyRange(*table_, *model_);
        break;
    case EditCommand::Paste:
        pasteRange(*table_, *model_);
        break;
    case EditCommand::Duplicate:
        duplicateRecords(document_, records);
        break;
    case EditCommand::Delete:
        if (!records.empty() && table_->selectedColumns().front() == 0) {
            confirmAndDelete(document_, records, this);
        } else {
            resetRange(*table_, *model_);
        }
        break;
    case EditCommand::SelectAll:
        table_->selectAll();
        break;
    case EditCommand::Rename:
        if (!records.empty()) {
            promptRename(document_, records.front(), this);
        }
        break;
    case EditCommand::Find:
        filter_->setFocus();
        filter_->selectAll();
        break;
    }
}

void TablePage::showRowMenu(const QPoint& onScreen) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const char* iconName, const QString& text, EditCommand command) {
        menu->addAction(icon(iconName), text, this, [this, command] { perform(command); })
            ->setEnabled(command == EditCommand::Paste || table_->selectionModel()->hasSelection());
    };
    offer("copy", tr("Copy"), EditCommand::Copy);
    offer("paste", tr("Paste"), EditCommand::Paste);
    menu->addSeparator();
    offer("rename", tr("Rename…"), EditCommand::Rename);
    offer("duplicate", tr("Duplicate Rows"), EditCommand::Duplicate);
    menu->addActions(rowCommands_);
    menu->addAction(editSource_);
    menu->popup(onScreen);
}

void TablePage::showColumnMenu(int column, const QPoint& onScreen) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (column >= 0) {
        addCommand(menu, "selectColumn", "select-rectangle", tr("Select the Column"), {}, [this, column] {
            table_->selectColumn(column);
            table_->setFocus();
        });
        addCommand(menu, "sortUp", "chevron-up", tr("Sort Ascending"), {},
                   [this, column] { table_->sortBy(column, Qt::AscendingOrder); });
        addCommand(menu, "sortDown", "chevron-down", tr("Sort Descending"), {},
                   [this, column] { table_->sortBy(column, Qt::DescendingOrder); });
        menu->addSeparator();
    }
    if (addColumn_ != nullptr) {
        menu->addAction(addColumn_);
    }
    if (column >= 0 && model_->fieldAt(column).column) {
        const std::size_t own = *findColumn(document_.project(), model_->table(), model_->fieldAt(column).key);
        addCommand(menu, "editColumn", "settings", tr("Edit the Column in the Inspector"), {},
                   [this, own] { document_.select({columnPath(own)}); });
        addCommand(menu, "deleteColumn", "delete", tr("Delete the Column…"), {},
                   [this, own] { confirmAndDeleteColumn(document_, own, this); });
    }
    menu->popup(onScreen);
}

void TablePage::describeSelection() {
    const std::size_t selected = table_->selectedRows().size();
    for (QAction* command : rowCommands_) {
        command->setEnabled(selected > 0);
    }
    const QModelIndex cell = table_->currentIndex();
    const bool hasCell = cell.isValid() && selected > 0;
    const std::optional<Problem> problem = hasCell ? model_->problemAt(cell) : std::nullopt;
    editSource_->setEnabled(hasCell && sourceOfCell());
    cellName_->setVisible(hasCell);
    cellName_->setText(hasCell ? translated(model_->fieldAt(cell.column()).label) : QString());
    cellText_->setText(problem   ? sentenceOf(*problem)
                       : hasCell ? model_->explanationAt(cell)
                                 : tr("Select a cell and type. Dim is inherited or default; bold overrides."));
    setRole(cellText_, problem ? "error" : hasCell ? "" : "dim");

    const std::size_t all = document_.project().table(model_->table()).size();
    const QString rows = std::cmp_equal(model_->rowCount(), all)
                             ? tr("Rows: %1").arg(all)
                             : tr("Rows: %1 of %2").arg(model_->rowCount()).arg(all);
    emit statusChanged(selected > 1 ? tr("%1, %2 selected").arg(rows).arg(selected) : rows);
}

} // namespace emberforge
