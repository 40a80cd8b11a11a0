#include "core/edit/typed.h"

#include "core/base/text.h"
#include "core/edit/columns.h"
#include "core/edit/entities.h"
#include "core/edit/paint.h"
#include "core/edit/values.h"
#include "core/model/project_fields.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"
#include "core/model/validation.h"

#include <fmt/format.h>

namespace emberforge {

namespace {

/// Whether the digits are grouped in threes by `separator`, as in 1,200,000.
bool isGrouped(std::string_view digits, char separator) {
    const std::vector<std::string_view> groups = split(digits.substr(digits.starts_with('-') ? 1 : 0), separator);
    return groups.size() > 1 && !groups[0].empty() && groups[0].size() <= 3 && !groups[0].starts_with('0') &&
           std::all_of(groups.begin() + 1, groups.end(), [](std::string_view group) { return group.size() == 3; });
}

/// A plain number or percentage in the files' spelling. Anything else comes back as it is.
std::string plainNumber(std::string_view typed, DecimalMark mark) {
    const bool percent = typed.ends_with('%');
    std::string digits(trimmed(typed.substr(0, typed.size() - (percent ? 1 : 0))));
    if (digits.find_first_not_of("0123456789.,-+") != std::string::npos) {
        return std::string(typed);
    }
    const auto [point, group] = mark == DecimalMark::Point ? std::pair('.', ',') : std::pair(',', '.');
    if (isGrouped(std::string_view(digits).substr(0, digits.find(point)), group)) {
        std::erase(digits, group);
    }
    std::ranges::replace(digits, ',', '.');
    const std::optional<Number> number = Number::fromDecimal(digits);
    return number && !number->isFault() ? number->toExactText() + (percent ? "%" : "") : std::string(typed);
}

/// Outside brackets a comma separates nothing, so between digits it is a decimal mark: tier * 1,5.
std::string withDecimalPoints(std::string formula) {
    int depth = 0;
    for (std::size_t i = 0; i + 1 < formula.size(); ++i) {
        depth += formula[i] == '(' ? 1 : formula[i] == ')' ? -1 : 0;
        if (depth == 0 && i > 0 && formula[i] == ',' && isDigit(formula[i - 1]) && isDigit(formula[i + 1])) {
            formula[i] = '.';
        }
    }
    return formula;
}

std::string formulaText(const Field& field, std::string_view typed, DecimalMark mark) {
    if (meansNone(typed)) {
        return std::string(noneText);
    }
    std::string text = plainNumber(trimmed(typed.substr(typed.starts_with('=') ? 1 : 0)), mark);
    if (mark == DecimalMark::Comma) {
        text = withDecimalPoints(std::move(text));
    }
    const std::optional<int> whole = field.kind == FieldKind::Chance ? toInteger(text) : std::nullopt;
    return whole && *whole > 1 ? text + "%" : text;
}

std::string idText(const Project& project, TableKind table, std::string_view typed) {
    if (project.table(table).find(Id(typed)) == nullptr) {
        for (const Record& record : project.table(table).records()) {
            if (equalsIgnoringCase(typed, record.id.text()) ||
                equalsIgnoringCase(typed, RecordView(project, table, record).name())) {
                return record.id.text();
            }
        }
    }
    return std::string(meansNone(typed) ? noneText : typed);
}

std::vector<Id> listItems(std::string_view typed) {
    const bool bracketed = typed.starts_with('[') && typed.ends_with(']');
    return idsIn(Value(std::string(bracketed ? typed.substr(1, typed.size() - 2) : typed)));
}

Result<Value> valueOf(const Project& project, const FieldAt& at, std::string_view typed, DecimalMark mark) {
    const Field& field = *at.field;
    const std::string_view text = trimmed(typed);
    switch (field.kind) {
    case FieldKind::Text:
        return Value(std::string(typed));
    case FieldKind::Number:
    case FieldKind::Chance:
    case FieldKind::Condition:
        return Value(formulaText(field, text, mark));
    case FieldKind::Flag:
        return Value(flagFromText(text) ? fmt::to_string(*flagFromText(text)) : std::string(text));
    case FieldKind::Choice: {
        const std::optional<std::size_t> index = choiceIndex(field, text);
        return Value(std::string(index ? split(field.choices, '|')[*index] : text));
    }
    case FieldKind::Reference:
        return Value(idText(project, at.owner.tableOf(field), text));
    case FieldKind::References:
    case FieldKind::Words:
    case FieldKind::Cell: {
        Value::List items;
        for (const Id& item : listItems(text)) {
            items.emplace_back(field.kind == FieldKind::References
                                   ? idText(project, at.owner.tableOf(field), item.text())
                                   : item.text());
        }
        return Value(std::move(items));
    }
    case FieldKind::Rows:
        return failure("rows cannot be typed; paint them");
    case FieldKind::Steps:
        return failure("this is a list; change a field of one of its entries, as in {}/0/FIELD", at.path().text());
    default:
        return Value(std::string(text));
    }
}

Result<Project> judged(Project project, const Path& path) {
    // A step stays of its kind, since setValue and clearValue keep required keys.
    const FieldAt at = *findFieldAt(project, path);
    Formulas formulas(project);
    if (const Result<void> verdict = validate(formulas, at.owner, *at.field); !verdict) {
        return failureAt(path, verdict);
    }
    return project;
}

/// A column's default is text to the field tables, but is typed and judged as a value of that column.
Result<Project> withColumnDefault(Project project, const Path& path, std::string_view typed, DecimalMark mark) {
    const Referent column = referentOfColumn(project, *path.indexAt(2));
    const Field* field = findField(project.schema().fields(column.table), column.id.text());
    if (field == nullptr || !field->column || !field->isNumeric() || trimmed(typed).empty()) {
        return setValue(std::move(project), path, Value(std::string(typed)));
    }
    const Value value(formulaText(*field, trimmed(typed), mark));
    const Record probe{Id("probe"), Value(Value::Members{{column.id.text(), value}})};
    Formulas formulas(project);
    if (const Result<void> verdict = validate(formulas, recordOwner(project, column.table, probe), *field); !verdict) {
        return failure(verdict);
    }
    return setValue(std::move(project), path, value);
}

Result<Project> written(Project project, const FieldAt& at, Value value, DecimalMark mark) {
    const Path path = at.path();
    if (at.field == &fields::column::fallback) {
        return withColumnDefault(std::move(project), path, value.text(), mark);
    }
    if (const std::optional<Cell> from = at.field == &fields::entity::at ? at.owner.view.cell(*at.field) : std::nullopt;
        from && value.cell() && entityIndexOf(path)) {
        return moveEntities(std::move(project), Id(path[1]), {*entityIndexOf(path)}, *value.cell() - *from);
    }
    if (at.field == &fields::terrain::glyph && glyphFromText(value.text())) {
        return changeTerrainGlyph(std::move(project), Id(path[1]), *glyphFromText(value.text()));
    }
    if (at.field == &fields::column::key) {
        return renameColumn(std::move(project), *path.indexAt(2), Id(value.text()));
    }
    return setValue(std::move(project), path, std::move(value));
}

} // namespace

Result<Project> setTyped(Project project, const Path& field, std::string_view typed, DecimalMark mark) {
    const Result<FieldAt> at = findFieldAt(project, field);
    if (!at) {
        return failureAt(field, at);
    }
    const FieldKind kind = at->field->kind;
    // Emptying a list or a reference is a value of its own: a skeleton with no weapon.
    const bool emptyIsAValue = kind == FieldKind::Reference || kind == FieldKind::References ||
                               kind == FieldKind::Words || kind == FieldKind::Text;
    if (trimmed(typed).empty() && at->field->required) {
        return Failure({.message = "this field cannot be empty", .path = field});
    }
    if (trimmed(typed).empty() && !emptyIsAValue) {
        return judged(clearValue(std::move(project), field), field);
    }
    Result<Value> value = valueOf(project, *at, typed, mark);
    if (!value) {
        return failureAt(field, value);
    }
    Result<Project> changed = written(std::move(project), *at, std::move(*value), mark);
    return changed ? judged(std::move(*changed), field) : failureAt(field, changed);
}

bool isAdjustment(const Field& field, std::string_view typed) {
    typed = trimmed(typed);
    const bool neverNegative = field.kind == FieldKind::Chance || (field.least && *field.least >= 0);
    return (field.kind == FieldKind::Number || field.kind == FieldKind::Chance) && typed.size() > 1 &&
           (std::string_view("+*/").find(typed[0]) != std::string_view::npos || typed.starts_with("-=") ||
            (typed[0] == '-' && (neverNegative || typed.ends_with('%'))));
}

Result<Project> adjustTyped(Project project, const Path& field, std::string_view typed, DecimalMark mark) {
    const Result<FieldAt> at = findFieldAt(project, field);
    if (!at) {
        return failureAt(field, at);
    }
    typed = trimmed(typed);
    const std::string_view rest = isAdjustment(*at->field, typed) ? trimmed(typed.substr(typed[1] == '=' ? 2 : 1)) : "";
    std::optional<Number> amount = parseLiteral(plainNumber(rest, mark));
    if (!amount) {
        return Failure({.message = "write a change as +10%, -5, *2 or /2", .path = field});
    }
    const std::string_view present = trimmed(at->owner.view.text(*at->field));
    if (meansNone(present)) {
        return project;
    }
    char sign = typed[0];
    if ((sign == '+' || sign == '-') && rest.ends_with('%')) {
        amount = sign == '+' ? 1 + *amount : 1 - *amount;
        sign = '*';
    } else if ((sign == '+' || sign == '-') && at->field->kind == FieldKind::Chance && *amount >= 1) {
        amount = *amount / 100;
    }
    const Number number = parseLiteral(present).value_or(Number::faulty(NumberFault::Overflow));
    const Number result = sign == '+'   ? number + *amount
                          : sign == '-' ? number - *amount
                          : sign == '*' ? number * *amount
                                        : number / *amount;
    // What cannot be worked out here is written as a formula, and judged as one.
    std::string text = result.isFault() ? fmt::format("({}) {} {}", present, sign, amount->toExactText())
                       : at->field->kind == FieldKind::Chance ? result.toPercentText()
                                                              : result.toText();
    return judged(setValue(std::move(project), field, Value(std::move(text))), field);
}

std::string typedText(const RecordView& view, const Field& field) {
    const Value value = view.value(field);
    if (!value.isList()) {
        return field.kind == FieldKind::Reference && meansNone(value.text()) ? "" : value.text();
    }
    return fmt::to_string(fmt::join(value.list() | std::views::transform(&Value::text), ", "));
}

} // namespace emberforge
