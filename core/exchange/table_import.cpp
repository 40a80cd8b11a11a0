#include "core/exchange/table_import.h"

#include "core/edit/templates.h"
#include "core/edit/values.h"
#include "core/exchange/matching.h"
#include "core/exchange/sheet.h"
#include "core/exchange/spreadsheet_text.h"
#include "core/model/record_fields.h"
#include "core/model/validation.h"

namespace emberforge {

namespace {

/// The names are in lower case.
using RecordsByName = std::unordered_map<std::string, std::vector<Id>>;

struct Row {
    const DraftRow* source = nullptr;
    RecordKey key;
    bool isNew = false;
    /// Its name has been seen to: it was found by it, or added with it.
    bool isNamed = false;
};

/// A cell that can only be judged once every other is in.
struct Pending {
    const Row* row = nullptr;
    const SheetColumn* column = nullptr;
};

class TableImport {
public:
    TableImport(const Project& project, TableKind table)
        : before_(project), table_(table), result_{project, Path(infoOf(table).key)} {}

    Result<Imported> run(const TableDraft& draft, const ImportChoices& choices) {
        return readSheet(result_, draft, choices)
            .map([&](Sheet sheet) { sheet_ = std::move(sheet); })
            .and_then([&] { return findRecords(); })
            .and_then([&] { return fillRecords(); })
            .and_then([&] { return judgePending(); })
            .map([&] { return finish(); });
    }

private:
    Project& project() { return result_.project; }
    bool hasInheritsColumn() const {
        return std::ranges::count(sheet_.columns, &fields::inherits, &SheetColumn::field) > 0;
    }
    Result<void> take(Result<Project> edited) {
        return std::move(edited).map([&](Project next) { project() = std::move(next); });
    }

    Result<Row> recordOf(const DraftRow& row, RecordsByName& byName) {
        const Id id(lowered(trimmedCell(sheet_.ids ? row.cell(*sheet_.ids) : "")));
        const std::string_view name = trimmedCell(sheet_.names ? row.cell(*sheet_.names) : "");
        const Table& table = project().table(table_);
        if (const Id exact(trimmedCell(sheet_.ids ? row.cell(*sheet_.ids) : ""));
            table.find(exact) != nullptr || table.find(id) != nullptr) {
            return Row{&row, {table_, table.find(exact) != nullptr ? exact : id}};
        }
        if (name.find('\n') != std::string_view::npos) {
            return failure("the name {} runs over several lines; is a quote not closed?", quote(name));
        }
        if (!id.isWellFormed() && name.empty()) {
            return id.empty() ? failure("it has no name; give it one, or take the row out")
                              : failure("{} cannot be an id; use a lower_snake_case word", quote(id.text()));
        }
        std::vector<Id>& namesakes = byName[lowered(name)];
        if (!id.isWellFormed() && namesakes.size() > 1) {
            return failure("{} and {} are both called {}; add a column headed Id", namesakes[0].text(),
                           namesakes[1].text(), quote(name));
        }
        if (!id.isWellFormed() && (!namesakes.empty() || table.find(Id(name)) != nullptr)) {
            return Row{&row, {table_, namesakes.empty() ? Id(name) : namesakes[0]}, false, true};
        }
        if (table.size() == Table::maxRecords) {
            return failure("a table has at most {} records", Table::maxRecords);
        }
        RecordKey key{table_, id};
        if (id.isWellFormed()) {
            if (const Result<void> added = take(addRecordAs(std::move(project()), key, name)); !added) {
                return failure(added);
            }
        } else {
            key = addNamed(name);
            // A row typed under an exported table is one more of the same kind, unless it names its own template.
            if (usualTemplate_ && hasInheritsColumn()) {
                project() =
                    setValue(std::move(project()), key.path() / fields::inherits.key, Value(usualTemplate_->text()));
            }
        }
        namesakes.push_back(key.id);
        return Row{&row, key, true, true};
    }

    RecordKey addNamed(std::string_view name) {
        // Names in another script all give the same id, and counting up from 2 for each would take too long.
        const Id plain = Id::fromName(name);
        const Table& table = project().table(table_);
        if (plain.empty() || table.find(Id(plain.text() + "_9")) != nullptr) {
            const RecordKey key{
                table_,
                unusedId(project(), table_,
                         fmt::format("{} {}", plain.empty() ? infoOf(table_).singular : plain.text().substr(0, 40),
                                     table.size() + 1))};
            project() = *addRecordAs(std::move(project()), key, name);
            return key;
        }
        AddedRecord added = addRecord(std::move(project()), table_, name);
        project() = std::move(added.project);
        return added.key;
    }

