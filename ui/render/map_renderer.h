// The one map renderer, for editing, playing and thumbnails.
#pragma once

#include "ui/render/terrain_painter.h"

namespace emberforge {

/// Something that stands or lies on a map.
struct Figure {
    /// Between cells while it moves.
    QPointF cell;
    std::shared_ptr<const Look> look;
    int variant = 0;
    bool facesLeft = false;
};

/// In the order in which they are drawn: what lies on the ground, then the actors from back to front.
std::vector<Figure> figuresOf(const Project& project, std::span<const Entity> entities);

/// Painters take device pixels: see Camera::prepare.
class MapRenderer {
public:
    /// How many cells beyond its own a figure may cover.
    static constexpr int overhang = 2;

    void setProject(const Project& project) { terrain_.setProject(project); }
    void setShowsGlyphs(bool shows);
    void setShowsGrid(bool shows) { terrain_.setShowsGrid(shows); }

    void paintTerrain(QPainter& painter, const Camera& camera, const Grid& grid, const QRect& pixels) {
        terrain_.paint(painter, camera, grid, pixels);
    }
    /// Passes over those that lie outside `pixels`. Far out, each is a dot.
    void paintFigures(QPainter& painter, const Camera& camera, std::span<const Figure> figures,
                      const QRect& pixels) const;

private:
    TerrainPainter terrain_;
    bool showsGlyphs_ = false;
};

/// Some cells of a map or stamp with their entities, as large as fits in `pixels`, and no larger than they are drawn.
QImage mapPicture(const Project& project, const MapView& map, const CellRect& cells, QSize pixels);

} // namespace emberforge
