#include "core/base/glyph.h"

#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <vector>

namespace emberforge {

namespace {

constexpr UChar32 firstSurrogate = 0xD800;
constexpr std::size_t surrogateCount = 2048;
constexpr UChar32 replacement = 0xFFFD;

struct WideCharacters {
    std::mutex mutex;
    std::vector<UChar32> seen;
};

WideCharacters& wideCharacters() {
    static WideCharacters characters;
    return characters;
}

UChar32 codeOfWide(UChar32 character) {
    auto& [mutex, seen] = wideCharacters();
    const std::scoped_lock lock(mutex);
    const auto index = static_cast<std::size_t>(std::ranges::find(seen, character) - seen.begin());
    if (index == surrogateCount) {
        return replacement;
    }
    if (index == seen.size()) {
        seen.push_back(character);
    }
    return firstSurrogate + static_cast<UChar32>(index);
}

} // namespace

// ICU's macros narrow without casts.
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wsign-conversion"

Glyph takeGlyph(std::string_view& text) {
    std::size_t length = 0;
    UChar32 character = 0;
    U8_NEXT_OR_FFFD(text, length, text.size(), character);
    text.remove_prefix(length);
    return static_cast<Glyph>(U_IS_BMP(character) ? character : codeOfWide(character));
}

std::optional<Glyph> glyphFromText(std::string_view text) {
    if (text.empty()) {
        return std::nullopt;
    }
    const Glyph glyph = takeGlyph(text);
    return text.empty() && glyph > Glyph::Missing && glyph != static_cast<Glyph>(replacement) ? std::optional(glyph)
                                                                                              : std::nullopt;
}

std::string toText(Glyph glyph) {
    auto character = static_cast<UChar32>(glyph);
    if (U_IS_SURROGATE(character)) {
        auto& [mutex, seen] = wideCharacters();
        const std::scoped_lock lock(mutex);
        character = seen.at(static_cast<std::size_t>(character - firstSurrogate));
    }
    std::array<char, U8_MAX_LENGTH> bytes{};
    std::size_t length = 0;
    U8_APPEND_UNSAFE(bytes, length, character);
    return {bytes.data(), length};
}

} // namespace emberforge
