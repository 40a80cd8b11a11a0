#include "core/edit/ink.h"

namespace emberforge {

namespace {

/// SplitMix64's finaliser: neighbouring cells get unrelated numbers.
std::uint64_t mixed(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

int wrapped(int coordinate, int length) {
    return coordinate >= 0 && coordinate < length ? coordinate : (coordinate % length + length) % length;
}

/// `cells` is inside the grid, and is the reflection of the cells whose ink it gets.
void inkRectangle(Grid& grid, const CellRect& cells, const Ink& ink, Mirror image, const CellSet* within) {
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right();) {
            const std::span<Glyph> whole = grid.writableRun({x, y});
            for (Glyph& glyph : whole.first(std::min(whole.size(), static_cast<std::size_t>(cells.right() - x)))) {
                const CellRect source = image.reflected({x, y, 1, 1}, grid.bounds());
                const Glyph terrain = ink.at({source.x, source.y});
                if (terrain != Glyph::Missing && (within == nullptr || within->contains({x, y}))) {
                    glyph = terrain;
                }
                ++x;
            }
        }
    }
}

} // namespace

Ink::Ink(std::vector<Share> shares, Seed seed) : shares_(std::move(shares)), seed_(seed) {
    for (const Share& share : shares_) {
        totalWeight_ += share.weight;
    }
}

Glyph Ink::variedAt(Cell cell) const {
    if (!pattern_.bounds().empty()) {
        return pattern_.at(
            {wrapped(cell.x - corner_.x, pattern_.width()), wrapped(cell.y - corner_.y, pattern_.height())});
    }
    const std::uint64_t place =
        std::uint64_t{static_cast<std::uint32_t>(cell.y)} << 32U | static_cast<std::uint32_t>(cell.x);
    std::uint64_t roll =
        mixed(mixed(static_cast<std::uint64_t>(seed_) + 1) + place) % std::max<std::uint64_t>(totalWeight_, 1);
    for (const Share& share : shares_) {
        if (roll < share.weight) {
            return share.terrain;
        }
        roll -= share.weight;
    }
    return Glyph::Missing;
}

Grid inked(Grid grid, const Shape& shape, const Ink& ink, const Guides& guides) {
    const CellRect map = grid.bounds();
    for (const Mirror image : guides.mirror.images()) {
        for (const CellRect& cells : shape) {
            inkRectangle(grid, image.reflected(cells, map).intersected(map), ink, image, guides.within);
        }
    }
    return grid;
}

Grid inked(Grid grid, const CellSet& cells, const Ink& ink) {
    if (ink.isPlain()) {
        cells.paint(grid, ink.at({}));
    } else {
        cells.forEachRun([&](const CellRect& run) { inkRectangle(grid, run, ink, {}, nullptr); });
    }
    return grid;
}

} // namespace emberforge
