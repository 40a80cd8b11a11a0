// The cells that a drawing tool covers.
#pragma once

#include "core/base/cell.h"

#include <vector>

namespace emberforge {

/// Rectangles, which may overlap and reach off the map. Unlike a CellSet, it costs no more on a large map.
using Shape = std::vector<CellRect>;

enum class Filling : std::uint8_t { Filled, Outline };

/// Reflection in the middle of a map.
struct Mirror {
    bool leftRight = false;
    bool topBottom = false;

    CellRect reflected(const CellRect& cells, const CellRect& map) const {
        return {leftRight ? map.width - cells.right() : cells.x, topBottom ? map.height - cells.bottom() : cells.y,
                cells.width, cells.height};
    }
    /// Each way in which it repeats a stroke. The last leaves the stroke where it is.
    std::vector<Mirror> images() const;
};

/// From one end to the other, each a neighbour of the one before. The same cells in either direction.
std::vector<Cell> lineCells(Cell from, Cell to);
/// What a square brush of this side covers on its way.
Shape lineShape(Cell from, Cell to, int brushSize = 1);
Shape rectangleShape(const CellRect& frame, Filling filling);
/// It touches all four sides of the frame. Its outline has no diagonal gap for an actor to slip through.
Shape ellipseShape(const CellRect& frame, Filling filling);
/// With its reflections.
Shape mirroredShape(const Shape& shape, Mirror mirror, const CellRect& map);

} // namespace emberforge
