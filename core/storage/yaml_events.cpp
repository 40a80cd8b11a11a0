#include "core/storage/yaml_events.h"

#include "core/base/encoding.h"
#include "core/model/table.h"
#include "core/storage/yaml_scan.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <istream>
#include <unordered_set>

namespace emberforge {

namespace {

using Style = YamlNode::Style;

Style scalarStyle(char first) {
    switch (first) {
    case '"':
        return Style::DoubleQuoted;
    case '\'':
        return Style::SingleQuoted;
    case '|':
    case '>':
        return Style::Literal;
    default:
        return Style::Plain;
    }
}

/// Throws YamlError, since an event handler has no other way to stop the parser.
class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(std::string_view text, HiddenText hidden)
        : text_(text), hidden_(hidden), start_(text.starts_with(utf8Mark) ? utf8Mark.size() : 0) {}

    std::string shownText() const {
        const std::size_t cut = std::max(start_, hidden_.begin);
        return std::string(text_.substr(start_, cut - start_)).append(text_.substr(std::max(cut, hidden_.end)));
    }

    std::size_t offsetOf(const YAML::Mark& mark) const {
        const std::size_t offset = start_ + static_cast<std::size_t>(std::max(mark.pos, 0));
        return std::min(text_.size(), offset < hidden_.begin ? offset : offset + hidden_.end - hidden_.begin);
    }

    YamlNode takeRoot() { return std::move(root_); }
    /// How far into the text the events have come.
    std::size_t reached() const { return reached_; }
    /// Whether what follows is the text under a `|`.
    bool awaitsLiteral() const {
        const std::size_t next = text_.find_first_not_of(": ", reached_);
        return next != std::string_view::npos && text_[next] == '|';
    }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        // A null that is spelt out stays as typed, for it may be a name or a glyph. Otherwise the mark is the next
        // token's.
        const std::size_t begin = offsetOf(mark);
        std::string_view word = text_.substr(begin, wordEnd(text_, begin) - begin);
        if (expectsKey() && word.ends_with(':')) {
            word.remove_suffix(1);
        }
        const bool spelt = word == "~" || word == "null" || word == "Null" || word == "NULL";
        add(spelt ? YamlNode{Value(std::string(word)), begin, begin + word.size(), Style::Plain} : emptyNode(begin),
            anchor, {1, 0});
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const std::size_t begin = offsetOf(mark);
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) {
            throw YamlError{begin, "this alias stands inside what it names; write the values out"};
        }
        const auto [value, bulk] = found->second;
        aliased_ += bulk.values;
        if (aliased_ > YamlFile::maxAliasedValues) {
            throw YamlError{
                begin, fmt::format("aliases repeat over {} values; use templates instead", YamlFile::maxAliasedValues)};
        }
        requireDepth(bulk.depth, begin);
        add({value, begin, wordEnd(text_, begin), Style::Alias}, YAML::NullAnchor, bulk);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        const std::size_t begin = skipProperties(text_, offsetOf(mark));
        const Style style = scalarStyle(begin < text_.size() ? text_[begin] : ' ');
        const bool isHidden =
            style == Style::Literal && begin < hidden_.begin && text_.find('\n', begin) + 1 == hidden_.begin;
        const std::size_t end =
            isHidden ? text_.find_last_not_of(" \t\r\n", hidden_.end - 1) + 1 : scalarEnd(text_, begin, value);
        // yaml-cpp takes the whole rest of the file for the text.
        if (end == std::string_view::npos) {
            throw YamlError{begin, "this quote is never closed"};
        }
        if ((style == Style::SingleQuoted || style == Style::DoubleQuoted) && end < text_.size() &&
            std::string_view(" \t\r\n,:]}").find(text_[end]) == std::string_view::npos && end > lineEnd(text_, begin)) {
            throw YamlError{begin, "this quote is never closed, and runs on into another line's"};
        }
        // Aliases to a long text cost as much as many short ones.
        add({Value(value), begin, end, style}, anchor, {1 + value.size() / 64, 0});
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(mark, anchor, style, false);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(mark, anchor, style, true);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    /// Of a value with its aliases written out.
    struct Bulk {
        std::size_t values = 0;
        std::size_t depth = 0;
    };
    struct Collection {
        YamlNode node;
        YAML::anchor_t anchor = YAML::NullAnchor;
        bool isMapping = false;
        Bulk bulk{1, 1};
    };

