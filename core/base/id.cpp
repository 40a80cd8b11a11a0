#include "core/base/id.h"

#include "core/base/glyph.h"
#include "core/base/text.h"

#include <algorithm>

namespace emberforge {

namespace {

std::string withoutAccents(std::string_view name) {
    // The plain letter of each character from U+00C0 to U+017F.
    constexpr std::size_t first = 0xC0;
    constexpr std::string_view letters = "aaaaaaaceeeeiiiidnooooo_ouuuuytsaaaaaaaceeeeiiiidnooooo_ouuuuyty"
                                         "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
                                         "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
    std::string plain;
    while (!name.empty()) {
        const auto code = static_cast<std::size_t>(takeGlyph(name));
        plain += code < 0x80 ? static_cast<char>(code) : code - first < letters.size() ? letters[code - first] : ' ';
    }
    return plain;
}

} // namespace

Id Id::fromName(std::string_view name) {
    std::string text;
    for (const char character : lowered(withoutAccents(name.substr(0, maxLength / 2)))) {
        if (isLetter(character) || isDigit(character)) {
            text += character;
        } else if (character != '\'' && !text.empty() && !text.ends_with('_')) {
            text += '_';
        }
    }
    if (text.ends_with('_')) {
        text.pop_back();
    }
    return Id(!text.empty() && isDigit(text.front()) ? "n" + text : text);
}

bool Id::isWellFormed() const {
    const auto allowed = [](char c) { return (c >= 'a' && c <= 'z') || isDigit(c) || c == '_'; };
    return !text_.empty() && text_.size() <= maxLength && !isDigit(text_.front()) &&
           std::ranges::all_of(text_, allowed);
}

std::string Id::toName() const {
    std::string name = text_;
    bool startsWord = true;
    for (char& character : name) {
        if (startsWord && character >= 'a' && character <= 'z') {
            character = static_cast<char>(character - 'a' + 'A');
        }
        startsWord = character == '_';
        character = startsWord ? ' ' : character;
    }
    return name;
}

Id Id::firstFree(const std::function<bool(const Id&)>& isTaken) const {
    Id id = *this;
    for (int number = 2; isTaken(id); ++number) {
        id = Id(text_ + '_' + std::to_string(number));
    }
    return id;
}

} // namespace emberforge
