#include "core/base/cell_set.h"

#include <bit>
#include <cstring>
#include <numeric>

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

int CellSet::runStart(Cell member) const {
    for (; member.x >= 0; member.x = member.x / 64 * 64 - 1) {
        if (const std::uint64_t gaps = ~words_[wordIndex(member)] << (63U - bitOf(member.x)); gaps != 0) {
            return member.x - std::countl_zero(gaps) + 1;
        }
    }
    return 0;
}

CellSet CellSet::connectedTo(Cell start, Neighbours neighbours) const {
    CellSet unreached = *this;
    std::vector<CellRect> pending;
    const auto takeRunsTouching = [&](int y, int left, int right) {
        for (int x = unreached.next({left, y}, right, true); x < right; x = unreached.next({x, y}, right, true)) {
            const int first = unreached.runStart({x, y});
            x = unreached.next({x, y}, width_, false);
            unreached.remove(pending.emplace_back(CellRect{first, y, x - first, 1}));
        }
    };
    if (contains(start)) {
        takeRunsTouching(start.y, start.x, start.x + 1);
    }
    const int slant = neighbours == Neighbours::Eight ? 1 : 0;
    while (!pending.empty()) {
        const CellRect run = pending.back();
        pending.pop_back();
        for (const int y : {run.y - 1, run.y + 1}) {
            if (y >= 0 && y < height_) {
                takeRunsTouching(y, std::max(0, run.x - slant), std::min(width_, run.right() + slant));
            }
        }
    }
    std::ranges::transform(words_, unreached.words_, unreached.words_.begin(), std::bit_xor{});
    return unreached;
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
