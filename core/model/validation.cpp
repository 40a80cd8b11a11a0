#include "core/model/validation.h"

#include "core/base/text.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {

using Verdict = Result<void>;

Verdict judgeRange(const Field& field, Number value, std::string_view text) {
    if (field.kind == FieldKind::Chance && (value < 0 || value > 1)) {
        const bool meantPercent = value > 1 && value <= 100 && Number::fromDecimal(trimmed(text));
        return failure("{} is out of range; {}", value.toPercentText(),
                       meantPercent ? fmt::format("for a percentage write {}%", value.toText())
                                    : "a chance is from 0% to 100%");
    }
    if ((field.least && value < *field.least) || (field.most && value > *field.most)) {
        return failure("{} is out of range; use {} to {}", value.toText(), field.least.value_or(0),
                       field.most.value_or(0));
    }
    return {};
}

Verdict judgeFormula(Formulas& formulas, const Owner& owner, const Field& field) {
    const Result<std::optional<Expression>> bound = formulas.field(owner, field);
    if (!bound) {
        return failure(bound);
    }
    if (*bound && (*bound)->isConstant()) {
        return judgeRange(field, (*bound)->constant(), owner.view.text(field));
    }
    return !*bound || field.live ? Verdict()
                                 : failure("this must be known before a fight, so it cannot use dice or the fighters");
}

Verdict judgeChoice(const Field& field, std::string_view text) {
    if (choiceIndex(field, text)) {
        return {};
    }
    const std::vector<std::string_view> choices = split(field.choices, '|');
    return failure("'{}' is not a choice here; use {}", text, listed({choices.begin(), choices.end()}, "or"));
}

Verdict judgeIds(const Project& project, const Owner& owner, const Field& field, const std::vector<Id>& ids) {
    const bool refers = field.kind == FieldKind::Reference || field.kind == FieldKind::References;
    for (const Id& id : ids) {
        if (refers && project.table(owner.tableOf(field)).find(id) == nullptr) {
            return noSuchRecord(project, {owner.tableOf(field), id});
        }
        if (!refers && !id.isWellFormed()) {
            return failure("'{}' must be a lower_snake_case word", id.text());
        }
    }
    if (&field == &fields::inherits && owner.view.inheritsWithoutEnd()) {
        return failure("it is based on itself, or on more than {} records in a row", RecordView::maxAncestors);
    }
    return {};
}

Verdict judgePicture(const Project& project, std::string_view text) {
    const std::optional<Picture> picture = Picture::fromText(text);
    if (!picture) {
        return failure("'{}' is no picture; write a sprite's name, art/FILE or art/FILE#X,Y,WIDTH,HEIGHT", text);
    }
    if (picture->isAsset && !project.assets().contains(picture->source)) {
        return failure("the project has no file {}; add it, or choose another picture", picture->source);
    }
    return {};
}

Verdict judgeShape(const Field& field, const Value& value) {
    switch (field.kind) {
    case FieldKind::Cell:
        return value.cell() || (value.isText() && meansNone(value.text()) && !field.required)
                   ? Verdict()
                   : failure("write a cell as two whole numbers, as in [3, 4]");
    case FieldKind::Rows:
        return value.grid().bounds().empty() ? failure("write the rows as lines of glyphs under 'rows: |'") : Verdict();
    case FieldKind::Steps:
        return value.isList() || (value.isText() && meansNone(value.text()))
                   ? Verdict()
                   : failure("write a list, with - before each entry");
    case FieldKind::Words:
    case FieldKind::References:
        return value.isMembers() ? failure("write a list, as in [one, two]") : Verdict();
    default:
        return value.isText() ? Verdict()
                              : failure("write one value here, not a list; quote text that starts with [ or {{");
    }
}

} // namespace

std::optional<Picture> Picture::fromText(std::string_view text) {
    if (!text.starts_with(folder)) {
        return text.empty() || Id(text).isWellFormed() ? std::optional(Picture{text, false, {}}) : std::nullopt;
    }
    const std::size_t mark = text.rfind('#');
    std::vector<int> numbers;
    for (const std::string_view part : split(mark == std::string_view::npos ? "" : text.substr(mark + 1), ',')) {
        numbers.push_back(toInteger(part).value_or(-1));
    }
    if (numbers.size() != 4 || std::ranges::any_of(numbers, [](int n) { return n < 0 || n > 1'000'000; })) {
        return Picture{text, true, {}};
    }
    return Picture{text.substr(0, mark), true, CellRect{numbers[0], numbers[1], numbers[2], numbers[3]}};
}

Result<void> validate(Formulas& formulas, const Owner& owner, const Field& field) {
    const Value* value = owner.view.written(field);
    if (value == nullptr) {
        if (field.kind == FieldKind::Glyph && field.required) {
            return failure("it needs a glyph; put one such as # in quotes");
        }
        if (field.required && field.fallback.empty()) {
            return failure("it needs a value for '{}'", field.key);
        }
        return field.column && field.holdsFormula() ? judgeFormula(formulas, owner, field) : Verdict();
    }
    if (Verdict shape = judgeShape(field, *value); !shape) {
        return shape;
    }
    const std::string& text = value->text();
    switch (field.kind) {
    case FieldKind::Number:
    case FieldKind::Chance:
    case FieldKind::Condition:
        return judgeFormula(formulas, owner, field);
    case FieldKind::Flag:
        return flagFromText(text) ? Verdict() : failure("'{}' is neither true nor false", text);
    case FieldKind::Choice:
        return judgeChoice(field, text);
    case FieldKind::Counter: {
        const Result<Variable> counter = formulas.counter(text);
        return counter || (meansNone(text) && !field.required) ? Verdict() : failure(counter);
    }
    case FieldKind::Word:
    case FieldKind::Reference:
        return meansNone(text) && !field.required ? Verdict()
                                                  : judgeIds(formulas.project(), owner, field, {Id(trimmed(text))});
    case FieldKind::Words:
    case FieldKind::References:
        return judgeIds(formulas.project(), owner, field, idsIn(*value));
    case FieldKind::Glyph:
        return glyphFromText(text) ? Verdict()
                                   : failure("'{}' is no glyph; use one character that is not a space", text);
    case FieldKind::Picture:
        return judgePicture(formulas.project(), text);
    default:
        return {};
    }
}

} // namespace emberforge
