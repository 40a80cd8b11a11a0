#include "ui/render/map_renderer.h"

#include <QPainter>

namespace emberforge {

namespace {

/// Actors are told from things by size as well as by colour.
void paintDots(QPainter& painter, const Camera& camera, std::span<const Figure> figures, const QRect& pixels) {
    // Copying a small image costs half of what filling a rectangle does.
    const auto dot = [&](int less, QRgb colour) {
        const int side = std::max(static_cast<int>(camera.cellSize), 2) - less;
        QImage image(side, side, QImage::Format_RGB32);
        image.fill(colour);
        return image;
    };
    const QImage actor = dot(0, 0xffff6a4d);
    const QImage thing = dot(1, 0xffffd966);
    const QRect visible = pixels.adjusted(-Camera::smallestTile, -Camera::smallestTile, 2, 2);
    for (const Figure& figure : figures) {
        const QPointF corner = camera.origin + figure.cell * camera.cellSize;
        if (corner.x() >= visible.left() && corner.x() <= visible.right() && corner.y() >= visible.top() &&
            corner.y() <= visible.bottom()) {
            painter.drawImage(corner.toPoint(), figure.look->table == TableKind::Actors ? actor : thing);
        }
    }
}

} // namespace

std::vector<Figure> figuresOf(const Project& project, std::span<const Entity> entities) {
    std::map<RecordKey, std::shared_ptr<const Look>> plainLooks;
    std::vector<Figure> figures;
    figures.reserve(entities.size());
    for (const Entity& entity : entities) {
        std::shared_ptr<const Look> overridden;
        std::shared_ptr<const Look>& look = entity.hasOverrides() ? overridden : plainLooks[entity.record];
        if (!look) {
            const std::optional<RecordView> view = entity.view(project);
            look = std::make_shared<const Look>(view ? Look::of(project, *view) : Look::of(project, entity.record));
        }
        figures.push_back({QPointF(entity.cell.x, entity.cell.y), look});
    }
    std::ranges::stable_sort(figures, {}, [](const Figure& figure) {
        return std::pair(figure.look->table == TableKind::Actors, figure.cell.y());
    });
    return figures;
}

void MapRenderer::setShowsGlyphs(bool shows) {
    showsGlyphs_ = shows;
    terrain_.setShowsGlyphs(shows);
}

void MapRenderer::paintFigures(QPainter& painter, const Camera& camera, std::span<const Figure> figures,
                               const QRect& pixels) const {
    if (camera.cellSize < Camera::smallestTile) {
        paintDots(painter, camera, figures, pixels);
        return;
    }
    const CellRect cells = camera.cellsIn(pixels);
    const QRectF visible =
        QRectF(cells.x, cells.y, cells.width, cells.height).adjusted(-overhang, -overhang, overhang, overhang);
    for (const Figure& figure : figures) {
        if (!visible.contains(figure.cell)) {
            continue;
        }
        const int side = qRound(camera.cellSize * (showsGlyphs_ ? 1 : figure.look->size));
        const QPointF foot = camera.origin + (figure.cell + QPointF(0.5, 1)) * camera.cellSize;
        const QImage image = showsGlyphs_ ? figure.look->glyphImage(side) : figure.look->image(side, figure.variant);
        painter.drawImage((foot - QPointF(side / 2.0, side)).toPoint(),
                          figure.facesLeft && !showsGlyphs_ ? image.mirrored(true, false) : image);
    }
}

QImage mapPicture(const Project& project, const MapView& map, const CellRect& cells, QSize pixels) {
    Camera camera = Camera::fitting(cells, pixels);
    camera.origin -= camera.rectOf(cells).topLeft();
    QImage picture(camera.rectOf(cells).size().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    if (picture.isNull()) {
        return picture;
    }
    MapRenderer renderer;
    renderer.setProject(project);
    QPainter painter(&picture);
    renderer.paintTerrain(painter, camera, map.grid(), picture.rect());
    renderer.paintFigures(painter, camera, figuresOf(project, map.entities()), picture.rect());
    return picture;
}

} // namespace emberforge
