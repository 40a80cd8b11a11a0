#include "core/base/cell_set.h"

#include <bit>
#include <cstring>
#include <deque>
#include <numeric>
#include <utility>

namespace emberforge {

namespace {

constexpr std::uint64_t allBits = ~std::uint64_t{0};

unsigned bitOf(int x) {
    return static_cast<unsigned>(x) % 64U;
}

std::uint64_t matchBits(std::span<const Glyph> cells, Glyph glyph) {
    std::uint64_t bits = 0;
    if (cells.size() < Grid::chunkSide) {
        for (std::size_t i = 0; i < cells.size(); ++i) {
            bits |= std::uint64_t{cells[i] == glyph} << i;
        }
        return bits;
    }
    std::array<std::uint8_t, Grid::chunkSide> matches{};
    for (std::size_t i = 0; i < matches.size(); ++i) {
        matches[i] = cells[i] == glyph ? 1 : 0;
    }
    static_assert(std::endian::native == std::endian::little);
    for (std::size_t i = 0; i < matches.size(); i += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, &matches[i], sizeof eight);
        // The product gathers the low bit of each byte in its top byte.
        bits |= (eight * 0x0102040810204080U >> 56U) << i;
    }
    return bits;
}

/// The unbroken stretches of `open` that hold one of `seeds`, which are among its bits.
std::uint64_t spread(std::uint64_t seeds, std::uint64_t open) {
    // A sum's carry runs upward to the end of each stretch. Downward, the step doubles each time.
    seeds |= ((open + seeds) ^ open) & open;
#pragma GCC unroll 6
    for (unsigned step = 1; step < 64; step *= 2) {
        seeds |= (seeds >> step) & open;
        open &= open >> step;
    }
    return seeds;
}

void paintBits(std::span<Glyph> cells, std::uint32_t bits, Glyph glyph) {
    if (bits == ~std::uint32_t{0}) {
        std::fill_n(cells.begin(), Grid::chunkSide, glyph);
        return;
    }
    for (; bits != 0; bits &= bits - 1) {
        cells[static_cast<std::size_t>(std::countr_zero(bits))] = glyph;
    }
}

} // namespace

CellSet::CellSet(int width, int height)
    : width_(width), height_(height), wordsPerRow_((static_cast<std::size_t>(width) + 63) / 64),
      words_(wordsPerRow_ * static_cast<std::size_t>(height)) {}

CellSet CellSet::matching(const Grid& grid, std::span<const Glyph> glyphs) {
    CellSet set(grid.width(), grid.height());
    for (int top = 0; top < grid.height(); top += Grid::chunkSide) {
        for (int x = 0; x < grid.width(); x += Grid::chunkSide) {
            for (int y = top; y < std::min(top + Grid::chunkSide, grid.height()); ++y) {
                for (const Glyph glyph : glyphs) {
                    set.words_[set.wordIndex({x, y})] |= matchBits(grid.run({x, y}), glyph) << bitOf(x);
                }
            }
        }
    }
    return set;
}

void CellSet::paint(Grid& grid, Glyph glyph) const {
    static_assert(Grid::chunkSide == 32);
    for (int top = 0; top < height_; top += Grid::chunkSide) {
        for (int x = 0; x < width_; x += Grid::chunkSide) {
            for (int y = top; y < std::min(top + Grid::chunkSide, height_); ++y) {
                if (const auto bits = static_cast<std::uint32_t>(words_[wordIndex({x, y})] >> bitOf(x)); bits != 0) {
                    paintBits(grid.writableRun({x, y}), bits, glyph);
                }
            }
        }
    }
}

bool CellSet::empty() const {
    return std::ranges::all_of(words_, [](std::uint64_t word) { return word == 0; });
}

std::size_t CellSet::size() const {
    return std::accumulate(words_.begin(), words_.end(), std::size_t{0}, [](std::size_t sum, std::uint64_t word) {
        return sum + static_cast<std::size_t>(std::popcount(word));
    });
}

CellRect CellSet::bounds() const {
    CellRect around;
    forEachRun([&](const CellRect& run) { around = around.united(run); });
    return around;
}

void CellSet::assign(const CellRect& cells, bool member) {
    const CellRect inside = cells.intersected(map());
    for (int y = inside.y; y < inside.bottom(); ++y) {
        for (int x = inside.x; x < inside.right(); x = (x / 64 + 1) * 64) {
            const auto count = static_cast<unsigned>(std::min(inside.right() - x, 64));
            const std::uint64_t mask = allBits >> (64U - count) << bitOf(x);
            std::uint64_t& word = words_[wordIndex({x, y})];
            word = member ? word | mask : word & ~mask;
        }
    }
}

void CellSet::add(const CellSet& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_or{});
}

void CellSet::remove(const CellSet& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), [](auto mine, auto theirs) { return mine & ~theirs; });
}

void CellSet::keepOnly(const CellSet& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_and{});
}

int CellSet::next(Cell from, int limit, bool member) const {
    for (; from.x < limit; from.x = (from.x / 64 + 1) * 64) {
        const std::uint64_t word = words_[wordIndex(from)];
        if (const std::uint64_t ahead = (member ? word : ~word) >> bitOf(from.x); ahead != 0) {
            return std::min(limit, from.x + std::countr_zero(ahead));
        }
    }
    return limit;
}

CellSet CellSet::connectedTo(Cell start, Neighbours neighbours) const {
    CellSet reached(width_, height_);
    if (!contains(start)) {
        return reached;
    }
    // A word of 64 cells spreads at once. Cells that are reached while it waits its turn spread with it.
    std::vector<std::uint8_t> isWaiting(words_.size());
    std::deque<std::uint32_t> waiting;
    const auto reach = [&](std::size_t word, std::uint64_t bits) {
        if (bits &= words_[word] & ~reached.words_[word]; bits != 0) {
            reached.words_[word] |= bits;
            if (std::exchange(isWaiting[word], 1) == 0) {
                waiting.push_back(static_cast<std::uint32_t>(word));
            }
        }
    };
    const bool slants = neighbours == Neighbours::Eight;
    for (reach(wordIndex(start), std::uint64_t{1} << bitOf(start.x)); !waiting.empty(); waiting.pop_front()) {
        const std::uint32_t word = waiting.front();
        const std::uint32_t column = word % static_cast<std::uint32_t>(wordsPerRow_);
        const std::uint64_t bits = reached.words_[word] = spread(reached.words_[word], words_[word]);
        isWaiting[word] = 0;
        const auto reachSides = [&](std::size_t middle) {
            if (column > 0) {
                reach(middle - 1, bits << 63U);
            }
            if (column + 1 < wordsPerRow_) {
                reach(middle + 1, bits >> 63U);
            }
        };
        reachSides(word);
        // Above the first row, the index wraps around and fails the test too.
        for (const std::size_t other : {word - wordsPerRow_, word + wordsPerRow_}) {
            if (other < words_.size()) {
                reach(other, slants ? bits | bits << 1U | bits >> 1U : bits);
                if (slants) {
                    reachSides(other);
                }
            }
        }
    }
    return reached;
}

void CellSet::forEachRun(const std::function<void(const CellRect&)>& visit) const {
    for (int y = 0; y < height_; ++y) {
        for (int x = next({0, y}, width_, true); x < width_;) {
            const int end = next({x, y}, width_, false);
            visit({x, y, end - x, 1});
            x = next({end, y}, width_, true);
        }
    }
}

} // namespace emberforge
