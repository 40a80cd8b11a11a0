// A table as Markdown, for a wiki or a design document.
#include "core/exchange/format_list.h"
#include "core/exchange/source_file.h"
#include "core/model/description.h"
#include "core/model/formulas.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {

/// Nothing in it is markup, a tag, or the end of its cell.
std::string literal(std::string_view text) {
    std::string cell;
    for (const char character : withPlainLineEnds(std::string(trimmed(text)))) {
        if (character == '\n') {
            cell += "<br>";
        } else if (character == '<' || character == '>' || character == '&') {
            cell += character == '<' ? "&lt;" : character == '>' ? "&gt;" : "&amp;";
        } else {
            cell.append(std::string_view("\\`*_[]|~$").find(character) != std::string_view::npos ? "\\" : "")
                .push_back(character);
        }
    }
    return cell;
}

std::string shown(Formulas& formulas, const RecordView& record, const Field& field) {
    if (&field == &fields::name) {
        return record.name();
    }
    if (field.kind != FieldKind::Number && field.kind != FieldKind::Chance) {
        const bool isBlank = record.written(field) == nullptr && field.fallback.empty();
        return isBlank ? "" : describeValue(formulas.project(), record, field);
    }
    const std::optional<Number> number = formulas.number(record, field);
    return !number                           ? std::string(record.text(field))
           : field.kind == FieldKind::Chance ? number->toPercentText()
                                             : number->toText();
}

} // namespace

std::string writeMarkdown(const Project& project, TableKind table) {
    std::vector<RecordView> records;
    for (const Record& record : project.table(table).records()) {
        if (const RecordView view(project, table, record); !view.flag(fields::isTemplate)) {
            records.push_back(view);
        }
    }
    std::vector<const Field*> columns;
    std::ranges::copy_if(project.schema().fields(table), std::back_inserter(columns), [&](const Field* field) {
        const auto sets = [&](const RecordView& record) { return record.written(*field) != nullptr; };
        return field == &fields::name ||
               (field != &fields::sprite && field != &fields::inherits && std::ranges::any_of(records, sets));
    });
    std::string text;
    const auto addRow = [&](const auto& cellOf) {
        for (const Field* field : columns) {
            text.append("| ").append(cellOf(*field)).push_back(' ');
        }
        text += "|\n";
    };
    addRow([](const Field& field) {
        return literal(field.unit.empty() ? std::string(field.label) : fmt::format("{} ({})", field.label, field.unit));
    });
    addRow([](const Field& field) {
        return field.kind == FieldKind::Number || field.kind == FieldKind::Chance ? "---:" : "---";
    });
    Formulas formulas(project);
    for (const RecordView& record : records) {
        addRow([&](const Field& field) { return literal(shown(formulas, record, field)); });
    }
    return text;
}

} // namespace emberforge
