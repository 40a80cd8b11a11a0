// A picture in memory, and as a PNG file.
#pragma once

#include "core/base/cell.h"

#include <vector>

namespace emberforge {

struct Pixels {
    /// Red, green, blue and alpha, not premultiplied.
    using Colour = std::array<std::uint8_t, 4>;
    static constexpr int maxSide = 8192;

    int width = 0;
    int height = 0;
    /// Row by row.
    std::vector<Colour> colours{};

    static Pixels filled(int width, int height, Colour colour = {});
    /// None unless the bytes are a PNG of at most maxSide to a side.
    static std::optional<Pixels> fromPng(std::string_view bytes);
    std::string toPng() const;

    CellRect bounds() const { return {0, 0, width, height}; }
    /// Stretches a part of another picture over a part of this one, keeping its pixels crisp. Both lie inside.
    void draw(const CellRect& target, const Pixels& source, const CellRect& part);
};

bool isPng(std::string_view bytes);

} // namespace emberforge
