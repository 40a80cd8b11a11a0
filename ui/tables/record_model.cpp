#include "ui/tables/record_model.h"

#include "core/model/record_fields.h"
#include "ui/document/live_checks.h"
#include "ui/fields/picture_picker.h"
#include "ui/render/look.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QFont>

namespace emberforge {

namespace {

/// The name, then the designer's own columns, which are what a table is mostly opened for.
std::vector<const Field*> columnsOf(const Schema& schema, TableKind table) {
    std::vector<const Field*> columns(schema.fields(table).begin(), schema.fields(table).end());
    std::stable_partition(columns.begin() + 1, columns.end(),
                          [&](const Field* field) { return field->column && !schema.counterIndex(table, field->key); });
    return columns;
}

} // namespace

RecordModel::RecordModel(Document& document, TableKind table, QObject* parent)
    : QAbstractTableModel(parent), document_(document), table_(table) {
    arrange();
    connect(&document, &Document::changed, this, &RecordModel::follow);
    connect(&document.checks(), &LiveChecks::updated, this, &RecordModel::announceCells);
}

int RecordModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int RecordModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

int RecordModel::rowOf(const Id& record) const {
    const std::optional<std::size_t> index = project_.table(table_).indexOf(record);
    return index ? rowOfRecord_[*index] : -1;
}

int RecordModel::columnOf(std::string_view key) const {
    const auto found = std::ranges::find(columns_, key, &Field::key);
    return found == columns_.end() ? -1 : static_cast<int>(found - columns_.begin());
}

const ShownValue& RecordModel::shownAt(const QModelIndex& index) const {
    const std::pair cell(index.row(), index.column());
    auto found = shown_.find(cell);
    if (found == shown_.end()) {
        const RecordView view = viewAt(index.row());
        found = shown_.insert(cell, index.column() == 0 ? ShownValue{.text = toQString(view.name())}
                                                        : shownValue(*formulas_, view, fieldAt(index.column()), view));
    }
    return *found;
}

std::optional<Problem> RecordModel::problemAt(const QModelIndex& index) const {
    if (shownAt(index).isWrong) {
        const RecordView view = viewAt(index.row());
        return formulas_->field(view, fieldAt(index.column()), view).error();
    }
    const LiveChecks& checks = document_.checks();
    if (checks.findings().empty()) {
        return std::nullopt;
    }
    // The name is always in view, so it stands for the whole row.
    const Problem* problem = checks.problemAt(index.column() == 0 ? keyAt(index.row()).path() : pathAt(index));
    return problem != nullptr ? std::optional(*problem) : std::nullopt;
}

QString RecordModel::explanationAt(const QModelIndex& index) const {
    const Owner owner = recordOwner(project_, table_, recordAt(index.row()));
    const Field& field = fieldAt(index.column());
    const ShownValue shown = shownAt(index);
    const QString text = shown.isFormula ? "= " + editedText(owner.view, field) : shown.text;
    if (owner.view.origin(field) == Origin::Inherited) {
        return tr("%1  (from %2)").arg(text, sourceOf(project_, owner, field));
    }
    return isOverride(project_, owner, field) ? tr("%1  (overrides its template)").arg(text) : text;
}

QVariant RecordModel::pictureAt(const QModelIndex& index) const {
    const Field& field = fieldAt(index.column());
    if (index.column() == 0) {
        return viewAt(index.row()).flag(fields::isTemplate) ? icon("template")
                                                            : recordIcon(project_, keyAt(index.row()));
    }
    if ((field.kind != FieldKind::Reference && field.kind != FieldKind::Picture) || shownAt(index).text.isEmpty()) {
        return {};
    }
    const RecordView view = viewAt(index.row());
    return field.kind == FieldKind::Picture ? Look::ofPicture(project_, view.text(field), table_).icon()
                                            : recordIcon(project_, {field.refersTo.value_or(table_), view.id(field)});
}

QVariant RecordModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Field& field = fieldAt(index.column());
    switch (role) {
    case Qt::DisplayRole:
    case Qt::AccessibleTextRole:
        return field.kind == FieldKind::Picture ? pictureLabel(viewAt(index.row()).text(field)) : shownAt(index).text;
    case Qt::EditRole:
        return editedText(viewAt(index.row()), field);
    case Qt::CheckStateRole:
        return field.kind == FieldKind::Flag ? QVariant(viewAt(index.row()).flag(field) ? Qt::Checked : Qt::Unchecked)
                                             : QVariant();
    case Qt::DecorationRole:
        return pictureAt(index);
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter |
                                (field.holdsFormula() && (shownAt(index).number || shownAt(index).text == "N/A")
                                     ? Qt::AlignRight
                                     : Qt::AlignLeft));
    case Qt::ForegroundRole: {
        const RecordView view = viewAt(index.row());
        const bool isDim = index.column() > 0 && (view.origin(field) != Origin::Own || !view.shows(field));
        return isDim ? QVariant(colours().dimText) : QVariant();
    }
    case Qt::FontRole: {
        if (!isOverride(project_, {{}, viewAt(index.row()), {}, {}}, field)) {
            return {};
        }
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    case Qt::ToolTipRole: {
        const std::optional<Problem> problem = problemAt(index);
        return plainTooltip(problem ? sentenceOf(*problem) : explanationAt(index));
    }
    case ComputedRole:
        return shownAt(index).isFormula && shownAt(index).number;
    case SeverityRole: {
        const std::optional<Problem> problem = problemAt(index);
        return problem ? QVariant(static_cast<int>(problem->severity)) : QVariant();
    }
    default:
        return {};
    }
}

