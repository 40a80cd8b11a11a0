// Places the held actor, weapon or object.
#include "core/edit/entities.h"
#include "ui/map/tools/tools.h"
#include "ui/render/text.h"

namespace emberforge {

namespace {

class PlaceTool final : public Tool {
public:
    using Tool::Tool;

    Ghost hover(const Pointer& pointer) override {
        Ghost ghost = Tool::hover(pointer);
        if (!settings().entity) {
            ghost.note = tr("Choose an actor, weapon or object in the palette");
            return ghost;
        }
        if (const Entity* same = sameOn(pointer.cell)) {
            ghost.note = map().nameOf(*same);
            return ghost;
        }
        const Value fields = newEntity(*settings().entity, pointer.cell);
        ghost.figures = figuresOf(map().project(), std::array{*Entity::from(fields, 0)});
        return judged(std::move(ghost), placedAt(pointer.cell));
    }

    bool press(const Drag& drag) override {
        if (!settings().entity || !map().mayEdit(Layer::Entities)) {
            return false;
        }
        const QString label = tr("Place %1").arg(toQString(nameOf(map().project(), *settings().entity)));
        if (map().document().apply(label, placedAt(drag.now.cell))) {
            map().selectEntities({sameOn(drag.now.cell)->index});
        }
        return false;
    }

private:
    Result<Project> placedAt(Cell cell) const {
        return placeEntity(map().project(), map().id(), *settings().entity, cell);
    }

    const Entity* sameOn(Cell cell) const {
        const std::vector<const Entity*> here = map().entitiesOn(cell);
        const auto found = std::ranges::find(here, *settings().entity, &Entity::record);
        return found != here.end() ? *found : nullptr;
    }
};

} // namespace

const ToolKind& placeTool() {
    static const ToolKind kind{"placeTool",
                               Tool::tr("Place"),
                               "actor",
                               "T",
                               Tool::tr("Click to place what is chosen in the palette. Esc goes back to selecting."),
                               0,
                               makeTool<PlaceTool>};
    return kind;
}

} // namespace emberforge
