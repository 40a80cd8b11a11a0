#include "core/base/grid.h"

#include "core/base/shared.h"

namespace emberforge {

Grid::Grid(int width, int height, Glyph everywhere) : width_(width), height_(height) {
    auto chunk = std::make_shared<Chunk>();
    chunk->fill(everywhere);
    bands_.assign(chunkIndex(height + chunkSide - 1), std::make_shared<Band>(chunkIndex(width + chunkSide - 1), chunk));
}

std::span<Glyph> Grid::writableRun(Cell start) {
    Chunk& chunk = unshared(unshared(bands_[chunkIndex(start.y)])[chunkIndex(start.x)]);
    return {&chunk[offsetOf(start)], runLength(start)};
}

void Grid::set(Cell cell, Glyph glyph) {
    if (contains(cell) && at(cell) != glyph) {
        writableRun(cell).front() = glyph;
    }
}

void Grid::readRow(int y, std::span<Glyph> row) const {
    for (int x = 0; x < width_; x += chunkSide) {
        std::ranges::copy(run({x, y}), row.begin() + x);
    }
}

void Grid::writeRow(int y, std::span<const Glyph> row) {
    for (int x = 0; x < width_; x += chunkSide) {
        const std::span<Glyph> cells = writableRun({x, y});
        std::copy_n(row.begin() + x, cells.size(), cells.begin());
    }
}

CellRect Grid::differenceFrom(const Grid& other) const {
    if (bounds() != other.bounds()) {
        return bounds().united(other.bounds());
    }
    CellRect difference;
    for (int top = 0; top < height_; top += chunkSide) {
        if (bands_[chunkIndex(top)] == other.bands_[chunkIndex(top)]) {
            continue;
        }
        for (int left = 0; left < width_; left += chunkSide) {
            const CellRect chunk = CellRect{left, top, chunkSide, chunkSide}.intersected(bounds());
            if (&chunkAt({left, top}) == &other.chunkAt({left, top}) || difference.intersected(chunk) == chunk) {
                continue;
            }
            for (int y = top; y < chunk.bottom(); ++y) {
                const auto mine = run({left, y});
                const auto theirs = other.run({left, y});
                const auto first = std::ranges::mismatch(mine, theirs).in1;
                if (first != mine.end()) {
                    const auto last = std::mismatch(mine.rbegin(), mine.rend(), theirs.rbegin()).first.base();
                    difference = difference.united(
                        {left + static_cast<int>(first - mine.begin()), y, static_cast<int>(last - first), 1});
                }
            }
        }
    }
    return difference;
}

} // namespace emberforge
