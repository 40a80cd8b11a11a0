// A map as a Java list of strings, one to a row.
#pragma once

#include "core/exchange/format_list.h"

namespace emberforge {

/// Whether more of the lines are strings in a list than could be rows of glyphs.
bool looksLikeJava(std::span<const std::string_view> lines);

} // namespace emberforge