QVariant RecordModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount()) {
        return role == Qt::ForegroundRole ? colours().dimText
                                          : QAbstractTableModel::headerData(section, orientation, role);
    }
    const Field& field = fieldAt(section);
    if (role == Qt::DisplayRole) {
        return translated(field.label);
    }
    return role == Qt::ToolTipRole ? tooltipOf(field) : QVariant();
}

void RecordModel::sort(int column, Qt::SortOrder order) {
    order_.sortKey = column < 0 ? "" : fieldAt(column).key;
    order_.descending = order == Qt::DescendingOrder;
    order_.sortValue = {};
    arrange();
}

void RecordModel::sortByValue(std::function<std::optional<double>(const Id&)> valueOf, Qt::SortOrder order) {
    order_ = {order_.filter, {}, order == Qt::DescendingOrder, std::move(valueOf)};
    arrange();
}

void RecordModel::setFilter(const QString& filter) {
    order_.filter = filter.trimmed();
    arrange();
}

void RecordModel::follow(const Changes& changes) {
    if (changes.schema || changes.table(table_).ids) {
        arrange();
    } else if (changes.rules() || changes.table(TableKind::Maps).any()) {
        // Formulas reach across tables, so any cell may read differently. Only those in view are worked out.
        takeProject();
        announceCells();
    }
}

void RecordModel::takeProject() {
    project_ = document_.project();
    formulas_.emplace(project_);
    shown_.clear();
}

void RecordModel::announceCells() {
    if (!rows_.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

void RecordModel::arrange() {
    // A change of layout rather than a reset, so that the current cell and its open editor stay with their record.
    emit aboutToArrange();
    emit layoutAboutToBeChanged();
    const Project before = project_;
    const std::vector<std::size_t> oldRows = rows_;
    const std::vector<const Field*> oldColumns = columns_;
    takeProject();
    const Table& was = before.table(table_);
    const Table& now = project_.table(table_);
    columns_ = columnsOf(project_.schema(), table_);
    rows_ = orderedRows(*formulas_, table_, order_);
    rowOfRecord_.assign(now.size(), -1);
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        rowOfRecord_[rows_[row]] = static_cast<int>(row);
    }
    for (const QModelIndex& old : persistentIndexList()) {
        const std::size_t position = oldRows[static_cast<std::size_t>(old.row())];
        const bool wasRenamed = was.size() == now.size() && now.find(was[position].id) == nullptr;
        changePersistentIndex(old, index(wasRenamed ? rowOfRecord_[position] : rowOf(was[position].id),
                                         columnOf(oldColumns[static_cast<std::size_t>(old.column())]->key)));
    }
    emit layoutChanged();
    emit arranged();
}

} // namespace emberforge
