// Which row of a spreadsheet has the headings, and which field each of them means.
#include "core/edit/columns.h"
#include "core/exchange/matching.h"
#include "core/exchange/spreadsheet_text.h"
#include "core/exchange/table_import.h"
#include "core/model/project_fields.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {

struct Heading {
    std::string_view name;
    /// What stands in brackets after the name.
    std::string_view unit;

    explicit Heading(std::string_view cell) : name(trimmedCell(cell)) {
        const std::size_t open = name.find_last_of("([");
        if (open != std::string_view::npos && open > 0 && (name.ends_with(')') || name.ends_with(']'))) {
            unit = trimmedCell(name.substr(open + 1, name.size() - open - 2));
            name = trimmedCell(name.substr(0, open));
        }
    }
};

/// A field's key, idColumn, or nothing.
std::string_view keyMeantBy(const Project& project, TableKind table, std::string_view cell) {
    const FieldList fields = project.schema().fields(table);
    if (const Field* exact = findField(fields, trimmedCell(cell))) {
        return exact->key;
    }
    for (const std::string& wanted : {looseKey(trimmedCell(cell)), looseKey(Heading(cell).name)}) {
        for (const auto spelling : {&Field::key, &Field::label}) {
            const auto found =
                std::ranges::find_if(fields, [&](const Field* field) { return looseKey(field->*spelling) == wanted; });
            if (found != fields.end() && !wanted.empty()) {
                return (*found)->key;
            }
        }
        if (wanted == idColumn) {
            return idColumn;
        }
    }
    return {};
}

bool canHaveColumns(TableKind table) {
    return choiceIndex(fields::column::table, infoOf(table).key).has_value();
}

std::string_view kindOf(std::span<const DraftRow> rows, std::size_t column) {
    bool numbers = true;
    bool chances = true;
    bool flags = true;
    bool any = false;
    for (const DraftRow& row : rows) {
        const std::optional<std::string> number = bareNumber(row.cell(column));
        if (!row.cell(column).empty() && number != noneText) {
            any = true;
            numbers = numbers && number;
            const std::optional<int> whole =
                number ? toInteger(number->substr(0, number->find_first_of(".,%"))) : std::nullopt;
            chances = chances && number && number->ends_with('%') && whole >= 0 && (whole < 100 || number == "100%");
            flags = flags && !number && flagFromText(row.cell(column));
        }
    }
    return !any ? "text" : chances ? "chance" : numbers ? "number" : flags ? "flag" : "text";
}

/// Under the first key that the project accepts: a heading such as "Max" may be a word that formulas have.
Result<std::string> addColumnFor(Project& project, TableKind table, const Heading& heading, std::string_view kind) {
    const Id base = Id::fromName(Id::fromName(heading.name).empty() ? "column" : heading.name);
    Result<Project> added = failure("it cannot become a column");
    for (std::size_t number = 1; number <= TableDraft::maxColumns; ++number) {
        const Id key = number == 1 ? base : Id(fmt::format("{}_{}", base.text(), number));
        Value column;
        const auto set = [&](const Field& field, std::string_view text, std::string_view usual) {
            if (text != usual) {
                column.set(field.key, Value(std::string(text)));
            }
        };
        set(fields::column::key, key.text(), "");
        set(fields::column::table, infoOf(table).key, "");
        set(fields::column::name, heading.name, heading.name == key.text() ? key.text() : key.toName());
        set(fields::column::kind, kind, fields::column::kind.fallback);
        set(fields::column::unit, heading.unit, "");
        if ((added = addColumn(project, std::move(column)))) {
            project = std::move(*added);
            return key.text();
        }
    }
    return failure(added);
}

} // namespace

std::size_t headingRowOf(const Project& project, const TableDraft& draft, TableKind table) {
    constexpr std::size_t mostTitles = 30;
    std::vector<std::pair<std::ptrdiff_t, bool>> fits;
    for (const DraftRow& row : draft.rows | std::views::take(mostTitles)) {
        const auto known = std::ranges::count_if(
            row.cells, [&](const std::string& cell) { return !keyMeantBy(project, table, cell).empty(); });
        fits.emplace_back(known, row.cells.size() > 1);
    }
    return static_cast<std::size_t>(std::ranges::max_element(fits) - fits.begin());
}

std::vector<Mapping> mapColumns(const Project& project, const TableDraft& draft, const ImportChoices& choices) {
    const std::span rows = std::span(draft.rows).subspan(headingRowOf(project, draft, choices.table));
    const std::size_t width =
        std::ranges::max_element(rows, {}, [](const DraftRow& row) { return row.cells.size(); })->cells.size();
    std::vector<Mapping> columns;
    for (std::size_t column = 0; column < width; ++column) {
        const std::string_view heading = trimmedCell(rows.front().cell(column));
        Mapping& mapping =
            columns.emplace_back(heading.empty() ? fmt::format("column {}", column + 1) : std::string(heading));
        if (std::ranges::count(columns, mapping.source, &Mapping::source) > 1) {
            mapping.source += fmt::format(", column {}", column + 1);
        }
        mapping.count = static_cast<std::size_t>(
            std::ranges::count_if(rows.subspan(1), [&](const DraftRow& row) { return !row.cell(column).empty(); }));
        if (const std::string_view key = keyMeantBy(project, choices.table, heading); !key.empty()) {
            mapping.reading = {Reading::Kind::Existing, Path(key)};
        } else if (!heading.empty() && canHaveColumns(choices.table)) {
            mapping.reading = {Reading::Kind::New};
        }
    }
    // A list of weapons often heads its names "Weapon".
    const Reading name{Reading::Kind::Existing, Path(fields::name.key)};
    for (Mapping& mapping : columns) {
        const std::string heading = looseKey(Heading(mapping.source).name);
        const std::string singular = looseKey(infoOf(choices.table).singular);
        if ((heading == singular || heading == singular + "name" || heading == looseKey(infoOf(choices.table).key)) &&
            std::ranges::count(columns, name, &Mapping::reading) == 0) {
            mapping.reading = name;
        }
    }
    for (Mapping& mapping : columns) {
        if (const auto chosen = choices.readings.find(mapping.source); chosen != choices.readings.end()) {
            mapping.reading = chosen->second;
        }
    }
    return columns;
}

Result<void> addNewColumns(Imported& imported, const TableDraft& draft, TableKind table,
                           std::vector<Mapping>& columns) {
    const std::span rows = std::span(draft.rows).subspan(headingRowOf(imported.project, draft, table));
    const Place place{.line = rows.front().line};
    for (std::size_t column = 0; column < columns.size(); ++column) {
        Mapping& mapping = columns[column];
        if (mapping.reading.kind != Reading::Kind::New) {
            continue;
        }
        const Heading heading(mapping.source);
        const std::string advice =
            nearestField(imported.project.schema().fields(table), Id::fromName(heading.name).text()).advice();
        const Result<std::string> key =
            canHaveColumns(table) ? addColumnFor(imported.project, table, heading, kindOf(rows.subspan(1), column))
                                  : failure("{} have no columns of the project's own", infoOf(table).key);
        if (!key) {
            return failureIn(place, fmt::format("{}: {}", quote(mapping.source), key.error().message));
        }
        mapping.reading = {Reading::Kind::Existing, Path(*key)};
        imported.warnings.push_back(warningIn(place, fmt::format("{} is no field of {}, so it becomes a new column{}",
                                                                 quote(mapping.source), infoOf(table).key, advice)));
    }
    return {};
}

} // namespace emberforge
