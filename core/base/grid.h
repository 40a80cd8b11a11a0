// The glyphs of a map, in chunks that copies share.
#pragma once

#include "core/base/cell.h"
#include "core/base/glyph.h"

#include <memory>
#include <span>
#include <vector>

namespace emberforge {

/// A value: copying is cheap, and a write copies only the chunk it falls in and that chunk's band.
class Grid {
public:
    static constexpr int maxSide = 8192;
    static constexpr int chunkSide = 32;

    Grid() = default;
    Grid(int width, int height, Glyph everywhere);

    int width() const { return width_; }
    int height() const { return height_; }
    CellRect bounds() const { return {0, 0, width_, height_}; }
    bool contains(Cell cell) const { return bounds().contains(cell); }

    /// `cell` must be inside.
    Glyph at(Cell cell) const { return chunkAt(cell)[offsetOf(cell)]; }
    /// The cells from `start` rightwards that lie together in memory: at least one, at most `chunkSide`.
    std::span<const Glyph> run(Cell start) const { return {&chunkAt(start)[offsetOf(start)], runLength(start)}; }
    /// The same cells, to write to.
    std::span<Glyph> writableRun(Cell start);
    /// Does nothing outside the grid.
    void set(Cell cell, Glyph glyph);
    void readRow(int y, std::span<Glyph> row) const;
    void writeRow(int y, std::span<const Glyph> row);

    /// Holds every cell that differs from `other`; everything if the sizes differ. Skips shared chunks.
    CellRect differenceFrom(const Grid& other) const;
    friend bool operator==(const Grid& a, const Grid& b) {
        return a.bounds() == b.bounds() && a.differenceFrom(b).empty();
    }

private:
    static constexpr std::size_t side = chunkSide;
    using Chunk = std::array<Glyph, side * side>;
    using Band = std::vector<std::shared_ptr<Chunk>>;

    static std::size_t chunkIndex(int coordinate) { return static_cast<std::size_t>(coordinate) / side; }
    static std::size_t offsetOf(Cell cell) {
        return static_cast<std::size_t>(cell.y) % side * side + static_cast<std::size_t>(cell.x) % side;
    }
    const Chunk& chunkAt(Cell cell) const { return *(*bands_[chunkIndex(cell.y)])[chunkIndex(cell.x)]; }
    std::size_t runLength(Cell start) const {
        return static_cast<std::size_t>(std::min(chunkSide - start.x % chunkSide, width_ - start.x));
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<std::shared_ptr<Band>> bands_;
};

} // namespace emberforge
