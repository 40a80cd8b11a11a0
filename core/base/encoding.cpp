#include "core/base/encoding.h"

#include <iconv.h>

#include <cstring>

namespace emberforge {

namespace {

/// Lines that end in a carriage return alone, as old Mac programs write them, are lines too.
std::string withLineFeeds(std::string text) {
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
    return text;
}

} // namespace

bool isAscii(std::string_view text) {
    std::uint64_t seen = 0;
    std::size_t i = 0;
    for (std::uint64_t word = 0; i + sizeof word <= text.size(); i += sizeof word) {
        std::memcpy(&word, &text[i], sizeof word);
        seen |= word;
    }
    for (; i < text.size(); ++i) {
        seen |= static_cast<unsigned char>(text[i]);
    }
    return (seen & 0x8080808080808080U) == 0;
}

std::size_t characterCount(std::string_view text) {
    text.remove_prefix(text.starts_with(utf8Mark) ? utf8Mark.size() : 0);
    return static_cast<std::size_t>(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

Result<std::string> decodeText(std::string bytes, const std::string& encoding) {
    const bool utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    const std::string from = utf16 ? "UTF-16" : bytes.starts_with(utf8Mark) ? "UTF-8" : encoding;
    if (from == "UTF-8" && isAscii(bytes)) {
        return withLineFeeds(std::move(bytes));
    }
    iconv_t converter = iconv_open("UTF-8", from.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return failure("'{}' is no known encoding", encoding);
    }
    std::string text(bytes.size() * (from == "UTF-8" ? 1 : 4), '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t inLeft = bytes.size();
    std::size_t outLeft = text.size();
    iconv(converter, &in, &inLeft, &out, &outLeft);
    iconv_close(converter);
    text.resize(text.size() - outLeft);
    if (inLeft > 0) {
        return Failure(Problem{.message = fmt::format("the text is not {}; save the file as UTF-8", from),
                               .place = {.line = 1 + static_cast<int>(std::ranges::count(text, '\n'))}});
    }
    return withLineFeeds(std::move(text));
}

} // namespace emberforge
