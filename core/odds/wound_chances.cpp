#include "core/odds/wound_chances.h"

#include <algorithm>
#include <numeric>
#include <utility>

// Wider vectors where the processor has them. The sums are taken in the same order either way.
#ifdef __x86_64__
#define WITH_WIDE_VECTORS [[gnu::target_clones("avx2", "default")]]
#else
#define WITH_WIDE_VECTORS
#endif

namespace emberforge {

namespace {

/// Tables are worked on in blocks of this many rows and columns.
constexpr std::size_t blockSide = 4;
/// A row of a block, anywhere in a table.
using Lanes [[gnu::vector_size(blockSide * sizeof(double)), gnu::aligned(alignof(double)), gnu::may_alias]] = double;
/// A row that holds less is dropped. All of them add up to far less than the last digit that anyone is shown.
constexpr double negligibleRow = 1e-15;

constexpr std::size_t inWholeBlocks(std::size_t cells) {
    return (cells + blockSide - 1) / blockSide * blockSide;
}

Lanes& lanesAt(double* cells) {
    return *reinterpret_cast<Lanes*>(cells);
}
const Lanes& lanesAt(const double* cells) {
    return *reinterpret_cast<const Lanes*>(cells);
}

/// The rows of `from` lie twice as far apart as those of `to`.
WITH_WIDE_VECTORS void addTerms(double* to, const double* from, std::size_t stride, const Extent& extent,
                                std::span<const PresentChances::Term> terms) {
    for (std::size_t row = extent.top; row < extent.bottom; row += blockSide) {
        for (std::size_t column = 0; column < extent.columns; column += blockSide) {
            Lanes first{};
            Lanes second{};
            Lanes third{};
            Lanes fourth{};
            for (const auto& [offset, factor] : terms) {
                const double* source = from + (row * 2 * stride + column) + offset;
                first += lanesAt(source) * factor;
                second += lanesAt(source + 2 * stride) * factor;
                third += lanesAt(source + 4 * stride) * factor;
                fourth += lanesAt(source + 6 * stride) * factor;
            }
            double* block = to + row * stride + column;
            lanesAt(block) += first;
            lanesAt(block + stride) += second;
            lanesAt(block + 2 * stride) += third;
            lanesAt(block + 3 * stride) += fourth;
        }
    }
}

WITH_WIDE_VECTORS void addScaled(double* to, const double* from, std::size_t count, double factor) {
    for (std::size_t at = 0; at < count; at += blockSide) {
        lanesAt(to + at) += lanesAt(from + at) * factor;
    }
}

WITH_WIDE_VECTORS double sumOfProducts(const double* first, const double* second, std::size_t count) {
    Lanes sums{};
    for (std::size_t at = 0; at < count; at += blockSide) {
        sums += lanesAt(first + at) * lanesAt(second + at);
    }
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

/// Gives the sum of what it has moved, and leaves zeros.
WITH_WIDE_VECTORS double moveMasked(double* to, double* from, const double* mask, std::size_t count) {
    Lanes sums{};
    for (std::size_t at = 0; at < count; at += blockSide) {
        sums += lanesAt(to + at) = lanesAt(from + at) * lanesAt(mask + at);
        lanesAt(from + at) = Lanes{};
    }
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

} // namespace

WoundChances::WoundChances(std::size_t height, std::size_t width)
    : cells_((height + blockSide) * inWholeBlocks(width)) {}

void WoundChances::makeCertainOfNoWounds() {
    cells_[0] = 1;
    extent_ = {0, 1, 1};
}

PresentChances::PresentChances(std::size_t height, std::size_t width)
    : height_(height), width_(width), stride_(inWholeBlocks(width)), cells_((2 * height + blockSide) * 2 * stride_),
      living_(stride_) {
    std::fill_n(living_.begin(), width, 1);
}

void PresentChances::take(WoundChances& table) {
    const Extent before = std::exchange(extent_, std::exchange(table.extent_, {}));
    const auto clearRow = [&](std::size_t index) { std::fill_n(row(index), stride_, 0); };
    for (std::size_t index = before.top; index < before.bottom; ++index) {
        if (index < extent_.top || index >= extent_.bottom) {
            clearRow(index);
        }
    }
    // The last block's rows past the extent hold nothing, or the dead.
    std::fill_n(&table.cells_[extent_.bottom * stride_], (blockSide - 1) * stride_, 0);
    Extent kept{0, 0, extent_.columns};
    total_ = 0;
    for (std::size_t index = extent_.top; index < extent_.bottom; ++index) {
        const double sum = moveMasked(row(index), &table.cells_[index * stride_], living_.data(),
                                      std::max(before.columns, extent_.columns));
        if (sum > negligibleRow) {
            total_ += sum;
            kept.top = kept.bottom == 0 ? index : kept.top;
            kept.bottom = index + 1;
        } else if (sum > 0) {
            clearRow(index);
        }
    }
    extent_ = kept;
}

void PresentChances::moveSurvivors(std::span<const Harm> harms, WoundChances& to) {
    Extent reached{height_, 0, 0};
    terms_.clear();
    for (const auto& [down, right, chance] : harms) {
        if (extent_.top + down < height_ && right < width_) {
            terms_.push_back({-static_cast<std::ptrdiff_t>(down * 2 * stride_ + right), chance});
            reached = {std::min(reached.top, extent_.top + down),
                       std::max(reached.bottom, std::min(extent_.bottom + down, height_)),
                       std::max(reached.columns, std::min(extent_.columns + right, width_))};
        }
    }
    if (!terms_.empty()) {
        addTerms(to.cells_.data(), row(0), stride_, reached, terms_);
        const Extent was = to.extent_.bottom == 0 ? reached : to.extent_;
        to.extent_ = {std::min(was.top, reached.top), std::max(was.bottom, reached.bottom),
                      std::max(was.columns, reached.columns)};
    }
}

void PresentChances::countDeaths(std::span<const Harm> harms, Deaths& deaths) {
    deaths.byRow.resize(height_);
    deaths.byColumn.resize(stride_);
    // Fills deadly_ with the chance that the action kills, by the wounds that its victim had. Gives the first above 0.
    const auto findDeadly = [&](std::size_t Harm::* side, std::size_t hp) {
        deadly_.assign(inWholeBlocks(hp), 0);
        std::size_t first = hp;
        for (const Harm& harm : harms) {
            if (harm.*side > 0) {
                const std::size_t wounds = hp - std::min(harm.*side, hp);
                deadly_[wounds] += harm.chance;
                first = std::min(first, wounds);
            }
        }
        const auto deadly = std::span(deadly_).subspan(first, hp - first);
        std::partial_sum(deadly.begin(), deadly.end(), deadly.begin());
        return first;
    };

    for (std::size_t index = findDeadly(&Harm::down, height_); index < extent_.bottom; ++index) {
        addScaled(deaths.byColumn.data(), row(index), extent_.columns, deadly_[index]);
    }
    const std::size_t first = findDeadly(&Harm::right, width_);
    const std::size_t start = first / blockSide * blockSide;
    for (std::size_t index = extent_.top; index < extent_.bottom && first < extent_.columns; ++index) {
        deaths.byRow[index] += sumOfProducts(row(index) + start, &deadly_[start], extent_.columns - start);
    }
}

} // namespace emberforge
