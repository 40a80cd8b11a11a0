#include "core/model/changes.h"

#include "core/model/map_view.h"

namespace emberforge {

namespace {

TableChange changeBetween(const Table& before, const Table& after) {
    TableChange change;
    if (before == after) {
        return change;
    }
    change.ids = !before.hasIdsOf(after);
    for (std::size_t index = 0; index < after.size(); ++index) {
        const Record* earlier = change.ids ? before.find(after[index].id) : &before[index];
        if (earlier == nullptr || earlier->fields != after[index].fields) {
            change.records.push_back(after[index].id);
        }
    }
    return change;
}

} // namespace

bool Changes::rules() const {
    return settings || assets || std::ranges::any_of(allTables, [&](TableKind kind) {
               return infoOf(kind).filePerRecord ? table(kind).ids : table(kind).any();
           });
}

Changes changesBetween(const Project& before, const Project& after) {
    Changes changes;
    changes.settings = before.settings() != after.settings();
    changes.schema = &before.schema() != &after.schema();
    changes.assets = !sameAssets(before.assets(), after.assets());
    for (const TableKind kind : allTables) {
        changes.tables[static_cast<std::size_t>(kind)] = changeBetween(before.table(kind), after.table(kind));
    }
    for (const Id& id : changes.table(TableKind::Maps).records) {
        if (const std::optional<MapView> earlier = MapView::find(before, id)) {
            const MapView later = *MapView::find(after, id);
            changes.maps[id] = {
                later.grid().differenceFrom(earlier->grid()), later.grid().bounds() != earlier->grid().bounds(),
                &later.entityValues() != &earlier->entityValues() && later.entityValues() != earlier->entityValues()};
        }
    }
    return changes;
}

} // namespace emberforge
