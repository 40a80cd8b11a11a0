// Turns a file's bytes into UTF-8 text.
#pragma once

#include "core/base/problem.h"

namespace emberforge {

inline constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";

bool isAscii(std::string_view text);
/// Of UTF-8 text, without any byte order mark.
std::size_t characterCount(std::string_view text);
/// Decodes as the byte order mark says, or else as `encoding`; nothing is guessed. A UTF-8 mark stays in the text.
/// A problem has the line of the first byte that does not fit.
Result<std::string> decodeText(std::string bytes, const std::string& encoding = "UTF-8");

} // namespace emberforge
