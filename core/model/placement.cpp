#include "core/model/placement.h"

#include "core/base/cell_set.h"
#include "core/model/record_fields.h"

#include <fmt/core.h>

namespace emberforge {

std::vector<Misplacement> misplacements(const Project& project, const Grid& grid, std::span<const Entity> entities) {
    const Legend legend(project);
    CellSet standing(grid.width(), grid.height());
    CellSet lying(grid.width(), grid.height());
    std::vector<Misplacement> found;
    for (const Entity& entity : entities) {
        const auto report = [&](std::string_view reason) {
            found.push_back(
                {&entity, fmt::format("{} at {} {}", nameOf(project, entity.record), toText(entity.cell), reason)});
        };
        if (!grid.contains(entity.cell)) {
            report(fmt::format("is off the map, which is {} by {}", grid.width(), grid.height()));
            continue;
        }
        const std::optional<RecordView> object =
            entity.record.table == TableKind::Objects ? entity.view(project) : std::nullopt;
        const bool stands = entity.isActor() || (object && object->flag(fields::object::solid));
        const Legend::Entry* terrain = legend.find(grid.at(entity.cell));
        if (terrain != nullptr && terrain->blocks == Blocks::Everyone) {
            report(fmt::format("is inside {}", nameOf(project, {TableKind::Terrain, terrain->id})));
        } else if (stands && standing.contains(entity.cell)) {
            report("is on a cell where another already stands");
        } else if (!entity.isActor() && lying.contains(entity.cell)) {
            report("is on a cell where something already lies");
        }
        if (stands) {
            standing.add(entity.cell);
        }
        if (!entity.isActor()) {
            lying.add(entity.cell);
        }
    }
    return found;
}

} // namespace emberforge
