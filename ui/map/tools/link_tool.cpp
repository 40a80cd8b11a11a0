// Links a door to the place that is clicked next, on any map.
#include "core/edit/doors.h"
#include "ui/map/tools/tools.h"

namespace emberforge {

namespace {

class LinkTool final : public Tool {
public:
    using Tool::Tool;

    Ghost hover(const Pointer& pointer) override {
        Ghost ghost = Tool::hover(pointer);
        const bool onDoor = std::ranges::any_of(map().entitiesOn(pointer.cell), [&](const Entity* entity) {
            return isDoor(map().project(), entityPath(map().id(), entity->index));
        });
        ghost.note = onDoor ? tr("Link both ways") : tr("Lead here, one way");
        return judged(std::move(ghost), linkedTo(pointer.cell));
    }

    bool press(const Drag& drag) override {
        if (map().mayEdit(Layer::Entities) && map().document().apply(tr("Link door"), linkedTo(drag.now.cell))) {
            emit map().document().announced(tr("The door is linked. Double-click a door to go through it."), false);
            toolbox().choose(pointerTool());
        }
        return false;
    }

private:
    Result<Project> linkedTo(Cell cell) const { return linkDoor(map().project(), settings().door, {map().id(), cell}); }
};

} // namespace

const ToolKind& linkTool() {
    static const ToolKind kind{
        "linkTool",
        Tool::tr("Link Door"),
        "link",
        {},
        Tool::tr("Open any map and click the door's other end: a door or open ground. Esc cancels."),
        0,
        makeTool<LinkTool>};
    return kind;
}

} // namespace emberforge
