// Draws rectangles, ellipses and lines.
#include "ui/map/tools/frame_tool.h"
#include "ui/map/tools/tools.h"

namespace emberforge {

namespace {

class ShapeTool final : public FrameTool {
public:
    using FrameTool::FrameTool;

private:
    QString label() const override {
        const std::array labels{tr("Draw a rectangle of %1"), tr("Draw an ellipse of %1"), tr("Draw a line of %1")};
        return labels[static_cast<std::size_t>(settings().shape)].arg(inkName());
    }

    Shape covered(Cell from, Cell to) const override {
        if (settings().shape == ShapeKind::Line) {
            return lineShape(from, to, settings().brushSize);
        }
        const auto shapeIn = settings().shape == ShapeKind::Ellipse ? ellipseShape : rectangleShape;
        return shapeIn(CellRect::spanning(from, to), settings().filling);
    }

    Grid drawn(Cell from, Cell to) const override {
        return inked(map().grid(), covered(from, to), ink(from), guides());
    }

    /// A line takes the nearest of the eight directions.
    Cell evened(Cell offset) const override {
        Cell end = FrameTool::evened(offset);
        if (settings().shape == ShapeKind::Line) {
            end = {2 * std::abs(offset.x) < std::abs(offset.y) ? 0 : end.x,
                   2 * std::abs(offset.y) < std::abs(offset.x) ? 0 : end.y};
        }
        return end;
    }
};

} // namespace

const ToolKind& shapeTool() {
    static const ToolKind kind{"shapeTool",
                               Tool::tr("Shapes"),
                               "rectangle",
                               "P",
                               Tool::tr("Drag to draw. Shift keeps it even."),
                               ToolKind::PaintsTerrain | ToolKind::PaintsStamps | ToolKind::Spans | ToolKind::HasShape |
                                   ToolKind::HasMirror,
                               makeTool<ShapeTool>};
    return kind;
}

} // namespace emberforge
