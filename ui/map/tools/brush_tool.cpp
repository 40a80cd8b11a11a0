// Paints the held terrain, or puts down the held stamp.
#include "ui/map/tools/stroke_tool.h"
#include "ui/map/tools/tools.h"

namespace emberforge {

namespace {

class BrushTool final : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    Ghost hover(const Pointer& pointer) override {
        if (!pastesEntities()) {
            return StrokeTool::hover(pointer);
        }
        const Stamp stamp = editablePart();
        const Cell corner = cornerFor(pointer.cell);
        return judged({.shape = covered(pointer.cell, pointer.cell),
                       .terrain = stamped(map().grid(), stamp, corner, guides()),
                       .figures = figuresOf(map().project(), stamp.entitiesAt(corner))},
                      pasteStamp(map().project(), map().id(), stamp, corner, guides()));
    }

    /// Entities go down once for each click, since a drag would pile them up.
    bool press(const Drag& drag) override {
        if (!pastesEntities()) {
            return StrokeTool::press(drag);
        }
        map().document().apply(
            tr("Paste"), pasteStamp(map().project(), map().id(), editablePart(), cornerFor(drag.now.cell), guides()));
        return false;
    }

private:
    bool pastesEntities() const {
        return settings().stamp && !settings().stamp->entities.empty() && toolbox().canEdit(Layer::Entities);
    }

    Stamp editablePart() const {
        Stamp stamp = *settings().stamp;
        if (!toolbox().canEdit(Layer::Terrain)) {
            stamp.grid = Grid(stamp.grid.width(), stamp.grid.height(), Glyph::Missing);
        }
        return stamp;
    }

    Cell cornerFor(Cell cursor) const {
        return cursor - Cell{settings().stamp->grid.width() / 2, settings().stamp->grid.height() / 2};
    }

    QString label() const override { return tr("Paint %1").arg(inkName()); }

    Shape covered(Cell from, Cell to) const override {
        if (!settings().stamp) {
            return StrokeTool::covered(from, to);
        }
        Shape shape;
        for (const Cell corner : lineCells(cornerFor(from), cornerFor(to))) {
            shape.push_back({corner.x, corner.y, settings().stamp->grid.width(), settings().stamp->grid.height()});
        }
        return shape;
    }

    Grid drawn(Cell from, Cell to) const override {
        if (!settings().stamp) {
            return StrokeTool::drawn(from, to);
        }
        Grid grid = map().grid();
        for (const Cell corner : lineCells(cornerFor(from), cornerFor(to))) {
            grid = stamped(std::move(grid), *settings().stamp, corner, guides());
        }
        return grid;
    }
};

} // namespace

const ToolKind& brushTool() {
    static const ToolKind kind{"brushTool",
                               Tool::tr("Brush"),
                               "brush",
                               "B",
                               Tool::tr("Drag to paint. Shift draws lines. The right button picks up terrain."),
                               ToolKind::PaintsTerrain | ToolKind::PaintsStamps | ToolKind::HasSize |
                                   ToolKind::HasMirror,
                               makeTool<BrushTool>};
    return kind;
}

} // namespace emberforge
