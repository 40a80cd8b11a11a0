#include "core/edit/entities.h"

#include "core/edit/values.h"
#include "core/model/owner.h"
#include "core/model/placement.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"

#include <set>

namespace emberforge {

namespace {

Path entitiesPath(const Id& map) {
    return mapPath(map) / fields::map::entities.key;
}

/// Changes the list, and refuses the result if one of the entities that `change` names is out of place.
Result<Project> editEntities(Project project, const Id& map,
                             const std::function<std::set<std::size_t>(Value::List&)>& change) {
    const std::optional<MapView> before = MapView::find(project, map);
    if (!before) {
        return noSuchRecord(project, {TableKind::Maps, map});
    }
    Value::List values = before->entityValues();
    const std::set<std::size_t> touched = change(values);
    if (touched.empty()) {
        return project;
    }
    if (values.size() > maxEntities) {
        return failure("a map has at most {} entities", maxEntities);
    }
    project = setValue(std::move(project), entitiesPath(map), Value(std::move(values)));

    const MapView after = *MapView::find(project, map);
    std::vector<Entity> entities = after.entities();
    // Last, so that in a clash they are the ones named.
    std::ranges::stable_partition(entities, [&](const Entity& entity) { return !touched.contains(entity.index); });
    for (const auto& [entity, reason] : misplacements(project, after.grid(), entities)) {
        if (touched.contains(entity->index)) {
            return Failure({.message = reason, .path = mapPath(map), .cell = entity->cell});
        }
    }
    return project;
}

} // namespace

Value newEntity(const RecordKey& record, Cell cell) {
    const auto* kind =
        std::ranges::find(fields::entity::kinds, record.table, [](const StepKind& k) { return *k.lead().refersTo; });
    Value entity;
    if (kind != fields::entity::kinds.end()) {
        entity.set(kind->lead().key, Value(record.id.text()));
    }
    entity.set(fields::entity::at.key, Value(cell));
    return entity;
}

Value entityAt(const Entity& entity, Cell cell) {
    Value moved = *entity.fields;
    if (cell != entity.cell) {
        moved.set(fields::entity::at.key, Value(cell));
    }
    return moved;
}

Result<Project> placeEntities(Project project, const Id& map, const Value::List& entities) {
    return editEntities(std::move(project), map, [&](Value::List& values) {
        std::set<std::size_t> added;
        for (const Value& entity : entities) {
            added.insert(values.size());
            values.push_back(entity);
        }
        return added;
    });
}

Result<Project> placeEntity(Project project, const Id& map, const RecordKey& record, Cell cell) {
    const Value entity = newEntity(record, cell);
    const std::optional<Entity> placed = Entity::from(entity, 0);
    if (const std::optional<MapView> view = MapView::find(project, map); view && placed && placed->isPlayer(project)) {
        for (const Entity& present : view->entities()) {
            if (present.record == record && present.isPlayer(project)) {
                return moveEntities(std::move(project), map, {present.index}, cell - present.cell);
            }
        }
    }
    return placeEntities(std::move(project), map, {entity});
}

Result<Project> moveEntities(Project project, const Id& map, const std::vector<std::size_t>& indices, Cell offset) {
    return relocateEntities(std::move(project), map, indices, [&](Cell cell) { return cell + offset; });
}

Result<Project> relocateEntities(Project project, const Id& map, const std::vector<std::size_t>& indices,
                                 const std::function<Cell(Cell)>& destination) {
    return editEntities(std::move(project), map, [&](Value::List& values) {
        std::set<std::size_t> moved(indices.begin(), indices.end());
        for (const std::size_t index : moved) {
            if (const auto entity = index < values.size() ? Entity::from(values[index], index) : std::nullopt) {
                values[index] = entityAt(*entity, destination(entity->cell));
            }
        }
        return moved;
    });
}

Project removeEntities(Project project, const Id& map, const std::vector<std::size_t>& indices) {
    return removeSteps(std::move(project), entitiesPath(map), indices);
}

Project keepingPlayer(const Project& before, Project project, const Path& entity) {
    const auto isPlayerIn = [&](const Project& version) {
        const Result<Owner> owner = findOwner(version, entity);
        return owner && owner->view.choice<Behaviour>(fields::actor::behaviour) == Behaviour::Player;
    };
    if (!isPlayerIn(before) || isPlayerIn(project)) {
        return project;
    }
    return setValue(std::move(project), entity / fields::actor::behaviour.key, Value(std::string("player")));
}

} // namespace emberforge
