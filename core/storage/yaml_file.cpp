#include "core/storage/yaml_file.h"

#include "core/base/encoding.h"
#include "core/base/grid_text.h"
#include "core/base/merge_marker.h"
#include "core/base/text.h"
#include "core/model/record_fields.h"
#include "core/model/table.h"
#include "core/storage/yaml_census.h"
#include "core/storage/yaml_events.h"
#include "core/storage/yaml_scan.h"

namespace emberforge {

namespace {

using Lines = std::vector<std::size_t>;

/// Stops just past the most that a file may have.
Lines lineStarts(std::string_view text) {
    Lines starts{text.starts_with(utf8Mark) ? utf8Mark.size() : 0};
    for (std::size_t end = text.find('\n'); end != std::string_view::npos && starts.size() <= YamlFile::maxLines + 1;
         end = text.find('\n', end + 1)) {
        starts.push_back(end + 1);
    }
    return starts;
}

std::string_view lineAt(std::string_view text, std::size_t start) {
    return text.substr(start, lineEnd(text, start) - start);
}

Place placeAt(std::string_view text, const Lines& lines, std::size_t offset) {
    const auto line = std::ranges::upper_bound(lines, std::max(offset, lines.front())) - 1;
    const std::string_view before = text.substr(*line, std::max(offset, *line) - *line);

    return {.line = static_cast<int>(line - lines.begin()) + 1, .column = static_cast<int>(characterCount(before)) + 1};
}

Lines::const_iterator lineStartingWith(std::string_view words, std::string_view text, const Lines& lines) {
    return std::ranges::find_if(lines, [&](std::size_t start) { return text.substr(start).starts_with(words); });
}

/// The lines under a top-level `rows: |`, if they are all indented alike, so that YAML can read them only one way.
HiddenText plainRowsBlock(std::string_view text, const Lines& lines) {
    const auto header = lineStartingWith("rows: |", text, lines);
    if (header == lines.end() || header + 1 == lines.end()) {
        return {};
    }
    const std::string_view options = trimmed(lineAt(text, *header).substr(std::string_view("rows: |").size()));
    const std::size_t indentation = lineAt(text, header[1]).find_first_not_of(' ');
    if (!(options.empty() || options == "-" || options.starts_with('#')) || indentation == 0 ||
        indentation == std::string_view::npos) {
        return {};
    }
    for (auto start = header + 1; start != lines.end(); ++start) {
        const std::string_view line = lineAt(text, *start);
        const std::size_t first = line.find_first_not_of(' ');
        if (first == 0 && line[0] != '\t') {
            return {header[1], *start};
        }
        if (first != std::string_view::npos && (first != indentation || line[first] == '\t')) {
            return {};
        }
    }
    return {header[1], text.size()};
}

std::optional<YamlError> pastALimit(std::string_view text, HiddenText hidden) {
    constexpr std::size_t mostYaml = std::size_t{32} << 20U;
    const std::size_t shown = text.size() - (hidden.end - hidden.begin);
    if (shown > mostYaml) {
        return YamlError{
            0, fmt::format("a file has at most {} MiB besides a map's rows; split this one", mostYaml >> 20U)};
    }
    // No entry takes less than two bytes.
    const std::size_t start = text.starts_with(utf8Mark) ? utf8Mark.size() : 0;
    const std::optional<std::size_t> excess =
        shown >= 2 * Table::maxRecords ? findEntryPast(text.substr(start), Table::maxRecords) : std::nullopt;
    return excess ? std::optional(YamlError{start + *excess, tooManyEntries()}) : std::nullopt;
}

/// Rows that could not be lifted out would take yaml-cpp a second to read.
std::optional<YamlError> oversizedRows(std::string_view text, const Lines& lines) {
    const auto header = lineStartingWith("rows:", text, lines);
    const Result<Grid> grid = header != lines.end() ? gridFromLines(rowsAtAGlance(text.substr(*header))) : Grid();
    return grid ? std::nullopt : std::optional(YamlError{*header, grid.error().message});
}

std::vector<std::string_view> rowLinesOf(const Value& rows) {
    std::vector<std::string_view> lines = rowLines(rows.text());
    for (const Value& row : rows.list()) {
        lines.push_back(trimmed(row.text()));
    }
    return lines;
}

/// yaml-cpp names these slips obscurely, or takes them for text.
std::optional<YamlError> commonSlip(std::string_view text, const Lines& lines, bool failed) {
    bool afterKey = false;
    for (const std::size_t start : lines) {
        const std::string_view line = lineAt(text, start);
        if (isMergeMarker(line)) {
            return YamlError{start, mergeMarkerAdvice};
        }
        if (const std::size_t odd = failed ? line.find("\u00A0") : std::string_view::npos;
            odd != std::string_view::npos && odd <= line.find(':') + 1) {
            return YamlError{start + odd, "this is a no-break space, as web pages have; type a plain one"};
        }
        if (failed && line.starts_with("```")) {
            return YamlError{start, "this line is a Markdown fence, not YAML; remove it"};
        }
        const std::size_t first = line.find_first_not_of(' ');
        const std::string_view content = trimmed(line);
        if (!content.empty() && !content.starts_with('#') && line[first] == '\t' &&
            (failed || afterKey || first == 0)) {
            return YamlError{start + first, "this line is indented with a tab; YAML needs spaces"};
        }
        afterKey = content.ends_with(':');
    }
    return std::nullopt;
}

} // namespace

const YamlNode* childOf(const YamlNode& mapping, std::string_view key) {
    for (std::size_t i = 0; !mapping.value.isList() && i + 1 < mapping.children.size(); i += 2) {
        if (mapping.children[i].value.text() == key) {
            return &mapping.children[i + 1];
        }
    }
    return nullptr;
}

Result<YamlFile> YamlFile::read(std::shared_ptr<const std::string> text, Rows rows) {
    YamlFile file;
    file.text_ = std::move(text);
    file.rows_ = rows;
    const std::string_view source = file.text();
    file.lines_ = lineStarts(source);
    const auto problemAt = [&](std::size_t offset, std::string message) {
        return Failure(Problem{.message = std::move(message), .place = placeAt(source, file.lines_, offset)});
    };

    if (file.lines_.size() > maxLines + 1) {
        return problemAt(0, fmt::format("a file has at most {} lines; split this one", maxLines));
    }
    const HiddenText hidden = rows == Rows::AsGrid ? plainRowsBlock(source, file.lines_) : HiddenText{};
    std::optional<YamlError> excess = pastALimit(source, hidden);
    if (!excess && rows != Rows::None && hidden.end == 0) {
        excess = oversizedRows(source, file.lines_);
    }
    if (excess) {
        return problemAt(excess->offset, excess->message);
    }
    tl::expected<YamlNode, YamlError> root = buildYamlTree(source, hidden);
    YamlNode* node =
        root && rows != Rows::None ? const_cast<YamlNode*>(childOf(*root, fields::map::rows.key)) : nullptr;
    if (hidden.end > 0 && (node == nullptr || source.find('\n', node->begin) + 1 != hidden.begin ||
                           !trimmed(node->value.text()).empty())) {
        return read(file.text_, Rows::AsGridUnlifted);
    }
    if (const std::optional<YamlError> slip = commonSlip(source, file.lines_, !root)) {
        return problemAt(slip->offset, slip->message);
    }
    if (!root) {
        return problemAt(root.error().offset, root.error().message);
    }
    if (!root->value.isMembers() && !meansNone(root->value.isText() ? root->value.text() : "list")) {
        return problemAt(root->begin, "this file must hold keys with values, as in 'name: Club'");
    }
    if (node != nullptr && !node->value.isMembers()) {
        Result<Grid> grid =
            gridFromLines(hidden.end > 0 ? rowLines(source.substr(hidden.begin, hidden.end - hidden.begin))
                                         : rowLinesOf(node->value));
        if (!grid) {
            return problemAt(node->begin, grid.error().message);
        }
        node->value = Value(std::move(*grid));
        root->value.set(fields::map::rows.key, node->value);
    }
    file.root_ = std::move(*root);
    return file;
}

Result<YamlFile> YamlFile::decode(const std::shared_ptr<const std::string>& bytes, Rows rows) {
    // Most files need no decoding, and a large one is then not copied.
    if (isAscii(*bytes) && bytes->find('\0') == std::string::npos && bytes->find('\n') != std::string::npos) {
        return read(bytes, rows);
    }
    Result<std::string> text = decodeText(*bytes);
    if (text && text->find('\0') != std::string::npos) {
        return failure("this is not a text file; save it as UTF-8");
    }
    return text ? read(std::make_shared<const std::string>(std::move(*text)), rows) : failure(text);
}

Place YamlFile::placeOf(const Path& path, std::size_t first, std::optional<Cell> cell) const {
    const YamlNode* node = &root_;
    std::size_t offset = root_.style == YamlNode::Style::Empty ? 0 : root_.begin;
    for (std::size_t part = first; part < path.size() && !node->children.empty(); ++part) {
        if (const YamlNode* child = childOf(*node, path[part])) {
            node = child;
            offset = node->style == YamlNode::Style::Block ? child[-1].begin : node->begin;
        } else if (const auto index = path.indexAt(part); index && *index < node->value.list().size()) {
            node = &node->children[*index];
            offset = node->begin;
        } else {
            break;
        }
    }
    if (cell && node->style == YamlNode::Style::Literal && node->value.grid().contains(*cell)) {
        const std::size_t body = lineEnd(text(), node->begin);
        const std::vector<std::string_view> rows = rowLines(text().substr(body, node->end - body));
        if (static_cast<std::size_t>(cell->y) < rows.size()) {
            Place place =
                placeAt(text(), lines_,
                        static_cast<std::size_t>(rows[static_cast<std::size_t>(cell->y)].data() - text().data()));
            place.column += cell->x;
            return place;
        }
    }
    return placeAt(text(), lines_, offset);
}

} // namespace emberforge
