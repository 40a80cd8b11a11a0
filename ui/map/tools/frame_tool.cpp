#include "ui/map/tools/frame_tool.h"

namespace emberforge {

Ghost FrameTool::preview(const Drag& drag) {
    Ghost ghost = ghostOf(drag.start.cell, endOf(drag));
    ghost.note = sizeNote(CellRect::spanning(drag.start.cell, endOf(drag)));
    return ghost;
}

Cell FrameTool::evened(Cell offset) const {
    const int side = distance({}, offset);
    return {offset.x < 0 ? -side : side, offset.y < 0 ? -side : side};
}

Cell FrameTool::endOf(const Drag& drag) const {
    return drag.now.has(Qt::ShiftModifier) ? drag.start.cell + evened(drag.offset()) : drag.now.cell;
}

} // namespace emberforge
