#include "core/storage/yaml_census.h"

#include "core/base/text.h"
#include "core/storage/yaml_file.h"
#include "core/storage/yaml_scan.h"

namespace emberforge {

namespace {

class Census {
public:
    Census(std::string_view text, std::size_t most) : text_(text), most_(most) {}

    std::optional<std::size_t> take() {
        for (std::size_t at = skipFiller(text_, 0); goesOn(at);) {
            at = skipFiller(text_, pastBlockToken(at));
        }
        return excess_;
    }

private:
    struct Block {
        /// Twice its column, and one more for a list, which may stand in the column of the key above it.
        std::size_t rank = 0;
        std::size_t entries = 0;
    };

    bool goesOn(std::size_t at) const {
        return at < text_.size() && !excess_ && blocks_.size() + brackets_.size() <= YamlFile::maxDepth;
    }
    char charAt(std::size_t at) const { return at < text_.size() ? text_[at] : '\n'; }
    bool isSign(std::size_t at, char sign) const { return charAt(at) == sign && isYamlBlank(charAt(at + 1)); }
    bool isQuote(std::size_t at) const { return charAt(at) == '"' || charAt(at) == '\''; }
    bool opensBracket(std::size_t at) const { return charAt(at) == '[' || charAt(at) == '{'; }

    void count(std::size_t& entries, std::size_t at) { excess_ = ++entries > most_ ? std::optional(at) : excess_; }

    void countBlockEntry(std::size_t at, bool isItem) {
        const std::size_t rank = 2 * (at - lineStart(text_, at)) + (isItem ? 1 : 0);
        std::erase_if(blocks_, [&](const Block& block) { return block.rank > rank; });
        if (blocks_.empty() || blocks_.back().rank < rank) {
            blocks_.push_back({rank});
        }
        count(blocks_.back().entries, at);
    }

    /// To the end of its line, a comment, a key's colon, or in brackets their punctuation.
    std::size_t pastWords(std::size_t at) const {
        if (isQuote(at)) {
            return std::min(scalarEnd(text_, at, {}), text_.size());
        }
        const auto isPunctuation = [](char c) { return c == ',' || c == '[' || c == ']' || c == '{' || c == '}'; };
        while (charAt(at) != '\n' && !isSign(at, ':') && !(isYamlBlank(charAt(at)) && charAt(at + 1) == '#') &&
               (brackets_.empty() || !isPunctuation(charAt(at)))) {
            ++at;
        }
        return at;
    }

    /// A text goes on in all the lines that are deeper than its key or dash.
    std::size_t pastDeeperLines(std::size_t at) const {
        std::size_t next = skipFiller(text_, lineEnd(text_, at));
        while (!blocks_.empty() && next < text_.size() && next - lineStart(text_, next) > blocks_.back().rank / 2) {
            next = skipFiller(text_, lineEnd(text_, next));
        }
        return next;
    }

    /// A dash, a key with its colon, an anchor, or a value that holds no block.
    std::size_t pastBlockToken(std::size_t at) {
        if (isSign(at, '-') || isSign(at, '?')) {
            countBlockEntry(at, isSign(at, '-'));
            return at + 1;
        }
        if (isSign(at, ':')) {
            return at + 1;
        }
        const std::size_t start = skipProperties(text_, at);
        if (text_.substr(at, start - at).find('\n') != std::string_view::npos) {
            return start;
        }
        if (opensBracket(start)) {
            return pastBrackets(start);
        }
        if (const std::size_t end = skipFiller(text_, pastWords(start));
            isSign(end, ':') && (isQuote(start) || end < lineEnd(text_, start))) {
            countBlockEntry(at, false);
            return end + 1;
        }
        return isQuote(start) ? pastWords(start) : pastDeeperLines(start);
    }

    std::size_t pastBrackets(std::size_t at) {
        brackets_.assign(1, 0);
        for (bool startsEntry = true; !brackets_.empty() && goesOn(at = skipFiller(text_, at + 1));) {
            const char first = text_[at];
            if (first == ']' || first == '}') {
                brackets_.pop_back();
            } else if (first != ',' && startsEntry) {
                count(brackets_.back(), at);
            }
            startsEntry = first == ',' || opensBracket(at);
            if (opensBracket(at)) {
                brackets_.push_back(0);
            } else if (first != ':') {
                at = std::max(first == '&' || first == '!' ? wordEnd(text_, at) : pastWords(at), at + 1) - 1;
            }
        }
        return at + 1;
    }

    std::string_view text_;
    std::size_t most_;
    std::vector<Block> blocks_;
    /// The entries so far in each that is open.
    std::vector<std::size_t> brackets_;
    std::optional<std::size_t> excess_;
};

} // namespace

std::optional<std::size_t> findEntryPast(std::string_view text, std::size_t most) {
    return Census(text, most).take();
}

std::vector<std::string_view> rowsAtAGlance(std::string_view textFromRowsKey) {
    std::string_view rest = textFromRowsKey;
    const std::string_view form = trimmed(rest.substr(0, lineEnd(rest, 0)).substr(rest.find(':') + 1));
    const bool isBlock = form.starts_with('|');
    std::vector<std::string_view> rows;
    for (std::size_t end = rest.find('\n');
         (isBlock || form.empty()) && end != std::string_view::npos && rows.size() <= Grid::maxSide;
         end = rest.find('\n')) {
        rest.remove_prefix(end + 1);
        std::string_view row = trimmed(rest.substr(0, rest.find('\n')));
        if (!isBlock && row.starts_with("- ") && !trimmed(row.substr(1)).empty()) {
            row = trimmed(row.substr(1));
            row.remove_prefix(row.starts_with('"') || row.starts_with('\'') ? 1 : 0);
            rows.push_back(row.substr(0, row.find_first_of("\"'\\ ")));
        } else if (isBlock && !row.empty() && rest.starts_with(' ')) {
            rows.push_back(row);
        } else if (!row.empty()) {
            break;
        }
    }
    return rows;
}

} // namespace emberforge
