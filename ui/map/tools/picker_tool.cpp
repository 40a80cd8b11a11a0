// Picks up what is under the cursor, or a rectangle of terrain as a stamp.
#include "ui/map/tools/tools.h"

namespace emberforge {

namespace {

class PickerTool final : public Tool {
public:
    using Tool::Tool;

    Ghost preview(const Drag& drag) override {
        return {.shape = {drag.frame()}, .note = drag.offset() == Cell{} ? QString() : sizeNote(drag.frame())};
    }

    void release(const Drag& drag) override {
        const CellRect frame = drag.frame().intersected(map().grid().bounds());
        if (frame.width * frame.height == 1) {
            pick({frame.x, frame.y});
        } else if (!frame.empty()) {
            Piece piece{CellSet(map().grid().width(), map().grid().height())};
            piece.terrain.add(frame);
            toolbox().hold(copyPiece(*map().view(), piece));
        }
    }

private:
    void pick(Cell cell) const {
        const std::vector<const Entity*> here = map().entitiesOn(cell);
        const Legend legend(map().project());
        const bool wantsEntity = !settings().tool->has(ToolKind::PaintsTerrain) && toolbox().canEdit(Layer::Entities);
        if (wantsEntity && !here.empty() && here.front()->view(map().project())) {
            toolbox().hold(here.front()->record);
        } else if (const Legend::Entry* terrain = legend.find(map().grid().at(cell))) {
            toolbox().hold(RecordKey{TableKind::Terrain, terrain->id});
        }
    }
};

} // namespace

const ToolKind& pickerTool() {
    static const ToolKind kind{"pickerTool",    Tool::tr("Pick Up"), "picker", {}, {},
                               ToolKind::Spans, makeTool<PickerTool>};
    return kind;
}

} // namespace emberforge
