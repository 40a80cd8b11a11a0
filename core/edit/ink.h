// What a tool paints with, and painting a grid with it.
#pragma once

#include "core/base/cell_set.h"
#include "core/base/dice.h"
#include "core/edit/shapes.h"

namespace emberforge {

/// Gives each cell a terrain, the same whenever it is asked, so that a preview shows what will be painted.
class Ink {
public:
    struct Share {
        /// Glyph::Missing leaves a cell as it is.
        Glyph terrain = Glyph::Missing;
        unsigned weight = 0;
    };

    explicit Ink(Glyph terrain) : plain_(terrain) {}
    /// Repeats the pattern, with one copy's top left at `corner`. Its Glyph::Missing cells are holes.
    Ink(Grid pattern, Cell corner) : pattern_(std::move(pattern)), corner_(corner) {}
    /// Scatters the terrains in proportion to their weights.
    Ink(std::vector<Share> shares, Seed seed);

    /// Glyph::Missing where it leaves the cell as it is.
    Glyph at(Cell cell) const { return isPlain() ? plain_ : variedAt(cell); }
    bool isPlain() const { return plain_ != Glyph::Missing; }

private:
    Glyph variedAt(Cell cell) const;

    Glyph plain_ = Glyph::Missing;
    Grid pattern_;
    Cell corner_;
    std::vector<Share> shares_;
    std::uint64_t totalWeight_ = 0;
    Seed seed_{};
};

/// What repeats and limits a stroke.
struct Guides {
    Mirror mirror{};
    /// If set, no cell outside it changes.
    const CellSet* within = nullptr;
};

Grid inked(Grid grid, const Shape& shape, const Ink& ink, const Guides& guides = {});
/// `cells` is a set for a grid of this size.
Grid inked(Grid grid, const CellSet& cells, const Ink& ink);

} // namespace emberforge
