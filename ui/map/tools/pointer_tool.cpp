// Selects and moves entities.
#include "core/model/walking.h"
#include "ui/map/tools/moving_tool.h"
#include "ui/map/tools/tools.h"

namespace emberforge {

namespace {

class PointerTool final : public MovingTool {
public:
    using MovingTool::MovingTool;

    /// Goes through a door.
    bool doubleClick(const Pointer& pointer) override {
        for (const Entity* entity : map().entitiesOn(pointer.cell)) {
            for (const Door& door : doorsAmong(map().project(), std::span(entity, 1))) {
                if (MapView::find(map().project(), door.toMap)) {
                    emit map().document().revealRequested(mapPath(door.toMap), door.toCell);
                    return true;
                }
            }
        }
        return false;
    }

private:
    static bool extends(const Pointer& pointer) {
        return pointer.has(Qt::ShiftModifier) || pointer.has(Qt::ControlModifier);
    }

    bool isSelected(const Entity* entity) const {
        return std::ranges::binary_search(map().selectedEntities(), entity->index);
    }

    bool grabs(const Pointer& pointer) override {
        const std::vector<const Entity*> here = map().entitiesOn(pointer.cell);
        wasSelected_ = std::ranges::any_of(here, [&](const Entity* entity) { return isSelected(entity); });
        if (isInArea(pointer)) {
            return true;
        }
        if (here.empty() || extends(pointer) || !map().mayEdit(Layer::Entities)) {
            return false;
        }
        if (!wasSelected_) {
            map().selectEntities({here.front()->index});
        }
        return true;
    }

    /// Another click on a cell goes to the next entity there.
    void clickSelection(const Pointer& pointer) override {
        const std::vector<const Entity*> here = map().entitiesOn(pointer.cell);
        if (here.empty() || !toolbox().canEdit(Layer::Entities)) {
            map().selectEntities({});
            return;
        }
        const auto present = std::ranges::find_if(here, [&](const Entity* entity) { return isSelected(entity); });
        const bool cycles = wasSelected_ && map().selectedEntities().size() == 1 && present != here.end();
        const auto next = cycles ? static_cast<std::size_t>(present - here.begin() + 1) % here.size() : 0;
        map().selectEntities({here[next]->index});
    }

    /// With Shift or Ctrl a frame adds, and a click toggles.
    void selectFrame(const Drag& drag) override {
        const std::vector<std::size_t> framed = map().entitiesWhere(
            [&](Cell cell) { return toolbox().canEdit(Layer::Entities) && drag.frame().contains(cell); });
        std::vector<std::size_t> chosen;
        if (!extends(drag.start)) {
            chosen = framed;
        } else if (drag.offset() == Cell{}) {
            std::ranges::set_symmetric_difference(map().selectedEntities(), framed, std::back_inserter(chosen));
        } else {
            std::ranges::set_union(map().selectedEntities(), framed, std::back_inserter(chosen));
        }
        map().selectEntities(chosen);
    }

    bool wasSelected_ = false;
};

} // namespace

const ToolKind& pointerTool() {
    static const ToolKind kind{"pointerTool",
                               Tool::tr("Select and Move"),
                               "pointer",
                               "V",
                               Tool::tr("Click or frame entities, then drag them or use the arrow keys. Shift adds."),
                               ToolKind::Nudges,
                               makeTool<PointerTool>};
    return kind;
}

} // namespace emberforge
