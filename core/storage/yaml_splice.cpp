#include "core/storage/yaml_splice.h"

#include "core/base/encoding.h"
#include "core/base/grid_text.h"
#include "core/base/text.h"
#include "core/storage/alignment.h"
#include "core/storage/yaml_scan.h"
#include "core/storage/yaml_writer.h"

namespace emberforge {

namespace {

using Style = YamlNode::Style;

/// An item of a list, or a key with its value.
struct Entry {
    const YamlNode* key = nullptr;
    const YamlNode* value = nullptr;
    std::size_t begin = 0;
    /// In a block, the end of its last line.
    std::size_t end = 0;
};

std::vector<std::string> labelsOf(const Value& collection) {
    std::vector<std::string> labels;
    std::ranges::transform(collection.members(), std::back_inserter(labels), &Member::key);
    std::ranges::transform(collection.list(), std::back_inserter(labels), YamlWriter::flow);
    return labels;
}

bool hasAlias(const YamlNode& node) {
    return node.style == Style::Alias || std::ranges::any_of(node.children, hasAlias);
}

/// A mapping as it is written with its merge key, and as it must be to give `value`. None if a merged key has to go.
std::optional<std::pair<Value, Value>> withMergeKey(const YamlNode& node, const Value& value) {
    Value written;
    Value wanted;
    for (std::size_t i = 0; i < node.children.size(); i += 2) {
        const std::string& key = node.children[i].value.text();
        const Value* kept = key == mergeKey ? &node.children[i + 1].value : value.find(key);
        written.set(key, node.children[i + 1].value);
        if (kept != nullptr) {
            wanted.set(key, *kept);
        }
    }
    for (const Member& member : value.members()) {
        if (const Value* merged = node.value.find(member.key); merged == nullptr || *merged != member.value) {
            wanted.set(member.key, member.value);
        }
    }
    const bool losesOne = std::ranges::any_of(node.value.members(),
                                              [&](const Member& member) { return value.find(member.key) == nullptr; });
    return losesOne ? std::nullopt : std::optional(std::pair(written, wanted));
}

/// Equal but for the order of a record's few keys, which a merge key decides.
bool saysTheSame(const Value& a, const Value& b) {
    if (a == b || a.isList() != b.isList() || a.members().size() != b.members().size() ||
        !(a.isList() || a.isMembers())) {
        return a == b;
    }
    for (std::size_t index = 0; index < a.members().size(); ++index) {
        const Member& member = a.members()[index];
        const Value* other = b.members()[index].key == member.key ? &b.members()[index].value : b.find(member.key);
        if (other == nullptr || !saysTheSame(member.value, *other)) {
            return false;
        }
    }
    return std::ranges::equal(a.list(), b.list(), saysTheSame);
}

class Splicer {
public:
    /// An alias would follow a change to its anchor; `expandAliases` writes each one out instead.
    Splicer(std::string_view text, bool expandAliases)
        : text_(text), writer_(text.substr(lineEnd(text, 0)).starts_with('\r') ? "\r\n" : "\n"),
          expandAliases_(expandAliases) {}

    const YamlWriter& writer() const { return writer_; }
    /// Whether it did more than swap whole rows of a map, which cannot go wrong.
    bool needsChecking() const { return needsChecking_; }

    std::string file(const YamlNode& root, const Value& value) {
        const std::string lineBreak = writer_.newLine(0);
        if (root.style == Style::Empty) {
            needsChecking_ = true;
            const bool openLine = !text_.ends_with('\n') && !text_.empty() && text_ != utf8Mark;
            return std::string(text_) + (openLine ? lineBreak : "") + writer_.file(value);
        }
        std::optional<std::string> body = patched(root, value, false);
        if (!body) {
            needsChecking_ = true;
            body = trimmed(writer_.file(value));
        }
        return body->insert(0, text_.substr(0, root.begin)).append(text_.substr(root.end));
    }

private:
    std::string between(std::size_t begin, std::size_t end) const {
        return begin < end ? std::string(text_.substr(begin, end - begin)) : std::string();
    }

    std::size_t columnOf(std::size_t offset) const {
        const std::size_t start = lineStart(text_, offset);
        return offset - (start == 0 && text_.starts_with(utf8Mark) ? utf8Mark.size() : start);
    }

