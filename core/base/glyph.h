// The character that stands for a terrain, actor, weapon or object in a map's rows.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace emberforge {

/// One Unicode character in 16 bits, which halves a map's memory. A character of the Basic Multilingual Plane is its
/// own code. Others, such as emoji, are numbered within the surrogate range as the process meets them.
enum class Glyph : std::uint16_t {
    /// Fills out a row that is shorter than the others. No terrain has it.
    Missing = ' ',
};

inline constexpr std::size_t glyphCount = 1U << 16U;

/// Takes the first character off `text`, which must not be empty. Bytes that are not UTF-8 give U+FFFD.
Glyph takeGlyph(std::string_view& text);
/// The glyph, if `text` is exactly one character and not a blank.
std::optional<Glyph> glyphFromText(std::string_view text);
std::string toText(Glyph glyph);

} // namespace emberforge