    /// Whether the row belongs to the sheet's layout and is no record.
    bool isTrimming(const DraftRow& row, const RecordsByName& byName) {
        constexpr std::array<std::string_view, 7> sums{"total", "totals",  "subtotal", "grandtotal",
                                                       "sum",   "average", "mean"};
        // A long list repeats its headings on each page, and one from a chat ends in a code fence.
        if (row.cells == sheet_.headings->cells || (row.cells.size() == 1 && row.cells[0] == "```")) {
            return true;
        }
        const std::string_view id = trimmedCell(sheet_.ids ? row.cell(*sheet_.ids) : "");
        const std::string_view given = trimmedCell(sheet_.names ? row.cell(*sheet_.names) : "");
        if (!id.empty() && (!given.empty() || before_.table(table_).find(Id(lowered(id))) != nullptr)) {
            return false;
        }
        const std::string_view name = id.empty() ? given : id;
        const auto hasDigits = [](const std::string& cell) { return std::ranges::any_of(cell, isDigit); };
        const bool isUnits = &row == sheet_.body.data() && name.empty() && std::ranges::none_of(row.cells, hasDigits);
        const bool isSum = std::ranges::count(sums, looseKey(name)) > 0 && !byName.contains(lowered(name));
        if (isUnits || isSum) {
            warnOf(result_, row,
                   fmt::format("row {} is taken for {}, and left out; if it is a record, give it an Id and a name",
                               row.number, isSum ? "a total" : "units"));
        }
        return isUnits || isSum;
    }

    Result<void> findRecords() {
        RecordsByName byName;
        for (const Record& record : before_.table(table_).records()) {
            byName[lowered(trimmedCell(RecordView(before_, table_, record).name()))].push_back(record.id);
        }
        std::unordered_map<Id, int> rowOfRecord;
        for (const DraftRow& source : sheet_.body) {
            if (isTrimming(source, byName)) {
                continue;
            }
            Result<Row> row = recordOf(source, byName);
            if (!row) {
                return failureOf(source, "", row.error().message);
            }
            if (const auto [earlier, isFirst] = rowOfRecord.emplace(row->key.id, source.number); !isFirst) {
                return failureOf(source, "",
                                 fmt::format("row {} is {} too; keep one of the two, or rename it", earlier->second,
                                             quote(nameOf(project(), row->key))));
            }
            if (row->isNew && source.cells.size() == 1 && sheet_.headings->cells.size() > 2) {
                warnOf(result_, source,
                       fmt::format("row {} has only {}; if that is a note and no record, take it out", source.number,
                                   quote(source.cells[0])));
            }
            rows_.push_back(std::move(*row));
        }
        return {};
    }

    /// A cell that says what the project said is passed over, which is what keeps inheritance and every byte.
    bool isUnchanged(const Row& row, const SheetColumn& column) const {
        const std::string_view cell = row.source->cell(column.position);
        if (column.field == &fields::name && (row.isNamed || cell.empty())) {
            return true;
        }
        // A row with no id got its template when it was first imported, which the sheet does not know.
        if (cell.empty() && (row.isNew || (row.isNamed && column.field == &fields::inherits))) {
            return true;
        }
        const RecordView record = *RecordView::find(row.isNew ? result_.project : before_, row.key);
        return trimmedCell(cell) == trimmedCell(withPlainLineEnds(cellTextOf(record, *column.field)));
    }

    Result<void> fill(const Row& row, const SheetColumn& column) {
        const Field& field = *column.field;
        const std::string_view cell = row.source->cell(column.position);
        const Path path = row.key.path() / field.key;
        if (cell.empty()) {
            project() = clearValue(std::move(project()), path);
            return {};
        }
        if (std::optional<std::string> number = column.holdsNumbers() ? bareNumber(cell, field.unit) : std::nullopt) {
            *number += column.holdsPercentages && isDigit(number->back()) ? "%" : "";
            return take(setTyped(std::move(project()), path, *number, sheet_.mark));
        }
        if (!field.holdsFormula() && field.kind != FieldKind::Steps) {
            return take(setTyped(std::move(project()), path,
                                 field.kind == FieldKind::Text && &field != &fields::name ? cell : trimmedCell(cell),
                                 sheet_.mark));
        }
        pending_.push_back({&row, &column});
        return (field.holdsFormula() ? Value(std::string(trimmedCell(cell))) : stepsIn(trimmedCell(cell)))
            .map([&](Value value) { project() = setValue(std::move(project()), path, std::move(value)); });
    }

    /// A sheet that is older than a change to a template has the old value in every row that inherits it.
    void warnOfOverrides() {
        constexpr std::size_t many = 3;
        std::map<std::pair<std::size_t, std::string_view>, std::vector<const DraftRow*>> overrides;
        for (const Row& row : rows_) {
            const std::optional<RecordView> earlier = RecordView::find(before_, row.key);
            const RecordView record = *RecordView::find(project(), row.key);
            for (const SheetColumn& column : sheet_.columns) {
                if (earlier && record.origin(*column.field) == Origin::Own &&
                    earlier->origin(*column.field) == Origin::Inherited) {
                    overrides[{column.position, trimmedCell(row.source->cell(column.position))}].push_back(row.source);
                }
            }
        }
        for (const auto& [cell, rows] : overrides) {
            if (rows.size() >= many) {
                warnOf(result_, *rows.front(),
                       fmt::format(
                           "{} rows get {} as their own {}, and no longer follow their template; if it has changed "
                           "since the sheet was exported, export again and work on that",
                           rows.size(), quote(cell.second), sheet_.headings->cell(cell.first)));
            }
        }
    }

