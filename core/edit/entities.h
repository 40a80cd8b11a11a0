// Placing, moving and removing a map's actors, weapons and objects. An entity goes by its position in the map's list.
#pragma once

#include "core/base/problem.h"
#include "core/model/map_view.h"

namespace emberforge {

/// `record` is an actor, a weapon or an object.
Value newEntity(const RecordKey& record, Cell cell);

/// The same entity on another cell.
Value entityAt(const Entity& entity, Cell cell);

/// Appends them. Fails if misplacements() would name one.
Result<Project> placeEntities(Project project, const Id& map, const Value::List& entities);
/// As placeEntities, but a map's player moves there instead of being placed twice.
Result<Project> placeEntity(Project project, const Id& map, const RecordKey& record, Cell cell);
/// All or none, under the same rule.
Result<Project> moveEntities(Project project, const Id& map, const std::vector<std::size_t>& indices, Cell offset);
/// The same, each to the cell that `destination` gives for its own.
Result<Project> relocateEntities(Project project, const Id& map, const std::vector<std::size_t>& indices,
                                 const std::function<Cell(Cell)>& destination);
/// If the entity at this path was the player in `before`, it is still, whatever actor it has been made.
Project keepingPlayer(const Project& before, Project project, const Path& entity);
Project removeEntities(Project project, const Id& map, const std::vector<std::size_t>& indices);

} // namespace emberforge
