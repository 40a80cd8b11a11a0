// The cells of a tile layer in each of Tiled's encodings: XML, CSV, and Base64 alone or with zlib, gzip or zstd.
#pragma once

#include "core/exchange/tiled/document.h"

namespace emberforge::tiled {

/// A global tile id. 0 is an empty cell.
using Gid = std::uint32_t;

/// The top four bits flip and rotate the tile.
constexpr Gid withoutFlips(Gid gid) {
    return gid & 0x0FFF'FFFFU;
}

/// `holder` is the layer's data element, or a chunk in it. Fails unless it holds exactly `count` cells, and never
/// unpacks more than that. `cells` is handed in so that its memory serves many chunks.
Result<void> decodeCells(Node data, Node holder, std::size_t count, std::vector<Gid>& cells);
/// As Base64 with zlib.
std::string encodeCells(std::span<const Gid> cells);

} // namespace emberforge::tiled
