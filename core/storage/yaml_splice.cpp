#include "core/storage/yaml_splice.h"

#include "core/base/encoding.h"
#include "core/base/grid_text.h"
#include "core/base/text.h"
#include "core/storage/alignment.h"
#include "core/storage/sameness.h"
#include "core/storage/yaml_scan.h"
#include "core/storage/yaml_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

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

const Value& valueAt(const Value& collection, std::size_t index) {
    return collection.isList() ? collection.list()[index] : collection.members()[index].value;
}

Origins originsOf(const Value& before, const Value& after) {
    const auto keysOf = [](const Value& mapping) {
        const auto keys = std::views::transform(mapping.members(), &Member::key);
        return std::vector<std::string>(keys.begin(), keys.end());
    };
    return after.isList() ? alignItems(before.list(), after.list()) : align(keysOf(before), keysOf(after));
}

bool hasAlias(const YamlNode& node) {
    return node.style == Style::Alias || std::ranges::any_of(node.children, hasAlias);
}

/// A mapping as it is written with its merge key, and as it must be to give `value`. If one of the keys that it merges
/// has to go, so does the merge key, and the others are written out.
std::pair<Value, Value> withMergeKey(const YamlNode& node, const Value& value, bool mayMerge) {
    const bool merges = mayMerge && std::ranges::all_of(node.value.members(), [&](const Member& member) {
                            return value.find(member.key) != nullptr;
                        });
    Value written;
    Value wanted;
    for (std::size_t i = 0; i < node.children.size(); i += 2) {
        const std::string& key = node.children[i].value.text();
        written.set(key, node.children[i + 1].value);
        if (const Value* kept = key == mergeKey && merges ? &node.children[i + 1].value : value.find(key)) {
            wanted.set(key, *kept);
        }
    }
    for (const Member& member : value.members()) {
        if (const Value* merged = merges ? node.value.find(member.key) : nullptr;
            merged == nullptr || *merged != member.value) {
            wanted.set(member.key, member.value);
        }
    }
    return {written, wanted};
}

/// In the quotes that the node has, if any.
std::string scalarLike(const YamlNode& node, const std::string& text, bool inFlow) {
    const bool needsEscapes = std::ranges::any_of(text, [](char c) { return c >= 0 && c < ' '; });
    if (node.style == Style::SingleQuoted && !needsEscapes) {
        return fmt::format("'{}'", fmt::join(split(text, '\''), "''"));
    }
    const bool isSimple = !needsEscapes && text.find_first_of("\"\\") == std::string::npos;
    return node.style == Style::DoubleQuoted && isSimple ? '"' + text + '"' : YamlWriter::scalar(text, inFlow);
}

/// A collection's entries at these positions.
Value only(const Value& collection, std::initializer_list<std::size_t> positions) {
    Value some;
    for (const std::size_t position : positions) {
        collection.isList() ? some.editList().push_back(collection.list()[position])
                            : some.editMembers().push_back(collection.members()[position]);
    }
    return some;
}

/// Writes the new text from left to right. Text can be misread only where new meets old, so it also makes an excerpt
/// to read back, without the inner entries of each run that is all old or all new. Its functions give the value that
/// the excerpt must have.
class Splicer {
public:
    /// An alias would follow a change to its anchor; `expandAliases` writes each one out instead.
    Splicer(std::string_view text, bool expandAliases)
        : text_(text), writer_(text.substr(lineEnd(text, 0)).starts_with('\r') ? "\r\n" : "\n"),
          expandAliases_(expandAliases) {}

    const YamlWriter& writer() const { return writer_; }
    /// Whether it did more than swap whole rows of a map, which cannot go wrong.
    bool needsChecking() const { return needsChecking_; }
    /// Whether entries that it took apart overlap. yaml-cpp lets some text pass whose values have no clear ends.
    bool metOverlap() const { return metOverlap_; }
    std::string& result() { return out_; }

    std::string excerpt() const {
        std::string shown;
        std::size_t from = 0;
        for (const auto& [begin, end] : skipped_) {
            shown.append(out_, from, begin - from);
            from = end;
        }
        return std::move(shown.append(out_, from));
    }

    Value file(const YamlNode& root, const Value& value) {
        out_.reserve(text_.size());
        if (root.style == Style::Empty) {
            needsChecking_ = true;
            const bool openLine = !text_.ends_with('\n') && !text_.empty() && text_ != utf8Mark;
            out_.append(text_).append(openLine ? writer_.newLine(0) : "").append(writer_.file(value));
            return value;
        }
        copy(0, root.begin);
        const std::optional<Value> shown = patch(root, value, false);
        if (!shown) {
            needsChecking_ = true;
            out_.erase(root.begin).append(trimmed(writer_.file(value)));
        }
        copy(root.end, text_.size());
        return shown.value_or(value);
    }

private:
    std::string_view between(std::size_t begin, std::size_t end) const {
        return begin < end ? text_.substr(begin, end - begin) : std::string_view();
    }
    void copy(std::size_t begin, std::size_t end) { out_.append(between(begin, end)); }

