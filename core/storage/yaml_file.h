// A YAML file as read: its text, its value, and where in the text each part of the value stands.
#pragma once

#include "core/base/problem.h"
#include "core/model/value.h"

namespace emberforge {

struct YamlNode {
    enum class Style : std::uint8_t { Empty, Plain, SingleQuoted, DoubleQuoted, Literal, Alias, Flow, Block };

    Value value{};
    /// Byte offsets, without any anchor or tag. A Block ends where its last line does, comment and all.
    std::size_t begin = 0;
    std::size_t end = 0;
    Style style = Style::Empty;
    /// A list's items, or a mapping's keys and values in turn, as written: a merge key is among them, while `value` has
    /// what it merges. An Alias has none.
    std::vector<YamlNode> children{};
};

inline constexpr std::string_view mergeKey = "<<";

/// The value under that key of a mapping; the key's node is the one before it. Null if it is not written there.
const YamlNode* childOf(const YamlNode& mapping, std::string_view key);

class YamlFile {
public:
    static constexpr std::size_t maxDepth = 64;
    static constexpr std::size_t maxAliasedValues = 1'000'000;
    static constexpr std::size_t maxValuesInBrackets = 400'000;
    static constexpr std::size_t maxLines = 4'000'000;

    enum class Rows : std::uint8_t {
        None,
        /// The top-level `rows` becomes a Grid. A plain block is lifted out first, since yaml-cpp is slow on it.
        AsGrid,
        /// The same result, the slow way.
        AsGridUnlifted,
    };

    /// A problem has its line and column, but no file.
    static Result<YamlFile> read(std::shared_ptr<const std::string> text, Rows rows = Rows::None);
    /// The same from a file's bytes, which may be UTF-16 or no text at all.
    static Result<YamlFile> decode(const std::shared_ptr<const std::string>& bytes, Rows rows);

    std::string_view text() const { return *text_; }
    const YamlNode& root() const { return root_; }
    Rows rows() const { return rows_; }
    /// The place of the deepest part of `path`, from its part `first` on, that the file has.
    /// With a cell, a path that ends at the rows gives that cell's glyph.
    Place placeOf(const Path& path, std::size_t first, std::optional<Cell> cell) const;

private:
    std::shared_ptr<const std::string> text_;
    YamlNode root_;
    Rows rows_ = Rows::None;
    /// Offsets of the starts of lines.
    std::vector<std::size_t> lines_;
};

} // namespace emberforge
