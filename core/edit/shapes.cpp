#include "core/edit/shapes.h"

namespace emberforge {

namespace {

/// How many cells at either end of a row of the frame lie outside its ellipse.
int ellipseInset(const CellRect& frame, int row) {
    const std::int64_t width = frame.width;
    const std::int64_t height = frame.height;
    // In half cells from the centre. The middle rows count as lying on the axis, so that they reach the frame.
    const std::int64_t fromMiddle = std::abs(2 * row + 1 - frame.height);
    const std::int64_t y = fromMiddle <= 1 ? 0 : fromMiddle;
    int inset = 0;
    for (std::int64_t x = width - 1; x > 1; x -= 2, ++inset) {
        if (x * x * height * height + y * y * width * width <= width * width * height * height) {
            break;
        }
    }
    return inset;
}

} // namespace

std::vector<Mirror> Mirror::images() const {
    std::vector<Mirror> found;
    for (const Mirror image : {Mirror{true, true}, Mirror{false, true}, Mirror{true, false}, Mirror{}}) {
        if ((leftRight || !image.leftRight) && (topBottom || !image.topBottom)) {
            found.push_back(image);
        }
    }
    return found;
}

std::vector<Cell> lineCells(Cell from, Cell to) {
    const Cell start = std::min(from, to);
    const Cell span = std::max(from, to) - start;
    const int steps = distance(from, to);
    const auto share = [&](int length, int step) {
        const auto whole =
            static_cast<int>((2 * std::int64_t{std::abs(length)} * step + steps) / (2 * std::int64_t{steps}));
        return length < 0 ? -whole : whole;
    };
    std::vector<Cell> cells{start};
    for (int step = 1; step <= steps; ++step) {
        cells.push_back(start + Cell{share(span.x, step), share(span.y, step)});
    }
    if (start != from) {
        std::ranges::reverse(cells);
    }
    return cells;
}

Shape lineShape(Cell from, Cell to, int brushSize) {
    const int before = (brushSize - 1) / 2;
    Shape shape;
    for (const Cell cell : lineCells(from, to)) {
        shape.push_back({cell.x - before, cell.y - before, brushSize, brushSize});
    }
    return shape;
}

Shape rectangleShape(const CellRect& frame, Filling filling) {
    if (filling == Filling::Filled || frame.width <= 2 || frame.height <= 2) {
        return {frame};
    }
    return {{frame.x, frame.y, frame.width, 1},
            {frame.x, frame.y + 1, 1, frame.height - 2},
            {frame.right() - 1, frame.y + 1, 1, frame.height - 2},
            {frame.x, frame.bottom() - 1, frame.width, 1}};
}

Shape ellipseShape(const CellRect& frame, Filling filling) {
    std::vector<int> insets;
    insets.reserve(static_cast<std::size_t>(frame.height));
    for (int row = 0; row < frame.height; ++row) {
        insets.push_back(ellipseInset(frame, row));
    }
    Shape shape;
    for (std::size_t row = 0; row < insets.size(); ++row) {
        const CellRect whole{frame.x + insets[row], frame.y + static_cast<int>(row), frame.width - 2 * insets[row], 1};
        const bool isCap = row == 0 || row + 1 == insets.size();
        const int rim =
            isCap ? whole.width : std::max({insets[row - 1], insets[row], insets[row + 1]}) - insets[row] + 1;
        if (filling == Filling::Filled || 2 * rim >= whole.width) {
            shape.push_back(whole);
        } else {
            shape.push_back({whole.x, whole.y, rim, 1});
            shape.push_back({whole.right() - rim, whole.y, rim, 1});
        }
    }
    return shape;
}

Shape mirroredShape(const Shape& shape, Mirror mirror, const CellRect& map) {
    Shape all;
    for (const Mirror image : mirror.images()) {
        for (const CellRect& cells : shape) {
            all.push_back(image.reflected(cells, map));
        }
    }
    return all;
}

} // namespace emberforge