    std::size_t columnOf(std::size_t offset) const {
        const std::size_t start = lineStart(text_, offset);
        return offset - (start == 0 && text_.starts_with(utf8Mark) ? utf8Mark.size() : start);
    }

    bool isKept(const YamlNode& node, const Value& value) const {
        return node.value == value && !(expandAliases_ && hasAlias(node));
    }

    /// Writes the node's span. None if the value has changed shape: the caller must take back what was written, and
    /// write the value anew.
    std::optional<Value> patch(const YamlNode& node, const Value& value, bool inFlow) {
        if (isKept(node, value)) {
            return keep(node);
        }
        if (value.isGrid() || value.isText()) {
            const bool fits = value.isGrid() ? patchRows(node, value.grid()) : patchScalar(node, value.text(), inFlow);
            return fits ? std::optional(value) : std::nullopt;
        }
        if (node.children.empty() || node.value.isGrid() || node.value.isList() != value.isList() ||
            (value.list().empty() && value.members().empty())) {
            return std::nullopt;
        }
        if (childOf(node, mergeKey) == nullptr) {
            return patchCollection(node, node.value, value);
        }
        const auto [written, wanted] = withMergeKey(node, value, !expandAliases_);
        // What a merge key gives depends on all the other keys, so none is skipped.
        const std::size_t skippedBefore = skipped_.size();
        patchCollection(node, written, wanted);
        skipped_.resize(skippedBefore);
        return value;
    }

    Value keep(const YamlNode& node) {
        const std::size_t start = out_.size();
        copy(node.begin, node.end);
        const std::size_t count = node.value.list().size() + node.value.members().size();
        if (node.style != Style::Block || count < 3 || childOf(node, mergeKey) != nullptr) {
            return node.value;
        }
        const auto endOf = [&](std::size_t entry) {
            return start + lineEnd(text_, node.children[node.value.isList() ? entry : 2 * entry + 1].end) - node.begin;
        };
        skipped_.emplace_back(endOf(0), endOf(count - 2));
        return only(node.value, {0, count - 1});
    }

    bool patchScalar(const YamlNode& node, const std::string& text, bool inFlow) {
        needsChecking_ = true;
        out_ += scalarLike(node, text, inFlow);
        return node.style != Style::Block && node.style != Style::Empty;
    }

