// Selects a rectangle of terrain with its entities, and moves the selection.
#include "ui/map/tools/moving_tool.h"
#include "ui/map/tools/region_tool.h"
#include "ui/map/tools/tools.h"

namespace emberforge {

namespace {

class RectangleSelectTool final : public MovingTool {
public:
    using MovingTool::MovingTool;

private:
    bool grabs(const Pointer& pointer) override { return isInArea(pointer); }

    void clickSelection(const Pointer& /*pointer*/) override { map().selectArea({}); }

    void selectFrame(const Drag& drag) override {
        CellSet cells(map().grid().width(), map().grid().height());
        // A plain click selects nothing, since a stray selected cell would stop all painting.
        if (drag.offset() != Cell{} || drag.start.keys != Qt::NoModifier) {
            cells.add(drag.frame());
        }
        selectCombined(map(), std::move(cells), drag.start);
    }
};

} // namespace

const ToolKind& rectangleSelectTool() {
    static const ToolKind kind{"rectangleSelectTool",
                               Tool::tr("Rectangle Select"),
                               "select-rectangle",
                               "R",
                               Tool::tr("Drag to select. Shift adds, Ctrl subtracts. Drag the selection to move it."),
                               ToolKind::Spans,
                               makeTool<RectangleSelectTool>};
    return kind;
}

} // namespace emberforge
