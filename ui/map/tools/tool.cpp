#include "ui/map/tools/tool.h"

#include "core/edit/paint.h"
#include "ui/render/text.h"

namespace emberforge {

Ink Tool::ink(Cell corner) const {
    const Stamp* stamp = toolbox().heldStamp();
    return stamp != nullptr ? Ink(stamp->grid, corner) : Ink(glyphOfTerrain(map_.project(), settings().terrain));
}

QString Tool::inkName() const {
    return toolbox().heldStamp() != nullptr
               ? tr("a stamp")
               : toQString(nameOf(map_.project(), {TableKind::Terrain, settings().terrain}));
}

void Tool::applyTerrain(const QString& label, Grid grid, const Drag& drag) const {
    map_.document().apply(label, setGrid(map_.project(), map_.id(), std::move(grid)), {.gesture = drag.gesture});
}

Ghost Tool::terrainGhost(const Shape& shape, Grid grid) const {
    if (!toolbox().canEdit(Layer::Terrain)) {
        return {.shape = shape, .note = tr("The terrain is hidden or locked"), .refused = true};
    }
    return {.shape = mirroredShape(shape, settings().mirror, grid.bounds()), .terrain = std::move(grid)};
}

Ghost Tool::judged(Ghost ghost, const Result<Project>& edited) {
    if (!edited) {
        ghost.refused = true;
        ghost.note = sentenceOf(edited.error());
    }
    return ghost;
}

QString Tool::sizeNote(const CellRect& frame) {
    return tr("%1 × %2").arg(frame.width).arg(frame.height);
}

} // namespace emberforge
