#include "core/exchange/spreadsheet_text.h"

#include "core/base/number.h"
#include "core/model/record_fields.h"
#include "core/storage/yaml_file.h"
#include "core/storage/yaml_writer.h"

namespace emberforge {

namespace {

constexpr std::array<std::string_view, 7> spaces{" ", "\t", "\n", "\u00A0", "\u202F", "\u2009", "\u200B"};
constexpr std::array<std::string_view, 9> currencies{"$", "€", "£", "¥", "￥", "₹", "₩", "₽", "zł"};
constexpr std::string_view digitsAndMarks = "0123456789.,";

bool takePrefix(std::string_view& text, std::span<const std::string_view> prefixes) {
    const auto found = std::ranges::find_if(prefixes, [&](std::string_view each) { return text.starts_with(each); });
    text.remove_prefix(found != prefixes.end() ? found->size() : 0);
    return found != prefixes.end();
}

bool takeSuffix(std::string_view& text, std::span<const std::string_view> suffixes) {
    const auto found = std::ranges::find_if(suffixes, [&](std::string_view each) { return text.ends_with(each); });
    text.remove_suffix(found != suffixes.end() ? found->size() : 0);
    return found != suffixes.end();
}

/// Also with apostrophes before it, so that one which belongs to the text can be told from one that guards it.
bool looksLikeFormula(std::string_view cell) {
    const std::size_t start = cell.find_first_not_of("' \t\r\n");
    const bool isNegativeNumber =
        cell.size() > 1 && cell[0] == '-' && cell.find_first_not_of("0123456789.,%", 1) == std::string_view::npos;
    return start != std::string_view::npos && std::string_view("=+-@").find(cell[start]) != std::string_view::npos &&
           !isNegativeNumber;
}

/// Digits with their marks, less the spaces or apostrophes that group them in threes.
std::optional<std::string> ungrouped(std::string_view text) {
    constexpr std::array<std::string_view, 2> apostrophes{"'", "’"};
    std::string digits;
    while (!text.empty()) {
        if (digitsAndMarks.find(text.front()) != std::string_view::npos) {
            digits += text.front();
            text.remove_prefix(1);
        } else if (digits.empty() || !(takePrefix(text, spaces) || takePrefix(text, apostrophes)) ||
                   std::min(text.find_first_not_of("0123456789"), text.size()) != 3) {
            return std::nullopt;
        }
    }
    return std::ranges::any_of(digits, isDigit) ? std::optional(digits) : std::nullopt;
}

/// 1.2E+03, as a spreadsheet writes what does not fit its column.
std::optional<std::string> fromScientific(std::string_view text) {
    const std::size_t mark = text.find_first_of("eE");
    if (mark == std::string_view::npos) {
        return std::nullopt;
    }
    std::string mantissa(text.substr(0, mark));
    std::ranges::replace(mantissa, ',', '.');
    const std::optional<Number> digits = Number::fromDecimal(mantissa);
    const std::optional<Number> exponent = Number::fromDecimal(text.substr(mark + 1));
    const Number value = digits && exponent ? *digits * Number(10).power(*exponent) : Number::faulty({});
    if (value.isFault()) {
        return std::nullopt;
    }
    // A trailing zero keeps 1.125 from being read as a thousand and more.
    return value.toText(12) + (markShownBy(value.toText(12)) == MarkShown::Ambiguous ? "0" : "");
}

} // namespace

std::string guarded(std::string_view cell) {
    return std::string(looksLikeFormula(cell) ? "'" : "").append(cell);
}

std::string_view unguarded(std::string_view cell) {
    return cell.starts_with('\'') && looksLikeFormula(cell.substr(1)) ? cell.substr(1) : cell;
}

std::string_view trimmedCell(std::string_view cell) {
    const auto mayBeSpace = [](char byte) { return static_cast<signed char>(byte) <= ' '; };
    while (!cell.empty() && ((mayBeSpace(cell.front()) && takePrefix(cell, spaces)) ||
                             (mayBeSpace(cell.back()) && takeSuffix(cell, spaces)))) {
    }
    return cell;
}

std::string cellTextOf(const RecordView& record, const Field& field) {
    if (&field == &fields::name) {
        return record.name();
    }
    std::string text = field.kind != FieldKind::Steps ? typedText(record, field)
                       : record.steps(field).empty()  ? ""
                                                      : YamlWriter::flow(record.value(field));
    // A blank cell clears a field, so one that is set to nothing has to say so.
    const bool holdsRecords =
        field.kind == FieldKind::Reference || field.kind == FieldKind::References || field.kind == FieldKind::Steps;
    return text.empty() && holdsRecords && record.origin(field) == Origin::Own ? std::string(noneText) : text;
}

Result<Value> stepsIn(std::string_view cell) {
    if (meansNone(cell)) {
        return Value(Value::List{});
    }
    const Result<YamlFile> yaml = YamlFile::read(std::make_shared<const std::string>(fmt::format("steps: {}", cell)));
    const Value* steps = yaml ? yaml->root().value.find("steps") : nullptr;
    return steps != nullptr && steps->isList() ? Result<Value>(*steps)
                                               : failure("write a list as an export has it, as in [{{heal: 10}}]");
}

std::optional<std::string> bareNumber(std::string_view cell, std::string_view unit) {
    constexpr std::array<std::string_view, 7> nothings{"-", "–", "—", "NA", "#N/A", "n.a.", "None"};
    constexpr std::array<std::string_view, 2> minuses{"-", "−"};
    std::string_view text = trimmedCell(cell);
    if (text.empty()) {
        return std::nullopt;
    }
    if (!isDigit(text.front()) &&
        (meansNone(text) || std::ranges::any_of(nothings, [&](auto each) { return equalsIgnoringCase(each, text); }))) {
        return std::string(noneText);
    }
    bool negative = text.starts_with('(') && text.ends_with(')');
    text = negative ? text.substr(1, text.size() - 2) : text;
    negative = takePrefix(text, minuses) || negative;
    takePrefix(text, std::to_array<std::string_view>({"+"}));
    const bool percent = takeSuffix(text, std::to_array<std::string_view>({"%"}));
    if (takePrefix(text, currencies) || takeSuffix(text, currencies) || takeSuffix(text, std::array{unit})) {
        negative = takePrefix(text, minuses) || negative;
    }
    text = trimmedCell(text);
    std::optional<std::string> digits = ungrouped(text);
    digits = digits ? digits : fromScientific(text);
    return digits ? std::optional((negative ? "-" : "") + *digits + (percent ? "%" : "")) : std::nullopt;
}

MarkShown markShownBy(std::string_view number) {
    number = number.substr(number.starts_with('-') ? 1 : 0);
    number = number.substr(0, number.find('%'));
    const std::size_t first = number.find_first_of(".,");
    const std::size_t last = number.find_last_of(".,");
    if (first == std::string_view::npos) {
        return MarkShown::Nothing;
    }
    if (first == last && number.size() - last == 4 && first >= 1 && first <= 3 && number[0] != '0') {
        return MarkShown::Ambiguous;
    }
    // A mark that comes twice groups thousands.
    const bool groups = first != last && number[first] == number[last];
    return (number[last] == '.') != groups ? MarkShown::Point : MarkShown::Comma;
}

} // namespace emberforge
