// A map as plain text: one glyph to a cell, with actors, weapons and objects as their glyphs.
#pragma once

#include "core/exchange/format_list.h"

namespace emberforge {

struct GlyphRow {
    std::string text;
    /// Of its first glyph.
    Place place;
};

Result<MapDraft> draftFromRows(const SourceFile& source, const std::vector<GlyphRow>& rows);
/// The map's rows with its entities in them. What they cannot hold is added to `warnings`.
std::vector<std::string> glyphRowsOf(const Project& project, const MapView& map, const ExportRequest& request,
                                     std::vector<Problem>& warnings);

} // namespace emberforge
