// What a Tiled object or tile may stand for, and which point of the map an object marks.
#pragma once

#include "core/exchange/tiled/library.h"

namespace emberforge::tiled {

struct Point {
    double x = 0;
    double y = 0;
};

struct Object {
    /// With no picture, count or place yet.
    Symbol symbol;
    std::optional<Tile> tile;
    /// In pixels, within its layer: the middle of a shape, or the foot of a tile.
    Point point;
    /// Its own, over its template's.
    Value::Members properties;
    bool visible = true;
};

Result<Object> readObject(const Document& map, Node node, Library& library);
/// With no picture, count or place yet.
Symbol symbolOf(const Tile& tile);

} // namespace emberforge::tiled
