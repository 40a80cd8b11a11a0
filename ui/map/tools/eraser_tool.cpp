// Erases what is on top where the stroke begins: entities, or else terrain.
#include "core/edit/entities.h"
#include "ui/map/tools/stroke_tool.h"
#include "ui/map/tools/tools.h"

namespace emberforge {

namespace {

class EraserTool final : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    Ghost hover(const Pointer& pointer) override {
        return startsOnEntities(pointer.cell) ? entityGhost(pointer.cell) : StrokeTool::hover(pointer);
    }

    bool press(const Drag& drag) override {
        erasesEntities_ = startsOnEntities(drag.start.cell);
        if (erasesEntities_) {
            move(drag);
        }
        return erasesEntities_ || StrokeTool::press(drag);
    }

    void move(const Drag& drag) override {
        if (!erasesEntities_) {
            StrokeTool::move(drag);
            return;
        }
        const Shape shape = covered(drag.previous, drag.now.cell);
        const std::vector<std::size_t> doomed = map().entitiesWhere([&](Cell cell) {
            return std::ranges::any_of(shape, [&](const CellRect& cells) { return cells.contains(cell); });
        });
        if (!doomed.empty()) {
            map().document().apply(tr("Erase entities"), removeEntities(map().project(), map().id(), doomed),
                                   {map().pathsOf({}), drag.gesture});
        }
    }

    Ghost preview(const Drag& drag) override {
        return erasesEntities_ ? entityGhost(drag.now.cell) : StrokeTool::preview(drag);
    }

    void release(const Drag& drag) override {
        if (!erasesEntities_) {
            StrokeTool::release(drag);
        }
    }

private:
    bool startsOnEntities(Cell cell) const {
        return toolbox().canEdit(Layer::Entities) &&
               (!toolbox().canEdit(Layer::Terrain) || !map().entitiesOn(cell).empty());
    }

    Ghost entityGhost(Cell cell) const {
        const std::vector<const Entity*> here = map().entitiesOn(cell);
        return {.shape = covered(cell, cell),
                .note = here.empty() ? QString() : tr("Erase %1").arg(map().nameOf(*here.front()))};
    }

    QString label() const override { return tr("Erase"); }

    Ink strokeInk() const override {
        const Legend legend(map().project());
        return Ink(legend.defaultTerrain() != nullptr ? legend.defaultTerrain()->glyph : Glyph::Missing);
    }

    bool erasesEntities_ = false;
};

} // namespace

const ToolKind& eraserTool() {
    static const ToolKind kind{"eraserTool",
                               Tool::tr("Eraser"),
                               "eraser",
                               "E",
                               Tool::tr("Start on an entity to erase entities, elsewhere to erase terrain."),
                               ToolKind::HasSize | ToolKind::HasMirror,
                               makeTool<EraserTool>};
    return kind;
}

} // namespace emberforge
