// What the tools that draw freehand share: strokes without gaps, and straight lines with Shift.
#pragma once

#include "ui/map/tools/tool.h"

namespace emberforge {

/// With Shift, a drag is a straight line, and so is the way from one click to the next while Shift stays down.
class StrokeTool : public Tool {
public:
    using Tool::Tool;

    Ghost hover(const Pointer& pointer) override;
    bool press(const Drag& drag) override;
    void move(const Drag& drag) override;
    Ghost preview(const Drag& drag) override;
    void release(const Drag& drag) override;

protected:
    /// Names the undo step.
    virtual QString label() const = 0;
    virtual Ink strokeInk() const { return ink(); }
    /// The cells that the way from one cell to another covers.
    virtual Shape covered(Cell from, Cell to) const { return lineShape(from, to, settings().brushSize); }
    /// The map's grid with that way drawn on it.
    virtual Grid drawn(Cell from, Cell to) const {
        return inked(map().grid(), covered(from, to), strokeInk(), guides());
    }

private:
    Ghost lineGhost(Cell from, Cell to) const { return terrainGhost(covered(from, to), drawn(from, to)); }

    std::optional<Cell> lineStart_;
};

} // namespace emberforge
