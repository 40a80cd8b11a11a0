// What the tools that draw between two corners share. Nothing changes until the drag ends.
#pragma once

#include "ui/map/tools/tool.h"

namespace emberforge {

class FrameTool : public Tool {
public:
    using Tool::Tool;

    Ghost hover(const Pointer& pointer) override { return ghostOf(pointer.cell, pointer.cell); }
    bool press(const Drag& /*drag*/) override { return map().mayEdit(Layer::Terrain); }
    Ghost preview(const Drag& drag) override;
    void release(const Drag& drag) override { applyTerrain(label(), drawn(drag.start.cell, endOf(drag)), drag); }

protected:
    /// Names the undo step.
    virtual QString label() const = 0;
    virtual Shape covered(Cell from, Cell to) const = 0;
    /// The map's grid with the figure drawn on it.
    virtual Grid drawn(Cell from, Cell to) const = 0;
    /// Where the figure ends while Shift is down: at the corner of a square.
    virtual Cell evened(Cell offset) const;

private:
    Cell endOf(const Drag& drag) const;
    Ghost ghostOf(Cell from, Cell to) const { return terrainGhost(covered(from, to), drawn(from, to)); }
};

} // namespace emberforge
