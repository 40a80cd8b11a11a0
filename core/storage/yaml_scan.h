// Finds the ends of things in YAML text. yaml-cpp marks only their beginnings.
#pragma once

#include <string_view>

namespace emberforge {

inline bool isYamlBlank(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/// The offset of the line break, or of the end of the text.
std::size_t lineEnd(std::string_view text, std::size_t offset);
std::size_t lineStart(std::string_view text, std::size_t offset);
/// Past blanks, line breaks and comments.
std::size_t skipFiller(std::string_view text, std::size_t offset);
/// Past any anchor and tag as well.
std::size_t skipProperties(std::string_view text, std::size_t offset);
/// Past an alias, an anchor or a tag.
std::size_t wordEnd(std::string_view text, std::size_t offset);
/// Past the scalar at `begin`, which yaml-cpp read as `value`. npos if its quote is never closed.
std::size_t scalarEnd(std::string_view text, std::size_t begin, std::string_view value);

} // namespace emberforge
