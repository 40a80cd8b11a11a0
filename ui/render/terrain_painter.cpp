#include "ui/render/terrain_painter.h"

#include <QPainter>

#include <cstring>

namespace emberforge {

namespace {

/// In the order in which their overlays are drawn; a border's bit is its position here.
constexpr std::array sides{"west", "east", "north", "south"};
constexpr unsigned borderSets = 1U << sides.size();

/// Lines are gathered in a band that stays in the processor's cache, as a whole frame would not.
constexpr int bandHeight = 16;

unsigned scatter(Cell cell) {
    const unsigned mixed = static_cast<unsigned>(cell.x) * 0x9E3779B1U + static_cast<unsigned>(cell.y) * 0x85EBCA77U;
    return (mixed ^ (mixed >> 15U)) * 0xC2B2AE3DU >> 16U;
}

/// Faster than memcpy for the few pixels of a small tile, as its blocks have a size that is known.
void copyPixels(QRgb* to, const QRgb* from, int count) {
    constexpr int block = 4;
    if (count < block) {
        std::copy_n(from, count, to);
        return;
    }
    for (int x = 0; x + block < count; x += block) {
        std::memcpy(to + x, from + x, block * sizeof(QRgb));
    }
    std::memcpy(to + count - block, from + count - block, block * sizeof(QRgb));
}

} // namespace

void TerrainPainter::setProject(const Project& project) {
    if (legend_ && table_ == project.table(TableKind::Terrain) && sameAssets(assets_, project.assets())) {
        return;
    }
    table_ = project.table(TableKind::Terrain);
    assets_ = project.assets();
    legend_.emplace(project);
    terrains_.clear();
    for (const Record& record : table_.records()) {
        terrains_.push_back({Look::of(project, RecordView(project, TableKind::Terrain, record))});
    }
    terrains_.push_back({Look::ofPicture(project, "", TableKind::Terrain)});
    colours_.clear();
    tileSide_ = 0;
}

void TerrainPainter::setShowsGlyphs(bool shows) {
    tileSide_ = std::exchange(showsGlyphs_, shows) == shows ? tileSide_ : 0;
}

void TerrainPainter::setShowsGrid(bool shows) {
    tileSide_ = std::exchange(showsGrid_, shows) == shows ? tileSide_ : 0;
}

void TerrainPainter::paint(QPainter& painter, const Camera& camera, const Grid& grid, const QRect& pixels) {
    const QRect area = pixels & camera.rectOf(grid.bounds());
    if (area.isEmpty() || !legend_) {
        return;
    }
    if (band_.width() < area.width()) {
        band_ = QImage(area.width(), bandHeight, QImage::Format_RGB32);
    }
    const auto finishLine = [&](int line) {
        if (const int filled = line % bandHeight + 1; filled == bandHeight || line + 1 == area.height()) {
            painter.drawImage(area.left(), area.top() + line + 1 - filled, band_, 0, 0, area.width(), filled);
        }
    };
    if (camera.cellSize >= Camera::smallestTile) {
        copyTiles(camera, grid, area, finishLine);
    } else {
        sampleColours(camera, grid, area, finishLine);
    }
}

QRgb* TerrainPainter::pixelsOf(int line) {
    return reinterpret_cast<QRgb*>(band_.scanLine(line % bandHeight));
}

const QImage& TerrainPainter::tileOf(Terrain& terrain, Cell cell, unsigned borders) {
    if (terrain.tiles.empty()) {
        terrain.variants = showsGlyphs_ ? 1 : terrain.look.variants();
        terrain.joins = !showsGlyphs_ && !terrain.look.edge(tileSide_, sides[0]).isNull();
        terrain.tiles.resize(static_cast<std::size_t>(terrain.variants) * borderSets);
    }
    const unsigned variant = scatter(cell) * static_cast<unsigned>(terrain.variants) >> 16U;
    borders = terrain.joins ? borders : 0;
    QImage& tile = terrain.tiles[variant * borderSets + borders];
    if (tile.isNull()) {
        tile = QImage(tileSide_, tileSide_, QImage::Format_RGB32);
        tile.fill(QColor(0x14, 0x15, 0x1a));
        QPainter painter(&tile);
        painter.drawImage(0, 0,
                          showsGlyphs_ ? terrain.look.glyphImage(tileSide_)
                                       : terrain.look.image(tileSide_, static_cast<int>(variant)));
        for (std::size_t side = 0; side < sides.size(); ++side) {
            if ((borders >> side & 1U) != 0) {
                painter.drawImage(0, 0, terrain.look.edge(tileSide_, sides[side]));
            }
        }
        if (showsGrid_ && tileSide_ >= 2 * Camera::smallestTile) {
            const QColor line(255, 255, 255, 26);
            painter.fillRect(0, 0, tileSide_, 1, line);
            painter.fillRect(0, 1, 1, tileSide_ - 1, line);
        }
    }
    return tile;
}

void TerrainPainter::copyTiles(const Camera& camera, const Grid& grid, const QRect& pixels,
                               const FinishLine& finishLine) {
    const auto side = static_cast<int>(camera.cellSize);
    if (std::exchange(tileSide_, side) != side) {
        std::ranges::for_each(terrains_, [](Terrain& terrain) { terrain.tiles.clear(); });
    }
    const CellRect cells = camera.cellsIn(pixels).intersected(grid.bounds());
    const auto count = static_cast<std::size_t>(cells.width);
    // A row's glyphs with one more on either side. Beyond the map, a terrain is taken to go on.
    const auto readRow = [&](int y, std::vector<Glyph>& row) {
        row.resize(count + 2);
        for (std::size_t i = 0; i < row.size(); ++i) {
            row[i] = grid.at({std::clamp(cells.x - 1 + static_cast<int>(i), 0, grid.width() - 1),
                              std::clamp(y, 0, grid.height() - 1)});
        }
    };
    std::vector<Glyph> above;
    std::vector<Glyph> here;
    std::vector<Glyph> below;
    readRow(cells.y - 1, here);
    readRow(cells.y, below);
    std::vector<const QRgb*> tiles(count);
    const int hiddenLeft = pixels.left() - camera.rectOf(cells).left();
    for (int y = cells.y; y < cells.bottom(); ++y) {
        above.swap(here);
        here.swap(below);
        readRow(y + 1, below);
        for (std::size_t i = 0; i < count; ++i) {
            const Glyph glyph = here[i + 1];
            const unsigned borders = (here[i] != glyph ? 1U : 0U) | (here[i + 2] != glyph ? 2U : 0U) |
                                     (above[i + 1] != glyph ? 4U : 0U) | (below[i + 1] != glyph ? 8U : 0U);
            tiles[i] = reinterpret_cast<const QRgb*>(
                tileOf(terrains_[legend_->indexOf(glyph)], {cells.x + static_cast<int>(i), y}, borders).constBits());
        }
        const int top = camera.origin.y() + y * side;
        for (int line = std::max(top, pixels.top()); line < std::min(top + side, pixels.bottom() + 1); ++line) {
            QRgb* out = pixelsOf(line - pixels.top());
            const int rowStart = (line - top) * side;
            int x = 0;
            int skipped = hiddenLeft;
            for (const QRgb* tile : tiles) {
                const int width = std::min(side - skipped, pixels.width() - x);
                copyPixels(out + x, tile + rowStart + skipped, width);
                x += width;
                skipped = 0;
            }
            finishLine(line - pixels.top());
        }
    }
}

void TerrainPainter::sampleColours(const Camera& camera, const Grid& grid, const QRect& pixels,
                                   const FinishLine& finishLine) {
    if (colours_.empty()) {
        colours_.assign(glyphCount, terrains_.back().look.colour());
        for (std::size_t index = legend_->entries().size(); index-- > 0;) {
            colours_[static_cast<std::size_t>(legend_->entries()[index].glyph)] = terrains_[index].look.colour();
        }
    }
    std::vector<std::uint32_t> columns;
    for (int x = pixels.left(); x <= pixels.right(); ++x) {
        columns.push_back(static_cast<std::uint32_t>(std::clamp(camera.cellAtPixel({x, 0}).x, 0, grid.width() - 1)));
    }
    const int left = static_cast<int>(columns.front()) / Grid::chunkSide * Grid::chunkSide;
    const int right = static_cast<int>(columns.back()) + 1;
    std::vector<Glyph> row(static_cast<std::size_t>(right + Grid::chunkSide));
    int previousRow = -1;
    for (int line = 0; line < pixels.height(); finishLine(line++)) {
        QRgb* out = pixelsOf(line);
        const int y = std::clamp(camera.cellAtPixel({0, pixels.top() + line}).y, 0, grid.height() - 1);
        if (std::exchange(previousRow, y) == y) {
            std::memcpy(out, pixelsOf(line - 1), columns.size() * sizeof(QRgb));
            continue;
        }
        // Gathering the row first leaves the loop over pixels no cache miss and no chunk to find.
        const int ahead = std::clamp(camera.cellAtPixel({0, pixels.top() + line + 2}).y, y, grid.height() - 1);
        for (int x = left; x < right; x += Grid::chunkSide) {
            std::memcpy(&row[static_cast<std::size_t>(x)], grid.run({x, y}).data(), Grid::chunkSide * sizeof(Glyph));
            const Glyph* later = grid.run({x, ahead}).data();
            __builtin_prefetch(later);
            __builtin_prefetch(later + Grid::chunkSide - 1);
        }
        const QRgb* colours = colours_.data();
#pragma GCC unroll 4
        for (const std::uint32_t column : columns) {
            *out++ = colours[static_cast<std::size_t>(row[column])];
        }
    }
}

} // namespace emberforge
