#include "ui/map/tools/stroke_tool.h"

namespace emberforge {

Ghost StrokeTool::hover(const Pointer& pointer) {
    if (!pointer.has(Qt::ShiftModifier) && lineStart_ != pointer.cell) {
        lineStart_.reset();
    }
    return lineGhost(lineStart_.value_or(pointer.cell), pointer.cell);
}

bool StrokeTool::press(const Drag& drag) {
    if (!map().mayEdit(Layer::Terrain)) {
        return false;
    }
    if (!drag.start.has(Qt::ShiftModifier)) {
        move(drag);
    }
    return true;
}

void StrokeTool::move(const Drag& drag) {
    if (!drag.start.has(Qt::ShiftModifier)) {
        applyTerrain(label(), drawn(drag.previous, drag.now.cell), drag);
    }
}

Ghost StrokeTool::preview(const Drag& drag) {
    if (drag.start.has(Qt::ShiftModifier)) {
        return lineGhost(lineStart_.value_or(drag.start.cell), drag.now.cell);
    }
    return {.shape = mirroredShape(covered(drag.now.cell, drag.now.cell), settings().mirror, map().grid().bounds())};
}

void StrokeTool::release(const Drag& drag) {
    if (drag.start.has(Qt::ShiftModifier)) {
        applyTerrain(label(), drawn(lineStart_.value_or(drag.start.cell), drag.now.cell), drag);
    }
    lineStart_ = drag.now.cell;
}

} // namespace emberforge
