// Maps of the Tiled editor, as XML and as JSON.
#pragma once

#include "core/exchange/formats.h"

namespace emberforge {

/// Also reads the tilesets, templates and images that the map names and uses.
Result<MapDraft> readTiled(const SourceFile& source);
/// Both put the tileset's picture beside the map, as NAME.tiles.png.
Output writeTmx(const Project& project, const MapView& map, const ExportRequest& request);
Output writeTmj(const Project& project, const MapView& map, const ExportRequest& request);

} // namespace emberforge