    /// The new text for the node's span; none if the value has changed shape, so that the caller must write it anew.
    std::optional<std::string> patched(const YamlNode& node, const Value& value, bool inFlow) {
        if (node.value == value && !(expandAliases_ && hasAlias(node))) {
            return between(node.begin, node.end);
        }
        if (value.isGrid()) {
            return patchedRows(node, value.grid());
        }
        if (value.isText()) {
            return patchedScalar(node, value.text(), inFlow);
        }
        if (node.children.empty() || node.value.isGrid() || node.value.isList() != value.isList() ||
            (value.list().empty() && value.members().empty())) {
            return std::nullopt;
        }
        if (childOf(node, mergeKey) == nullptr) {
            return patchedCollection(node, node.value, value);
        }
        const auto both = expandAliases_ ? std::nullopt : withMergeKey(node, value);
        return both ? std::optional(patchedCollection(node, both->first, both->second)) : std::nullopt;
    }

    std::optional<std::string> patchedScalar(const YamlNode& node, const std::string& text, bool inFlow) {
        needsChecking_ = true;
        const bool simple = std::ranges::none_of(
            text, [](char c) { return c == '\'' || c == '"' || c == '\\' || (c >= 0 && c < ' '); });
        if (simple && (node.style == Style::SingleQuoted || node.style == Style::DoubleQuoted)) {
            return text_[node.begin] + text + text_[node.begin];
        }
        return node.style == Style::Block || node.style == Style::Empty
                   ? std::nullopt
                   : std::optional(YamlWriter::scalar(text, inFlow));
    }

    std::optional<std::string> patchedRows(const YamlNode& node, const Grid& grid) const {
        const std::size_t body = lineEnd(text_, node.begin);
        if (node.style != Style::Literal || body >= node.end || grid.bounds() != node.value.grid().bounds()) {
            return std::nullopt;
        }
        const std::vector<std::string_view> lines = rowLines(text_.substr(body, node.end - body));
        if (std::ssize(lines) != grid.height()) {
            return std::nullopt;
        }
        const CellRect changed = grid.differenceFrom(node.value.grid());
        std::string result;
        result.reserve(node.end - node.begin);
        std::size_t copied = node.begin;
        for (int y = changed.y; y < changed.bottom(); ++y) {
            const std::string_view line = lines[static_cast<std::size_t>(y)];
            const std::string row = rowText(grid, y);
            if (row.empty() || row.front() == ' ') {
                return std::nullopt;
            }
            const auto start = static_cast<std::size_t>(line.data() - text_.data());
            result.append(text_.substr(copied, start - copied)).append(row);
            copied = start + line.size();
        }
        return std::move(result.append(text_.substr(copied, node.end - copied)));
    }

    std::vector<Entry> entriesOf(const YamlNode& node) const {
        const bool isList = node.value.isList();
        const bool isBlock = node.style == Style::Block;
        std::vector<Entry> entries;
        for (std::size_t i = 0; i < node.children.size(); i += isList ? 1 : 2) {
            const YamlNode& value = node.children[isList ? i : i + 1];
            const std::size_t dash = entries.empty() ? node.begin : skipFiller(text_, entries.back().end);
            entries.push_back({isList ? nullptr : &node.children[i], &value,
                               isList && isBlock ? dash : node.children[i].begin,
                               isBlock ? lineEnd(text_, value.end) : value.end});
        }
        return entries;
    }

    std::string newEntry(const Value& collection, std::size_t index, bool inFlow, std::size_t indent) {
        needsChecking_ = true;
        if (collection.isList()) {
            const Value& item = collection.list()[index];
            return inFlow ? YamlWriter::flow(item) : "- " + writer_.afterDash(item, indent);
        }
        const Member& member = collection.members()[index];
        return inFlow ? YamlWriter::scalar(member.key, true) + ": " + YamlWriter::flow(member.value)
                      : writer_.member(member, indent);
    }

    std::string patchedEntry(const Entry& entry, const Value& collection, std::size_t index, bool inFlow,
                             std::size_t indent) {
        const Value& value = collection.isList() ? collection.list()[index] : collection.members()[index].value;
        std::optional<std::string> body = patched(*entry.value, value, inFlow);
        const std::string comment = between(entry.value->end, entry.end);
        if (!body) {
            std::string fresh = newEntry(collection, index, inFlow, indent);
            return std::move(fresh.insert(lineEnd(fresh, 0), comment));
        }
        std::string head = between(entry.begin, entry.value->begin);
        if (entry.key != nullptr && entry.key->value.text() != collection.members()[index].key) {
            needsChecking_ = true;
            head = YamlWriter::scalar(collection.members()[index].key, inFlow) +
                   between(entry.key->end, entry.value->begin);
        }
        return std::move(body->insert(0, head).append(comment));
    }

