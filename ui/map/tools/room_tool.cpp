// Draws walls around ground.
#include "ui/map/tools/frame_tool.h"
#include "ui/map/tools/tools.h"

namespace emberforge {

namespace {

class RoomTool final : public FrameTool {
public:
    using FrameTool::FrameTool;

private:
    QString label() const override { return tr("Draw a room"); }

    Shape covered(Cell from, Cell to) const override { return {CellRect::spanning(from, to)}; }

    Grid drawn(Cell from, Cell to) const override {
        const CellRect frame = CellRect::spanning(from, to);
        const Ink wall(glyphOfTerrain(map().project(), settings().wall));
        const Shape inside{{frame.x + 1, frame.y + 1, frame.width - 2, frame.height - 2}};
        return inked(inked(map().grid(), rectangleShape(frame, Filling::Outline), wall, guides()), inside,
                     Ink(ground()), guides());
    }

    /// The held terrain, unless nobody could walk on it.
    Glyph ground() const {
        const Legend legend(map().project());
        const Legend::Entry* held = legend.find(settings().terrain);
        const Legend::Entry* chosen =
            held != nullptr && held->blocks != Blocks::Everyone ? held : legend.defaultTerrain();
        return chosen != nullptr ? chosen->glyph : Glyph::Missing;
    }
};

} // namespace

const ToolKind& roomTool() {
    static const ToolKind kind{"roomTool",
                               Tool::tr("Room"),
                               "room",
                               "O",
                               Tool::tr("Drag out a room. The palette gives its ground."),
                               ToolKind::PaintsTerrain | ToolKind::Spans | ToolKind::HasWall | ToolKind::HasMirror,
                               makeTool<RoomTool>};
    return kind;
}

} // namespace emberforge