    bool expectsKey() const {
        return !open_.empty() && open_.back().isMapping && open_.back().node.children.size() % 2 == 0;
    }

    /// Stands just past the colon or dash before it.
    YamlNode emptyNode(std::size_t mark) const {
        if (open_.empty()) {
            return {{}, mark, mark, Style::Empty};
        }
        const YamlNode& parent = open_.back().node;
        std::size_t offset = parent.children.empty() ? parent.begin : parent.children.back().end;
        // After `? key` there may be no colon, and the next key may start with one.
        const std::size_t next = skipFiller(text_, offset);
        const std::string_view sign = text_.substr(next, 2);
        const std::string_view mayFollow = parent.style == Style::Flow ? " \t\r\n,]}" : " \t\r\n";
        if (sign.starts_with(open_.back().isMapping ? ':' : '-') &&
            sign.find_first_not_of(mayFollow, 1) == std::string_view::npos) {
            offset = next + 1;
        }
        return {{}, offset, offset, Style::Empty};
    }

    void requireDepth(std::size_t added, std::size_t offset) const {
        if (open_.size() + added > YamlFile::maxDepth) {
            throw YamlError{offset,
                            fmt::format("values nest more than {} deep here; flatten them", YamlFile::maxDepth)};
        }
    }

    void open(const YAML::Mark& mark, YAML::anchor_t anchor, YAML::EmitterStyle::value style, bool isMapping) {
        const std::size_t begin = skipProperties(text_, offsetOf(mark));
        requireDepth(1, begin);
        reached_ = begin;
        open_.push_back(
            {{{}, begin, begin, style == YAML::EmitterStyle::Flow ? Style::Flow : Style::Block}, anchor, isMapping});
        open_.back().node.children.reserve(isMapping ? 4 : 2);
    }

    void close() {
        Collection closed = std::move(open_.back());
        open_.pop_back();
        YamlNode& node = closed.node;
        const std::size_t last = node.children.empty() ? node.begin + 1 : node.children.back().end;
        if (node.style == Style::Flow && closed.isMapping && !text_.substr(node.begin).starts_with('{')) {
            // One pair in a list, as in [a: 1], has no braces.
            node.end = last;
        } else if (node.style == Style::Flow) {
            std::size_t bracket = skipFiller(text_, last);
            bracket = text_.substr(std::min(bracket, text_.size())).starts_with(',') ? skipFiller(text_, bracket + 1)
                                                                                     : bracket;
            node.end = std::min(text_.size(), bracket + 1);
        } else {
            node.end = lineEnd(text_, last);
        }
        node.value = closed.isMapping ? membersOf(node) : itemsOf(node);
        add(std::move(node), closed.anchor, closed.bulk);
    }

    static Value itemsOf(const YamlNode& node) {
        Value::List items;
        items.reserve(node.children.size());
        std::ranges::transform(node.children, std::back_inserter(items), &YamlNode::value);
        return Value(std::move(items));
    }

    static Value membersOf(const YamlNode& node) {
        constexpr std::size_t fewKeys = 16;
        constexpr std::size_t maxMergedKeys = 1000;
        Value::Members members;
        members.reserve(node.children.size() / 2);
        std::unordered_set<std::string_view> seen;
        for (std::size_t i = 0; i + 1 < node.children.size(); i += 2) {
            const YamlNode& key = node.children[i];
            const std::string& name = key.value.text();
            if (name.empty()) {
                throw YamlError{key.begin, "a key must be a word"};
            }
            const bool repeated = node.children.size() / 2 <= fewKeys
                                      ? std::ranges::find(members, name, &Member::key) != members.end()
                                      : !seen.insert(name).second;
            if (repeated) {
                throw YamlError{key.begin, fmt::format("the key '{}' stands twice; remove or rename one", name)};
            }
            members.push_back({name, node.children[i + 1].value});
        }
        Value mapping(std::move(members));
        if (const YamlNode* merged = childOf(node, mergeKey)) {
            mapping.erase(mergeKey);
            for (const Value& source : merged->value.isList() ? merged->value.list() : Value::List{merged->value}) {
                if (!source.isMembers() || source.members().size() > maxMergedKeys) {
                    throw YamlError{merged->begin, "<< takes an alias of a record, as in <<: *base"};
                }
                std::ranges::copy_if(source.members(), std::back_inserter(mapping.editMembers()),
                                     [&](const Member& member) { return mapping.find(member.key) == nullptr; });
            }
        }
        return mapping;
    }

