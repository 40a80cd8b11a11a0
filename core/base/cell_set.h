// A set of a map's cells, one bit each: a selection, the reach of a fill, the ground that can be walked.
#pragma once

#include "core/base/grid.h"

#include <functional>

namespace emberforge {

enum class Neighbours : std::uint8_t { Four, Eight };

class CellSet {
public:
    CellSet() = default;
    /// Empty, for a map of this size. Cells outside the map are never members.
    CellSet(int width, int height);
    /// The cells of `grid` that hold any of `glyphs`.
    static CellSet matching(const Grid& grid, std::span<const Glyph> glyphs);

    CellRect map() const { return {0, 0, width_, height_}; }
    bool contains(Cell cell) const {
        return map().contains(cell) && ((words_[wordIndex(cell)] >> (static_cast<unsigned>(cell.x) % 64U)) & 1U) != 0;
    }
    bool empty() const;
    std::size_t size() const;
    /// The smallest rectangle around the members.
    CellRect bounds() const;

    void add(Cell cell) { add({cell.x, cell.y, 1, 1}); }
    void add(const CellRect& cells) { assign(cells, true); }
    void remove(const CellRect& cells) { assign(cells, false); }
    /// These three take a set for a map of the same size.
    void add(const CellSet& other);
    void remove(const CellSet& other);
    void keepOnly(const CellSet& other);

    /// The members that can be reached from `start` through members.
    CellSet connectedTo(Cell start, Neighbours neighbours) const;
    /// Visits each unbroken stretch of members, row by row, as a rectangle one cell high.
    void forEachRun(const std::function<void(const CellRect&)>& visit) const;
    /// Writes `glyph` to every member, in a grid of the set's size.
    void paint(Grid& grid, Glyph glyph) const;

    friend bool operator==(const CellSet&, const CellSet&) = default;

private:
    std::size_t wordIndex(Cell cell) const {
        return static_cast<std::size_t>(cell.y) * wordsPerRow_ + static_cast<std::size_t>(cell.x) / 64;
    }
    void assign(const CellRect& cells, bool member);
    /// The first column in [from.x, limit) whose membership is `member`, else `limit`.
    int next(Cell from, int limit, bool member) const;

    int width_ = 0;
    int height_ = 0;
    std::size_t wordsPerRow_ = 0;
    std::vector<std::uint64_t> words_;
};

} // namespace emberforge
