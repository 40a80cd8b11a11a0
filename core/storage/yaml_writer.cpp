#include "core/storage/yaml_writer.h"

#include "core/base/grid_text.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace emberforge {

namespace {

constexpr std::size_t step = 2;

bool isPlain(std::string_view text, bool inFlow) {
    if (text.empty() || text.back() == ' ') {
        return false;
    }
    const bool negative = text.size() > 1 && text[0] == '-' && text[1] != ' ' && text[1] != '-';
    const bool startsWell = isLetter(text[0]) || isDigit(text[0]) || text[0] == '(' || negative;
    const auto isHarmless = [&](char c) {
        return isLetter(c) || isDigit(c) || (c == ',' && !inFlow) ||
               std::string_view(" _.%+-*/^()<>='!;").find(c) != std::string_view::npos;
    };
    // Other readers take these for a flag, for null, or for an octal number.
    const bool misleads = (flagFromText(text) && text != "true" && text != "false" && !isDigit(text[0])) ||
                          equalsIgnoringCase(text, "null") || (text.size() > 1 && text[0] == '0' && isDigit(text[1]));
    return startsWell && !misleads && std::ranges::all_of(text, isHarmless);
}

bool isFlat(const Value& value) {
    return value.isText() ||
           (value.members().empty() && !value.isGrid() && std::ranges::all_of(value.list(), &Value::isText));
}

} // namespace

std::string YamlWriter::scalar(std::string_view text, bool inFlow) {
    // The escapes of fmt are YAML's too. The emitter of yaml-cpp would replace characters such as U+FFFF.
    return isPlain(text, inFlow) ? std::string(text) : fmt::format("{:?}", text);
}

std::string YamlWriter::flow(const Value& value) {
    if (value.isText()) {
        return scalar(value.text(), true);
    }
    std::string inside;
    const auto append = [&](const std::string& entry) { inside.append(inside.empty() ? "" : ", ").append(entry); };
    for (const Value& item : value.list()) {
        append(flow(item));
    }
    for (const Member& member : value.members()) {
        append(scalar(member.key, true) + ": " + flow(member.value));
    }
    for (int y = 0; y < value.grid().height(); ++y) {
        append(scalar(rowText(value.grid(), y), true));
    }
    return value.isMembers() ? "{" + inside + "}" : "[" + inside + "]";
}

std::string YamlWriter::afterKey(const Value& value, std::size_t indent) const {
    if (isFlat(value)) {
        return " " + (value.isText() ? scalar(value.text(), false) : flow(value));
    }
    const std::string deeper = newLine(indent + step);
    if (value.isMembers()) {
        return deeper + members(value, indent + step);
    }
    std::string text;
    for (const Value& item : value.list()) {
        text += deeper + "- " + afterDash(item, indent + step);
    }
    if (const Grid& grid = value.grid(); value.isGrid()) {
        // YAML takes the first row's leading blanks for indentation unless it is told how much that is.
        text = grid.contains({0, 0}) && grid.at({0, 0}) == Glyph::Missing ? fmt::format(" |{}", step) : " |";
        for (int y = 0; y < grid.height(); ++y) {
            text.append(deeper).append(rowText(grid, y));
        }
    }
    return text;
}

std::string YamlWriter::afterDash(const Value& value, std::size_t indent) const {
    if (value.isText()) {
        return scalar(value.text(), false);
    }
    const bool fitsALine = std::ranges::all_of(value.members(), isFlat, &Member::value);
    return fitsALine ? flow(value) : members(value, indent + step);
}

std::string YamlWriter::member(const Member& member, std::size_t indent) const {
    return scalar(member.key, false) + ":" + afterKey(member.value, indent);
}

std::string YamlWriter::members(const Value& value, std::size_t indent) const {
    std::string text;
    for (const Member& each : value.members()) {
        text.append(text.empty() ? "" : newLine(indent)).append(member(each, indent));
    }
    return text;
}

std::string YamlWriter::file(const Value& members) const {
    std::string text;
    for (const Member& each : members.members()) {
        text.append(!text.empty() && each.value.isMembers() ? lineBreak_ : "")
            .append(member(each, 0))
            .append(lineBreak_);
    }
    // With a line between them, git can merge a record that one branch adds with a change to the last one.
    const bool endsInARecord = !members.members().empty() && members.members().back().value.isMembers();
    return std::move(text.append(endsInARecord ? lineBreak_ : ""));
}

} // namespace emberforge
