// The chance of each pair of wounds in a duel, and how damage moves those chances.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace emberforge {

/// Damage to the player moves a chance down the rows, and damage to the enemy along the columns.
struct Harm {
    std::size_t down = 0;
    std::size_t right = 0;
    double chance = 0;
};

/// The chance that the enemy dies, by the player's wounds; and that the player dies, by the enemy's.
struct Deaths {
    std::vector<double> byRow;
    std::vector<double> byColumn;
};

/// The part of a table outside which all chances are 0.
struct Extent {
    std::size_t top = 0;
    std::size_t bottom = 0;
    std::size_t columns = 0;
};

/// A table in which chances gather: a row to each of the player's hit points, and a column to each of the enemy's.
class WoundChances {
public:
    WoundChances() = default;
    WoundChances(std::size_t height, std::size_t width);

    void makeCertainOfNoWounds();

private:
    friend class PresentChances;

    std::vector<double> cells_;
    Extent extent_;
};

/// The one table that is being played out, laid out to be read at any offset.
class PresentChances {
public:
    PresentChances() = default;
    PresentChances(std::size_t height, std::size_t width);

    /// Leaves `table` empty, to be used again.
    void take(WoundChances& table);
    double total() const { return total_; }
    std::size_t cellsInUse() const { return (extent_.bottom - extent_.top) * extent_.columns; }

    void moveSurvivors(std::span<const Harm> harms, WoundChances& to);
    /// No harm may wound both.
    void countDeaths(std::span<const Harm> harms, Deaths& deaths);

    /// A place in the table, from the first cell, and what is read there is multiplied by.
    struct Term {
        std::ptrdiff_t offset = 0;
        double factor = 0;
    };

private:
    double* row(std::size_t index) { return &cells_[(height_ + index) * 2 * stride_ + stride_]; }

    std::size_t height_ = 0;
    std::size_t width_ = 0;
    std::size_t stride_ = 0;
    /// With a table of zeros above it and another to its left, which move in as it moves on.
    std::vector<double> cells_;
    /// 1 for each column, and 0 for the rest of a block, where the enemy is dead.
    std::vector<double> living_;
    Extent extent_;
    double total_ = 0;

    // Kept only to spare allocations.
    std::vector<Term> terms_;
    std::vector<double> deadly_;
};

} // namespace emberforge
