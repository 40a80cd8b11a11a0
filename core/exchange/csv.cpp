// Tables as spreadsheets save them: with commas, semicolons or tabs between the cells.
#include "core/base/encoding.h"
#include "core/exchange/format_list.h"
#include "core/exchange/import.h"
#include "core/exchange/spreadsheet_text.h"

#include <csv.h>

#include <utility>

namespace emberforge {

namespace {

constexpr std::string_view delimiters = ",;\t";
/// A table's records, and some rows of titles.
constexpr std::size_t maxRows = Table::maxRecords + 100;

/// Gathers what libcsv finds.
class Rows {
public:
    /// Stops at the first row that is past a limit.
    Rows(std::string_view text, char delimiter, int firstLine) : line_(firstLine) {
        csv_parser parser{};
        csv_init(&parser, CSV_REPALL_NL);
        csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
        csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
        constexpr std::size_t piece = 1U << 16U;
        csv_set_blk_size(&parser, std::max(piece, text.size() / 16));
        for (std::size_t start = 0; start < text.size() && !problem; start += piece) {
            const std::string_view part = text.substr(start, piece);
            csv_parse(&parser, part.data(), part.size(), onCell, onRowEnd, this);
        }
        // Strict only now: a quote inside a cell is a quote, but one that never closes has swallowed rows.
        csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
        if (csv_fini(&parser, onCell, onRowEnd, this) != 0) {
            stop("a quote opens a cell that never ends; close it, or take it out");
        }
        csv_free(&parser);
    }

    std::vector<DraftRow> filled;
    /// For each row that is not blank, how many cells it has with the blank ones.
    std::vector<std::size_t> widths;
    std::optional<Problem> problem;

private:
    void stop(std::string_view message) {
        if (!problem) {
            problem = {.message = fmt::format("row {}: {}", number_, message), .place = {.line = line_}};
        }
    }

    static void onCell(void* bytes, std::size_t size, void* rows) {
        Rows& self = *static_cast<Rows*>(rows);
        const std::string_view cell(static_cast<const char*>(bytes), size);
        self.breaks_ += static_cast<int>(std::ranges::count(cell, '\n'));
        if (++self.width_ > TableDraft::maxColumns && !trimmedCell(cell).empty()) {
            self.stop(fmt::format("a table has at most {} columns", TableDraft::maxColumns));
        } else if (!trimmedCell(cell).empty()) {
            self.cells_.resize(self.width_);
            self.cells_.back() = unguarded(cell);
        }
    }

    static void onRowEnd(int /*terminator*/, void* rows) {
        Rows& self = *static_cast<Rows*>(rows);
        if (self.filled.size() == maxRows) {
            self.stop(fmt::format("a table has at most {} records", Table::maxRecords));
        } else if (!self.cells_.empty()) {
            self.widths.push_back(self.width_);
            self.filled.push_back(
                {self.number_,
                 self.line_,
                 {std::make_move_iterator(self.cells_.begin()), std::make_move_iterator(self.cells_.end())}});
        }
        self.cells_.clear();
        ++self.number_;
        self.line_ += 1 + std::exchange(self.breaks_, 0);
        self.width_ = 0;
    }

    std::vector<std::string> cells_;
    std::size_t width_ = 0;
    int number_ = 1;
    int line_;
    int breaks_ = 0;
};

/// The one that splits most of the first rows into several cells, and then into the most.
char delimiterOf(std::string_view text) {
    constexpr std::size_t sample = 16'384;
    const auto fit = [&](char delimiter) {
        const Rows rows(text.substr(0, sample), delimiter, 1);
        const auto isSplit = [](std::size_t width) { return width > 1; };
        std::size_t agreeing = 0;
        for (const std::size_t width : rows.widths | std::views::take(20) | std::views::filter(isSplit)) {
            agreeing = std::max(agreeing, width * static_cast<std::size_t>(std::ranges::count(rows.widths, width)));
        }
        return std::pair(std::ranges::count_if(rows.widths, isSplit), agreeing);
    };
    return *std::ranges::max_element(delimiters, {}, fit);
}

void append(std::string& text, std::string_view value, char delimiter) {
    const std::string cell = guarded(value);
    // Every delimiter is quoted, since a spreadsheet splits at the one that its locale has.
    if (cell.find_first_of(",;\t\"\r\n") == std::string::npos && trimmed(cell).size() == cell.size()) {
        text += cell;
    } else {
        const std::size_t start = text.size();
        text.resize(start + csv_write(nullptr, 0, cell.data(), cell.size()));
        csv_write(&text[start], text.size() - start, cell.data(), cell.size());
    }
    text += delimiter;
}

std::string written(const Project& project, TableKind table, char delimiter) {
    std::string text;
    const auto addRow = [&](std::string_view id, const auto& textOf) {
        append(text, id, delimiter);
        for (const Field* field : project.schema().fields(table)) {
            append(text, textOf(*field), delimiter);
        }
        text.replace(text.size() - 1, 1, "\r\n");
    };
    addRow(idColumn, [](const Field& field) { return field.key; });
    for (const Record& record : project.table(table).records()) {
        const RecordView view(project, table, record);
        addRow(record.id.text(), [&](const Field& field) { return cellTextOf(view, field); });
    }
    // Without the mark, Excel takes UTF-8 for the local code page.
    return isAscii(text) ? text : std::string(utf8Mark) + text;
}

} // namespace

Result<TableDraft> readCsv(const SourceFile& source) {
    // Excel's way of stating the delimiter.
    constexpr std::string_view statement = "sep=?\n";
    std::string_view text = source.text();
    const bool stated = text.starts_with("sep=") && text.find('\n') == statement.size() - 1;
    const char delimiter = stated ? text[statement.find('?')] : delimiterOf(text);
    text.remove_prefix(stated ? statement.size() : 0);
    Rows rows(text, delimiter, stated ? 2 : 1);
    if (rows.problem) {
        return failureIn(source.place(rows.problem->place.line), rows.problem->message);
    }
    if (rows.filled.empty()) {
        return failureIn(source.place(), "it holds no rows");
    }
    return TableDraft{delimiter, std::move(rows.filled)};
}

std::string writeCsv(const Project& project, TableKind table) {
    return written(project, table, ',');
}

std::string writeTsv(const Project& project, TableKind table) {
    return written(project, table, '\t');
}

} // namespace emberforge