    bool patchRows(const YamlNode& node, const Grid& grid) {
        const std::size_t body = lineEnd(text_, node.begin);
        if (node.style != Style::Literal || body >= node.end || grid.bounds() != node.value.grid().bounds()) {
            return false;
        }
        const std::vector<std::string_view> lines = rowLines(between(body, node.end));
        if (std::ssize(lines) != grid.height()) {
            return false;
        }
        const CellRect changed = grid.differenceFrom(node.value.grid());
        std::size_t copied = node.begin;
        for (int y = changed.y; y < changed.bottom(); ++y) {
            const std::string_view line = lines[static_cast<std::size_t>(y)];
            const std::string row = rowText(grid, y);
            if (row.empty() || row.front() == ' ') {
                return false;
            }
            const auto start = static_cast<std::size_t>(line.data() - text_.data());
            copy(copied, start);
            out_ += row;
            copied = start + line.size();
        }
        copy(copied, node.end);
        return true;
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

    Value patchEntry(const Entry& entry, const Value& collection, std::size_t index, bool inFlow, std::size_t indent) {
        const std::size_t start = out_.size();
        const bool renamed = entry.key != nullptr && entry.key->value.text() != collection.members()[index].key;
        if (renamed) {
            needsChecking_ = true;
            out_ += scalarLike(*entry.key, collection.members()[index].key, inFlow);
        }
        copy(renamed ? entry.key->end : entry.begin, entry.value->begin);
        const std::string_view comment = between(entry.value->end, entry.end);
        if (std::optional<Value> shown = patch(*entry.value, valueAt(collection, index), inFlow)) {
            out_ += comment;
            return std::move(*shown);
        }
        std::string fresh = newEntry(collection, index, inFlow, indent);
        out_.erase(start).append(fresh.insert(lineEnd(fresh, 0), comment));
        return valueAt(collection, index);
    }

    /// For each entry, whether it and both its neighbours are new, or stand as they stood.
    std::vector<bool> innerEntries(const std::vector<Entry>& entries, const Value& value,
                                   const Origins& origins) const {
        const auto isOld = [&](std::size_t index) {
            const Entry& entry = entries[*origins[index]];
            return (entry.key == nullptr || entry.key->value.text() == value.members()[index].key) &&
                   isKept(*entry.value, valueAt(value, index));
        };
        const auto runsOn = [&](std::size_t index) {
            return origins[index] ? origins[index + 1] == *origins[index] + 1 && isOld(index) && isOld(index + 1)
                                  : !origins[index + 1];
        };
        std::vector<bool> inner(origins.size());
        for (std::size_t index = 1; index + 1 < origins.size(); ++index) {
            inner[index] = runsOn(index - 1) && runsOn(index);
        }
        return inner;
    }

    Value patchCollection(const YamlNode& node, const Value& written, const Value& value) {
        const bool inFlow = node.style == Style::Flow;
        const std::vector<Entry> entries = entriesOf(node);
        metOverlap_ = metOverlap_ || std::ranges::adjacent_find(entries, [](const Entry& a, const Entry& b) {
                                         return a.end > b.begin;
                                     }) != entries.end();
        const std::size_t indent = inFlow ? 0 : columnOf(entries.front().begin);
        const auto gapBefore = [&](std::size_t old) {
            return old == 0 ? "" : between(entries[old - 1].end, entries[old].begin);
        };
        const bool spaced = value.isMembers() && value.members().front().value.isMembers() && indent == 0 &&
                            (entries.size() == 1 || std::ranges::count(gapBefore(1), '\n') > 1);
        const std::string separator = inFlow ? ", " : (spaced ? writer_.newLine(0) : "") + writer_.newLine(indent);

        copy(node.begin, entries.front().begin);
        const auto appendGap = [&, first = out_.size()](std::string_view gap) {
            out_ += out_.size() == first ? gap.substr(std::min(gap.size(), gap.find_first_not_of(", \t\r\n")))
                    : gap.empty()        ? separator
                                         : gap;
        };
        std::size_t nextOld = 0;
        const auto dropUntil = [&](std::size_t old) {
            for (; nextOld < old; ++nextOld) {
                needsChecking_ = true;
                // A comment above an entry may be a heading for those after it, so it stays.
                if (const std::string_view gap = gapBefore(nextOld); !inFlow && !trimmed(gap).empty()) {
                    appendGap(gap.substr(0, gap.find_last_not_of(" \t\r\n") + 1));
                }
            }
        };
        const Origins origins = originsOf(written, value);
        const std::vector<bool> inner = innerEntries(entries, value, origins);
        Value shown;
        for (std::size_t index = 0; index < origins.size(); ++index) {
            const std::size_t start = out_.size();
            const std::size_t skippedBefore = skipped_.size();
            Value entry = valueAt(value, index);
            if (const std::optional<std::size_t> old = origins[index]) {
                dropUntil(*old);
                appendGap(gapBefore(nextOld++));
                entry = patchEntry(entries[*old], value, index, inFlow, indent);
            } else {
                appendGap(separator);
                out_ += newEntry(value, index, inFlow, indent);
            }
            if (inner[index]) {
                skipped_.resize(skippedBefore);
                skipped_.emplace_back(start, out_.size());
            } else if (value.isList()) {
                shown.editList().push_back(std::move(entry));
            } else {
                shown.editMembers().push_back({value.members()[index].key, std::move(entry)});
            }
        }
        dropUntil(entries.size());
        copy(entries.back().end, node.end);
        return shown;
    }

    std::string_view text_;
    YamlWriter writer_;
    bool expandAliases_;
    bool needsChecking_ = false;
    bool metOverlap_ = false;
    std::string out_;
    /// The spans of out_ that the excerpt leaves out, in order.
    std::vector<std::pair<std::size_t, std::size_t>> skipped_;
};

Result<YamlFile> readBack(std::string text, YamlFile::Rows rows) {
    return YamlFile::read(std::make_shared<const std::string>(std::move(text)), rows);
}

bool says(const Result<YamlFile>& file, const Value& value) {
    return file && saysTheSame(Value(file->root().value.members()), Value(value.members()));
}

/// None if the text would not read as the value.
std::optional<std::string> trySplicing(const YamlFile& file, const Value& value, bool expandAliases, int mendings) {
    const bool usesAliases = hasAlias(file.root());
    Splicer splicer(file.text(), expandAliases);
    const Value shown = splicer.file(file.root(), value);
    // Either of these carries a change to places far from it.
    const bool changesAreLocal = !usesAliases && !splicer.metOverlap();
    if (changesAreLocal && (!splicer.needsChecking() || says(readBack(splicer.excerpt(), file.rows()), shown))) {
        return std::move(splicer.result());
    }
    const Result<YamlFile> result = readBack(splicer.result(), file.rows());
    if (says(result, value)) {
        return std::move(splicer.result());
    }
    // Aliases have followed their anchor's change. Splicing again puts just those back.
    return result && usesAliases && mendings > 0 ? trySplicing(*result, value, false, mendings - 1) : std::nullopt;
}

} // namespace

Result<std::string> spliced(const YamlFile& file, const Value& value) {
    if (file.root().value.members() == value.members()) {
        return std::string(file.text());
    }
    constexpr int mostMendings = 3;
    for (const bool expandAliases : {false, true}) {
        if (std::optional<std::string> text =
                trySplicing(file, value, expandAliases, expandAliases ? 0 : mostMendings)) {
            return std::move(*text);
        }
    }
    std::string afresh = Splicer(file.text(), false).writer().file(value);
    if (!says(readBack(afresh, file.rows()), value)) {
        return failure("it holds something that cannot be written back, such as text that is not UTF-8 or "
                       "a very long key; remove that first");
    }
    return afresh;
}

} // namespace emberforge