    std::string patchedCollection(const YamlNode& node, const Value& written, const Value& value) {
        const bool inFlow = node.style == Style::Flow;
        const std::vector<Entry> entries = entriesOf(node);
        const std::size_t indent = inFlow ? 0 : columnOf(entries.front().begin);
        const auto gapBefore = [&](std::size_t old) {
            return old == 0 ? "" : between(entries[old - 1].end, entries[old].begin);
        };
        const bool spaced = value.isMembers() && value.members().front().value.isMembers() && indent == 0 &&
                            (entries.size() == 1 || std::ranges::count(gapBefore(1), '\n') > 1);
        const std::string separator = inFlow ? ", " : (spaced ? writer_.newLine(0) : "") + writer_.newLine(indent);

        std::string body;
        const auto appendGap = [&](std::string_view gap) {
            body += body.empty()  ? gap.substr(std::min(gap.size(), gap.find_first_not_of(", \t\r\n")))
                    : gap.empty() ? separator
                                  : gap;
        };
        std::size_t nextOld = 0;
        const auto dropUntil = [&](std::size_t old) {
            for (; nextOld < old; ++nextOld) {
                needsChecking_ = true;
                // A comment above an entry may be a heading for those after it, so it stays.
                if (const std::string gap = gapBefore(nextOld); !inFlow && !trimmed(gap).empty()) {
                    appendGap(std::string_view(gap).substr(0, gap.find_last_not_of(" \t\r\n") + 1));
                }
            }
        };
        const auto origins = align(labelsOf(written), labelsOf(value));
        for (std::size_t index = 0; index < origins.size(); ++index) {
            if (const std::optional<std::size_t> old = origins[index]) {
                dropUntil(*old);
                appendGap(gapBefore(nextOld++));
                body += patchedEntry(entries[*old], value, index, inFlow, indent);
            } else {
                appendGap(separator);
                body += newEntry(value, index, inFlow, indent);
            }
        }
        dropUntil(entries.size());
        return std::move(
            body.insert(0, between(node.begin, entries.front().begin)).append(between(entries.back().end, node.end)));
    }

    std::string_view text_;
    YamlWriter writer_;
    bool expandAliases_;
    bool needsChecking_ = false;
};

bool readsAs(const std::string& text, YamlFile::Rows rows, const Value& value) {
    const Result<YamlFile> file = YamlFile::read(std::make_shared<const std::string>(text), rows);
    return file && saysTheSame(Value(file->root().value.members()), Value(value.members()));
}

/// Many records added at the end, as by an import. Reading back the first of them shows that the file can go on in
/// that way; reading back all would take longer than the rest of the import.
std::optional<std::string> withManyAppended(const YamlFile& file, const Value& value) {
    constexpr std::size_t many = 100;
    const Value::Members& before = file.root().value.members();
    const Value::Members& all = value.members();
    if (all.size() < before.size() + many ||
        !std::ranges::equal(before, std::span(all).first(before.size()), {}, &Member::key, &Member::key)) {
        return std::nullopt;
    }
    const auto rest = all.begin() + std::ssize(before) + 1;
    const std::string text = spliced(file, Value(Value::Members(all.begin(), rest)));
    const YamlWriter writer = Splicer(file.text(), false).writer();
    if (!text.ends_with(writer.newLine(0) + writer.file(Value(Value::Members(rest - 1, rest))))) {
        return std::nullopt;
    }
    return text + writer.newLine(0) + writer.file(Value(Value::Members(rest, all.end())));
}

} // namespace

std::string spliced(const YamlFile& file, const Value& value) {
    if (file.root().value.members() == value.members()) {
        return std::string(file.text());
    }
    if (std::optional<std::string> text = withManyAppended(file, value)) {
        return std::move(*text);
    }
    for (const bool expandAliases : {false, true}) {
        Splicer splicer(file.text(), expandAliases);
        std::string text = splicer.file(file.root(), value);
        if ((!splicer.needsChecking() && !hasAlias(file.root())) || readsAs(text, file.rows(), value)) {
            return text;
        }
    }
    return Splicer(file.text(), false).writer().file(value);
}

} // namespace emberforge
