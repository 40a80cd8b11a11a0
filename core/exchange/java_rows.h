// A map as a Java list of strings, one to a row.
#pragma once

#include "core/exchange/formats.h"

namespace emberforge {

/// Whether more of the lines are strings in a list than could be rows of glyphs.
bool looksLikeJava(std::span<const std::string_view> lines);
/// Takes a whole source file or a few lines of one, as long as it has one list of rows.
Result<MapDraft> readJavaRows(const SourceFile& source);
/// A class named after the file, with the constant ROWS.
Output writeJavaRows(const Project& project, const MapView& map, const ExportRequest& request);

} // namespace emberforge
