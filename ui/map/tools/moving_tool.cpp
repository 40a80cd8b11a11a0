#include "ui/map/tools/moving_tool.h"

#include "ui/map/selection_edits.h"

namespace emberforge {

bool MovingTool::press(const Drag& drag) {
    moves_ = grabs(drag.start);
    return true;
}

Ghost MovingTool::preview(const Drag& drag) {
    if (drag.offset() == Cell{} || !map().view()) {
        return {};
    }
    if (!moves_) {
        return {.shape = {drag.frame()}, .note = sizeNote(drag.frame())};
    }
    const Piece piece = map().selectedPiece();
    const Motion motion{.offset = drag.offset()};
    std::vector<Entity> entities = entitiesOf(*map().view(), piece);
    Ghost ghost;
    for (Entity& entity : entities) {
        entity.cell = motion.of(entity.cell);
        if (map().area() == nullptr) {
            ghost.shape.push_back(CellRect::around(entity.cell, 0));
        }
    }
    ghost.figures = figuresOf(map().project(), entities);
    if (map().area() != nullptr) {
        ghost.region = std::make_shared<const CellSet>(motion.of(*map().area()));
        ghost.terrain = movedTerrain(map().project(), map().grid(), piece.terrain, motion);
    }
    return judged(std::move(ghost), movePiece(map().project(), map().id(), piece, motion));
}

void MovingTool::release(const Drag& drag) {
    if (!moves_) {
        selectFrame(drag);
    } else if (drag.offset() == Cell{}) {
        clickSelection(drag.now);
    } else {
        SelectionEdits(map()).move(drag.offset());
    }
}

bool MovingTool::isInArea(const Pointer& pointer) const {
    return map().area() != nullptr && map().area()->contains(pointer.cell) && !pointer.has(Qt::ShiftModifier) &&
           !pointer.has(Qt::ControlModifier);
}

} // namespace emberforge