    void add(YamlNode node, YAML::anchor_t anchor, Bulk bulk) {
        reached_ = node.end;
        if (anchor != YAML::NullAnchor) {
            anchors_[anchor] = {node.value, bulk};
        }
        if (!open_.empty()) {
            Collection& parent = open_.back();
            parent.bulk = {parent.bulk.values + bulk.values, std::max(parent.bulk.depth, bulk.depth + 1)};
            parent.node.children.push_back(std::move(node));
            if (parent.node.children.size() > Table::maxRecords * (parent.isMapping ? 2 : 1)) {
                throw YamlError{parent.node.begin, tooManyEntries()};
            }
        } else if (root_.style == Style::Empty) {
            root_ = std::move(node);
        } else if (node.style != Style::Empty) {
            throw YamlError{node.begin, "a second YAML document starts here; a file holds one"};
        }
    }

    std::string_view text_;
    HiddenText hidden_;
    std::size_t start_;
    YamlNode root_;
    std::vector<Collection> open_;
    std::unordered_map<YAML::anchor_t, std::pair<Value, Bulk>> anchors_;
    std::size_t aliased_ = 0;
    std::size_t reached_ = 0;
};

/// Hands the text to yaml-cpp in pieces. Brackets that might turn out to be a key make it hold back all their events,
/// at hundreds of bytes a value, so the text ends early if it holds back too many.
class Feed final : public std::streambuf {
public:
    explicit Feed(const TreeBuilder& builder) : builder_(builder), text_(builder.shownText()) {
        setg(text_.data(), text_.data(), text_.data());
    }

    /// Where the events stood when the last piece was handed over.
    std::size_t reached() const { return reached_; }
    bool endedEarly() const { return heldBack_ > YamlFile::maxValuesInBrackets; }

protected:
    int_type underflow() override {
        constexpr std::ptrdiff_t piece = 16'384;
        if (endedEarly()) {
            return traits_type::eof();
        }
        char* const end = gptr() + std::min(piece, text_.data() + text_.size() - gptr());
        const bool stalled = reached_ == builder_.reached() && !builder_.awaitsLiteral();
        const auto startsValue = [](char c) { return c == '[' || c == '{' || c == ',' || c == ':'; };
        heldBack_ = stalled ? heldBack_ + static_cast<std::size_t>(std::count_if(gptr(), end, startsValue)) : 0;
        reached_ = builder_.reached();
        setg(eback(), gptr(), end);
        return gptr() == egptr() ? traits_type::eof() : traits_type::to_int_type(*gptr());
    }

private:
    const TreeBuilder& builder_;
    std::string text_;
    std::size_t reached_ = 0;
    std::size_t heldBack_ = 0;
};

} // namespace

std::string tooManyEntries() {
    return fmt::format("a table has at most {0} records, and a list at most {0} entries; split this one",
                       Table::maxRecords);
}

tl::expected<YamlNode, YamlError> buildYamlTree(std::string_view text, HiddenText hidden) {
    // On some broken input yaml-cpp yields empty documents for ever.
    constexpr int mostDocuments = 16;
    TreeBuilder builder(text, hidden);
    Feed feed(builder);
    std::optional<YamlError> fault;
    try {
        std::istream stream(&feed);
        YAML::Parser parser(stream);
        for (int documents = 0; !fault && parser.HandleNextDocument(builder); ++documents) {
            if (documents == mostDocuments) {
                fault = {builder.takeRoot().end, "this is not valid YAML; check its brackets and commas"};
            }
        }
    } catch (const YAML::Exception& error) {
        fault = {builder.offsetOf(error.mark),
                 fmt::format("this is not valid YAML ({}); check the indentation, quotes and brackets", error.msg)};
    } catch (const YamlError& error) {
        return tl::unexpected(error);
    }
    if (feed.endedEarly()) {
        fault = {feed.reached(), fmt::format("over {} values stand between brackets here; write one entry to a line",
                                             YamlFile::maxValuesInBrackets)};
    }
    return fault ? tl::expected<YamlNode, YamlError>(tl::unexpect, *fault) : builder.takeRoot();
}

} // namespace emberforge
