#include "core/exchange/sheet.h"

#include "core/exchange/spreadsheet_text.h"
#include "core/exchange/table_import.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {

class SheetReader {
public:
    SheetReader(Imported& imported, const TableDraft& draft, const ImportChoices& choices)
        : result_(imported), draft_(draft), choices_(choices) {
        const std::size_t headingRow = headingRowOf(imported.project, draft, choices.table);
        sheet_.headings = &draft.rows[headingRow];
        sheet_.body = std::span(draft.rows).subspan(headingRow + 1);
    }

    Result<Sheet> read() {
        return readColumns().and_then([&] { return settleDecimalMark(); }).map([&] { return std::move(sheet_); });
    }

private:
    Result<void> readColumns() {
        std::vector<Mapping> mappings = mapColumns(result_.project, draft_, choices_);
        if (Result<void> added = addNewColumns(result_, draft_, choices_.table, mappings); !added) {
            return added;
        }
        for (std::size_t position = 0; position < mappings.size(); ++position) {
            const auto& [source, count, reading] = mappings[position];
            if (reading.kind == Reading::Kind::Skip) {
                if (Result<void> skipped = skipColumn(position, mappings[position]); !skipped) {
                    return skipped;
                }
                continue;
            }
            if (const auto first = std::ranges::find(mappings, reading, &Mapping::reading);
                &*first != &mappings[position]) {
                return failureOf(*sheet_.headings, "",
                                 fmt::format("{} and {} both mean {}; keep one of them", quote(first->source),
                                             quote(source), reading.target.text()));
            }
            const Field* field = findField(result_.project.schema().fields(choices_.table), reading.target.text());
            if (reading.target.text() == idColumn) {
                sheet_.ids = position;
            } else if (field == nullptr) {
                return failureOf(*sheet_.headings, source,
                                 noSuchField(result_.project.schema().fields(choices_.table), reading.target.text())
                                     .value()
                                     .message);
            } else {
                sheet_.names = field == &fields::name ? position : sheet_.names;
                sheet_.columns.push_back(
                    {position, source, field, field->kind == FieldKind::Chance && holdsPercentages(position)});
            }
        }
        return sheet_.ids || sheet_.names
                   ? Result<void>()
                   : failureOf(*sheet_.headings, "",
                               "no column is headed Name or Id; give that heading to the one with the names");
    }

    Result<void> skipColumn(std::size_t position, const Mapping& mapping) {
        if (mapping.count == 0 || choices_.readings.contains(mapping.source)) {
            return {};
        }
        if (position >= sheet_.headings->cells.size()) {
            const DraftRow& row =
                *std::ranges::find_if(sheet_.body, [&](const DraftRow& each) { return !each.cell(position).empty(); });
            return failureOf(row, "",
                             fmt::format("{} stands past the last heading; put quotes around a cell that holds "
                                         "the delimiter, or give that column a heading",
                                         quote(row.cell(position))));
        }
        warnOf(result_, *sheet_.headings,
               fmt::format("{} is no field of {}, and is left out", quote(mapping.source), infoOf(choices_.table).key));
        return {};
    }

    bool holdsPercentages(std::size_t position) const {
        return sheet_.headings->cell(position).find('%') != std::string_view::npos &&
               std::ranges::any_of(sheet_.body, [&](const DraftRow& row) {
                   const std::string number = bareNumber(row.cell(position)).value_or("");
                   return !number.ends_with('%') && toInteger(number.substr(0, number.find_first_of(".,"))) > 1;
               });
    }

    /// 1,200 is read as the file's other numbers are written.
    Result<void> settleDecimalMark() {
        std::map<MarkShown, std::pair<const DraftRow*, const SheetColumn*>> first;
        for (const SheetColumn& column : sheet_.columns | std::views::filter(&SheetColumn::holdsNumbers)) {
            for (const DraftRow& row : sheet_.body) {
                if (const std::string_view cell = row.cell(column.position);
                    cell.find_first_of(".,") != std::string_view::npos) {
                    first.try_emplace(markShownBy(bareNumber(cell, column.field->unit).value_or("")), &row, &column);
                }
            }
        }
        const bool shown = first.contains(MarkShown::Point) != first.contains(MarkShown::Comma);
        sheet_.mark = choices_.decimalMark.value_or(shown && first.contains(MarkShown::Comma) ? DecimalMark::Comma
                                                                                              : DecimalMark::Point);
        if (choices_.decimalMark || shown || !first.contains(MarkShown::Ambiguous) || draft_.delimiter == ',') {
            return {};
        }
        const auto [row, column] = first.at(MarkShown::Ambiguous);
        Problem doubt = failureOf(*row, column->heading, quote(row->cell(column->position))).value();
        if (draft_.delimiter == ';') {
            doubt.message += " could have a decimal mark or a thousands separator; choose the file's decimal mark";
            doubt.missing = decimalChoice;
            return Failure(doubt);
        }
        warnOf(result_, *row,
               doubt.message + " is read with a point as the decimal mark, and a comma between thousands");
        return {};
    }

    Imported& result_;
    const TableDraft& draft_;
    const ImportChoices& choices_;
    Sheet sheet_;
};

} // namespace

Result<Sheet> readSheet(Imported& imported, const TableDraft& draft, const ImportChoices& choices) {
    return SheetReader(imported, draft, choices).read();
}

Failure failureOf(const DraftRow& row, std::string_view heading, std::string_view message) {
    return failureIn({.line = row.line},
                     fmt::format("row {}{}{}: {}", row.number, heading.empty() ? "" : ", ", heading, message));
}

void warnOf(Imported& imported, const DraftRow& row, std::string message) {
    imported.warnings.push_back(warningIn({.line = row.line}, std::move(message)));
}

} // namespace emberforge
