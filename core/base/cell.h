// Cells, directions and rectangles of a square grid. [0, 0] is the top left.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

namespace emberforge {

struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

/// In steps: a diagonal counts as one.
inline int distance(Cell a, Cell b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}
/// "[3, 4]", as files spell it.
std::string toText(Cell cell);

enum class Direction : std::uint8_t { North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest };

inline constexpr std::array allDirections{Direction::North,     Direction::NorthEast, Direction::East,
                                          Direction::SouthEast, Direction::South,     Direction::SouthWest,
                                          Direction::West,      Direction::NorthWest};

/// Not inside the function below, where it would be copied at each call.
inline constexpr std::array<Cell, 8> directionSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr Cell operator+(Cell cell, Direction direction) {
    return cell + directionSteps[static_cast<std::size_t>(direction)];
}
/// The direction that has the signs of `to - from`; none for the same cell.
inline std::optional<Direction> directionToward(Cell from, Cell to) {
    using enum Direction;
    static constexpr std::array<std::optional<Direction>, 9> around{
        NorthWest, North, NorthEast, West, std::nullopt, East, SouthWest, South, SouthEast};
    const int place = 4 + std::clamp(to.x - from.x, -1, 1) + 3 * std::clamp(to.y - from.y, -1, 1);
    return around[static_cast<std::size_t>(place)];
}
/// "n", "ne" and so on.
std::string_view toText(Direction direction);
std::optional<Direction> directionFromText(std::string_view text);

/// The nearest cell that `fits`, up to `within` steps away. Of equally near ones, the straightest way first.
template <typename Fits>
std::optional<Cell> nearestCell(Cell centre, int within, Fits fits) {
    for (int ring = 0; ring <= within; ++ring) {
        for (int side = 0; side <= ring; ++side) {
            for (const Cell offset : {Cell{ring, side}, Cell{-ring, -side}, Cell{-side, ring}, Cell{side, -ring},
                                      Cell{ring, -side}, Cell{-ring, side}, Cell{side, ring}, Cell{-side, -ring}}) {
                if (fits(centre + offset)) {
                    return centre + offset;
                }
            }
        }
    }
    return std::nullopt;
}

struct CellRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    /// The smallest that holds both corners.
    static CellRect spanning(Cell a, Cell b);
    static CellRect around(Cell centre, int radius);

    bool empty() const { return width <= 0 || height <= 0; }
    /// One past the last column and row.
    int right() const { return x + width; }
    int bottom() const { return y + height; }
    bool contains(Cell cell) const { return cell.x >= x && cell.x < right() && cell.y >= y && cell.y < bottom(); }
    CellRect intersected(const CellRect& other) const;
    CellRect united(const CellRect& other) const;

    /// Row by row.
    template <typename Visit>
    void forEach(Visit visit) const {
        for (int row = y; row < bottom(); ++row) {
            for (int column = x; column < right(); ++column) {
                visit(Cell{column, row});
            }
        }
    }

    friend bool operator==(const CellRect&, const CellRect&) = default;
};

} // namespace emberforge
