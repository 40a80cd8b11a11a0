#include "ui/tables/row_order.h"

#include "core/model/description.h"
#include "core/model/record_fields.h"
#include "ui/render/text.h"

#include <QCollator>

#include <cmath>

namespace emberforge {

namespace {

bool isSearched(const Field& field) {
    return field.kind == FieldKind::Text || field.kind == FieldKind::Choice || field.kind == FieldKind::Reference ||
           field.kind == FieldKind::References;
}

bool hasWords(const Project& project, const RecordView& record, const QStringList& words) {
    std::string text = record.name() + '\n' + record.recordId().text();
    for (const Field* field : project.schema().fields(*record.table())) {
        if (isSearched(*field) && (field->kind == FieldKind::Choice || record.written(*field) != nullptr)) {
            text += '\n' + describeValue(project, record, *field);
        }
    }
    const QString searched = toQString(text).toCaseFolded();
    return std::ranges::all_of(words, [&](const QString& word) { return searched.contains(word); });
}

std::vector<std::size_t> filtered(Formulas& formulas, TableKind kind, const QString& filter) {
    const Project& project = formulas.project();
    const Table& table = project.table(kind);
    const std::string text = filter.toStdString();
    const QStringList words = filter.toCaseFolded().split(' ', Qt::SkipEmptyParts);
    const bool compares = text.find_first_of("<>=", 1) != std::string::npos && parseFormula(text);
    const auto passes = [&](const RecordView& record) {
        if (!compares) {
            return hasWords(project, record, words);
        }
        const Result<Expression> verdict = formulas.formula(text, record);
        return verdict && verdict->isConstant() && verdict->constant().holds();
    };
    std::vector<std::size_t> rows;
    for (std::size_t index = 0; index < table.size(); ++index) {
        if (words.empty() || passes(RecordView(project, kind, table[index]))) {
            rows.push_back(index);
        }
    }
    return rows;
}

template <typename Key>
void appendSorted(std::vector<std::pair<Key, std::size_t>> keyed, bool descending, std::vector<std::size_t>& rows) {
    std::ranges::stable_sort(keyed, [descending](const auto& a, const auto& b) {
        return descending ? b.first < a.first : a.first < b.first;
    });
    for (const auto& entry : keyed) {
        rows.push_back(entry.second);
    }
}

} // namespace

std::vector<std::size_t> orderedRows(Formulas& formulas, TableKind table, const RowOrder& order) {
    const Project& project = formulas.project();
    std::vector<std::size_t> rows = filtered(formulas, table, order.filter);
    if (order.sortValue) {
        // Those without a value come last.
        const double none = order.descending ? -HUGE_VAL : HUGE_VAL;
        std::vector<std::pair<double, std::size_t>> values;
        std::ranges::transform(std::exchange(rows, {}), std::back_inserter(values), [&](std::size_t row) {
            return std::pair(order.sortValue(project.table(table)[row].id).value_or(none), row);
        });
        appendSorted(std::move(values), order.descending, rows);
        return rows;
    }
    const Field* field = findField(project.schema().fields(table), order.sortKey);
    if (field == nullptr) {
        return rows;
    }
    QCollator collator;
    collator.setNumericMode(true);
    std::vector<std::pair<Number, std::size_t>> numbers;
    std::vector<std::pair<QCollatorSortKey, std::size_t>> texts;
    std::vector<std::size_t> blanks;
    for (const std::size_t row : rows) {
        const RecordView record(project, table, project.table(table)[row]);
        if (const std::optional<Number> number = field->isNumeric() ? formulas.number(record, *field) : std::nullopt) {
            numbers.emplace_back(*number, row);
            continue;
        }
        const std::string text = field == &fields::name ? record.name() : describeValue(project, record, *field);
        if (meansNone(text)) {
            blanks.push_back(row);
        } else {
            texts.emplace_back(collator.sortKey(toQString(text).toCaseFolded()), row);
        }
    }
    rows.clear();
    appendSorted(std::move(numbers), order.descending, rows);
    appendSorted(std::move(texts), order.descending, rows);
    rows.insert(rows.end(), blanks.begin(), blanks.end());
    return rows;
}

} // namespace emberforge
