// Draws a grid of terrain fast, from tiles that are scaled once for each zoom.
#pragma once

#include "core/model/map_view.h"
#include "ui/render/camera.h"
#include "ui/render/look.h"

namespace emberforge {

class TerrainPainter {
public:
    /// Cheap if the terrain and the pictures are as they were.
    void setProject(const Project& project);
    void setShowsGlyphs(bool shows);
    /// The lines are part of the tiles, so they cost a frame nothing. Small tiles have none.
    void setShowsGrid(bool shows);

    /// Draws the part of the grid that lies in `pixels`, and nothing beyond the grid.
    void paint(QPainter& painter, const Camera& camera, const Grid& grid, const QRect& pixels);

private:
    struct Terrain {
        Look look;
        int variants = 1;
        bool joins = false;
        /// For each variant and each set of sides that border on other terrain; drawn when first needed.
        std::vector<QImage> tiles{};
    };

    const QImage& tileOf(Terrain& terrain, Cell cell, unsigned borders);
    /// Lines count from the top of what is being painted.
    QRgb* pixelsOf(int line);
    using FinishLine = std::function<void(int)>;
    void copyTiles(const Camera& camera, const Grid& grid, const QRect& pixels, const FinishLine& finishLine);
    void sampleColours(const Camera& camera, const Grid& grid, const QRect& pixels, const FinishLine& finishLine);

    Table table_;
    Assets assets_;
    std::optional<Legend> legend_;
    /// As in the legend, then one for the glyphs that no terrain has.
    std::vector<Terrain> terrains_;
    /// By glyph.
    std::vector<QRgb> colours_;
    int tileSide_ = 0;
    bool showsGlyphs_ = false;
    bool showsGrid_ = false;
    QImage band_;
};

} // namespace emberforge
