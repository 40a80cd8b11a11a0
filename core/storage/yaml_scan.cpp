#include "core/storage/yaml_scan.h"

#include <algorithm>

namespace emberforge {

namespace {

std::size_t quotedEnd(std::string_view text, std::size_t begin) {
    const char quote = text[begin];
    for (std::size_t i = begin + 1; i < text.size(); ++i) {
        const bool escapes = quote == '"' ? text[i] == '\\' : text.substr(i, 2) == "''";
        if (escapes) {
            ++i;
        } else if (text[i] == quote) {
            return i + 1;
        }
    }
    return std::string_view::npos;
}

} // namespace

std::size_t lineEnd(std::string_view text, std::size_t offset) {
    const std::size_t end = std::min(text.find('\n', offset), text.size());
    return end > offset && text[end - 1] == '\r' ? end - 1 : end;
}

std::size_t lineStart(std::string_view text, std::size_t offset) {
    return text.substr(0, offset).rfind('\n') + 1;
}

std::size_t skipFiller(std::string_view text, std::size_t offset) {
    while (offset < text.size() && (isYamlBlank(text[offset]) || text[offset] == '#')) {
        offset = text[offset] == '#' ? lineEnd(text, offset) : offset + 1;
    }
    return offset;
}

std::size_t skipProperties(std::string_view text, std::size_t offset) {
    while (offset < text.size() && (text[offset] == '&' || text[offset] == '!')) {
        offset = skipFiller(text, wordEnd(text, offset));
    }
    return offset;
}

std::size_t wordEnd(std::string_view text, std::size_t offset) {
    return std::min(text.find_first_of(" \t\r\n,[]{}", offset), text.size());
}

std::size_t scalarEnd(std::string_view text, std::size_t begin, std::string_view value) {
    if (begin >= text.size()) {
        return text.size();
    }
    if (text[begin] == '"' || text[begin] == '\'') {
        return quotedEnd(text, begin);
    }
    // Folding and indentation change only the blanks, so the rest of the value is there to be counted off.
    std::size_t end = text[begin] == '|' || text[begin] == '>' ? lineEnd(text, begin) : begin;
    for (auto left = std::ssize(value) - std::ranges::count_if(value, isYamlBlank); left > 0 && end < text.size();
         ++end) {
        left -= isYamlBlank(text[end]) ? 0 : 1;
    }
    return end;
}

} // namespace emberforge