    Result<void> fillColumns(bool inheritance) {
        for (const Row& row : rows_) {
            for (const SheetColumn& column : sheet_.columns) {
                if ((column.field == &fields::inherits) != inheritance || isUnchanged(row, column)) {
                    continue;
                }
                if (const Result<void> filled = fill(row, column); !filled) {
                    return failureOf(*row.source, column.heading, filled.error().message);
                }
            }
        }
        return {};
    }

    /// Templates are filled before the records based on them, so that a value which is inherited is not written again.
    Result<void> fillRecords() {
        Result<void> linked = fillColumns(true);
        if (!linked) {
            return linked;
        }
        const auto depthOf = [&](RecordKey key) {
            std::size_t depth = 0;
            for (; depth <= RecordView::maxAncestors && project().table(table_).find(key.id) != nullptr; ++depth) {
                key.id = RecordView(project().table(table_).find(key.id)->fields).id(fields::inherits);
            }
            return depth;
        };
        std::map<std::size_t, std::vector<Row>> byDepth;
        for (Row& row : rows_) {
            byDepth[depthOf(row.key)].push_back(std::move(row));
        }
        rows_.clear();
        for (auto& [depth, rows] : byDepth) {
            std::ranges::move(rows, std::back_inserter(rows_));
        }
        return fillColumns(false);
    }

    Result<void> judgeSteps(const Path& list) {
        Formulas formulas(project());
        const FieldAt at = *findFieldAt(project(), list);
        Result<void> verdict;
        for (std::size_t index = 0; index < at.owner.view.steps(*at.field).size(); ++index) {
            forEachOwnerIn(project(), stepOwner(project(), at.owner, *at.field, index), [&](const Owner& step) {
                verdict =
                    verdict && step.kind == nullptr ? failure("entry {} is of no known kind", index + 1) : verdict;
                for (const Field* field : step.fields) {
                    verdict = verdict ? validate(formulas, step, *field) : verdict;
                }
            });
        }
        return verdict;
    }

    Result<void> judgePending() {
        for (const auto [row, column] : pending_) {
            const Path path = row->key.path() / column->field->key;
            const std::string_view cell = trimmedCell(row->source->cell(column->position));
            const Result<void> verdict = column->field->holdsFormula()
                                             ? take(setTyped(std::move(project()), path, cell, sheet_.mark))
                                             : judgeSteps(path);
            if (!verdict) {
                return failureOf(*row->source, column->heading,
                                 fmt::format("{} cannot be read: {}", quote(cell), verdict.error().message));
            }
        }
        return {};
    }

    /// In a sheet with the column for it, and a table in which most have one.
    void warnIfWithoutTemplate(const Row& row) {
        const RecordView record = *RecordView::find(project(), row.key);
        if (usualTemplate_ && hasInheritsColumn() && record.id(fields::inherits).empty() &&
            !record.flag(fields::isTemplate)) {
            warnOf(result_, *row.source,
                   fmt::format("row {} inherits nothing; put {} under inherits if it is one like the others",
                               row.source->number, usualTemplate_->text()));
        }
    }

    Imported finish() {
        warnOfOverrides();
        for (const Row& row : rows_) {
            if (row.isNew) {
                warnIfWithoutTemplate(row);
                result_.added.push_back(row.key.id);
            } else if (before_.table(table_).find(row.key.id)->fields !=
                       project().table(table_).find(row.key.id)->fields) {
                result_.updated.push_back(row.key.id);
            }
        }
        result_.summary =
            fmt::format("{}: {} new, {} changed, {} the same.", infoOf(table_).label, result_.added.size(),
                        result_.updated.size(), rows_.size() - result_.added.size() - result_.updated.size());
        return std::move(result_);
    }

    const Project& before_;
    TableKind table_;
    std::optional<Id> usualTemplate_ = usualTemplate(before_, table_);
    Imported result_;
    Sheet sheet_;
    std::vector<Row> rows_;
    std::vector<Pending> pending_;
};

} // namespace

Result<Imported> importTable(const Project& project, const TableDraft& draft, const ImportChoices& choices) {
    if (infoOf(choices.table).filePerRecord) {
        return failure("{} are not rows of a table; choose another table", infoOf(choices.table).key);
    }
    return TableImport(project, choices.table).run(draft, choices);
}

} // namespace emberforge
