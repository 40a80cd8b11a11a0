#include "core/base/cell.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace emberforge {

std::string toText(Cell cell) {
    return fmt::format("[{}, {}]", cell.x, cell.y);
}

std::string_view toText(Direction direction) {
    constexpr std::array<std::string_view, 8> names{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
    return names[static_cast<std::size_t>(direction)];
}

std::optional<Direction> directionFromText(std::string_view text) {
    for (const Direction direction : allDirections) {
        if (equalsIgnoringCase(text, toText(direction))) {
            return direction;
        }
    }
    return std::nullopt;
}

CellRect CellRect::spanning(Cell a, Cell b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1};
}

CellRect CellRect::around(Cell centre, int radius) {
    return {centre.x - radius, centre.y - radius, 2 * radius + 1, 2 * radius + 1};
}

CellRect CellRect::intersected(const CellRect& other) const {
    const int left = std::max(x, other.x);
    const int top = std::max(y, other.y);
    const CellRect shared{left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
    return shared.empty() ? CellRect{} : shared;
}

CellRect CellRect::united(const CellRect& other) const {
    if (empty() || other.empty()) {
        return empty() ? other : *this;
    }
    const int left = std::min(x, other.x);
    const int top = std::min(y, other.y);
    return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
}

} // namespace emberforge
