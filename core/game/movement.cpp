#include "core/game/movement.h"

#include "core/game/abilities.h"
#include "core/game/combat.h"
#include "core/game/population.h"

namespace emberforge {

namespace {

void relocate(Level& level, ActorIndex index, Cell to) {
    const bool alive = level.actors[index].alive;
    if (alive) {
        level.occupancy.remove(level.actors, index);
    }
    level.actors[index].cell = to;
    if (alive) {
        level.occupancy.add(level.actors, index);
    }
}

/// The actor has just come to its cell from `from`, the one before it on its way.
void arrive(Fight& fight, ActorIndex index, Cell from, ActorIndex pusher) {
    Level& level = fight.state.level;
    const Cell cell = level.actors[index].cell;
    if (const TerrainRules& terrain = fight.rules.terrainAt(level.map, cell); terrain.danger == Danger::Deadly) {
        // What it leaves behind stays on the brink, where it can be reached.
        relocate(level, index, from);
        die(fight, index, pusher, fight.events != nullptr ? "is lost in the " + terrain.name : "", &terrain);
        return;
    }
    fireOwn(fight, Trigger::Entering, index);
    for (std::size_t position = 0; fight.rules.objectsReact && position < level.itemsAt(cell).size(); ++position) {
        if (const Item item = level.itemsAt(cell)[position]; item.object) {
            fire(fight, fight.rules.objects[item.object].traits, Trigger::Entering,
                 {.self = index, .target = index, .carried = item.carried}, cell);
        }
    }
}

void tellMove(Fight& fight, EventType type, ActorIndex source, ActorIndex index, Cell from) {
    fight.tell(
        [&] { return Event{type, source, index, nullptr, distance(from, fight.state[index].cell), {}, {from}}; });
}

std::optional<Direction> awayFromHit(const State& state, const Scene& scene) {
    const Cell target = state[scene.target].cell;
    if (scene.zone != nullptr && scene.zone->shape.area == Area::Burst && scene.zone->centre != target) {
        return directionToward(scene.zone->centre, target);
    }
    if (scene.zone != nullptr && scene.zone->heading) {
        return scene.zone->heading;
    }
    return scene.self ? directionToward(state[scene.self].cell, target) : std::nullopt;
}

} // namespace

const Named* blockerAt(const Rules& rules, const Level& level, Cell cell, Side side) {
    const TerrainRules& terrain = rules.terrainAt(level.map, cell);
    if (terrain.blocks == Blocks::Everyone || (terrain.blocks == Blocks::Enemies && side == Side::Enemy)) {
        return &terrain;
    }
    if (const ActorIndex other = level.actorAt(cell)) {
        return &rules.actors[level.actors[other].kind];
    }
    for (const Item& item : level.itemsAt(cell)) {
        if (item.object && rules.objects[item.object].solid) {
            return &rules.objects[item.object];
        }
    }
    return nullptr;
}

std::optional<Cell> standingRoomNear(const Rules& rules, const Level& level, Cell cell, Side side) {
    constexpr int farthest = 64;
    return nearestCell(cell, farthest, [&](Cell near) {
        return blockerAt(rules, level, near, side) == nullptr &&
               rules.terrainAt(level.map, near).danger != Danger::Deadly;
    });
}

void walk(Fight& fight, ActorIndex walker, Direction direction) {
    Level& level = fight.state.level;
    const Cell from = level.actors[walker].cell;
    relocate(level, walker, from + direction);
    tellMove(fight, EventType::Move, walker, walker, from);
    arrive(fight, walker, from, {});
    if (walker != thePlayer || !level.actors[walker].alive) {
        return;
    }
    for (const Item& item : level.itemsAt(level.actors[walker].cell)) {
        if (item.object && fight.rules.objects[item.object].leadsTo) {
            teleport(fight, walker, *fight.rules.objects[item.object].leadsTo);
            return;
        }
    }
}

void push(Fight& fight, const Scene& scene, int cells) {
    Level& level = fight.state.level;
    const std::optional<Direction> direction = awayFromHit(fight.state, scene);
    if (!direction || !level.actors[scene.target].alive) {
        return;
    }
    const Cell start = level.actors[scene.target].cell;
    Cell end = start;
    bool out = false;
    for (int flown = 0; flown < cells && fight.rules.terrainAt(level.map, end).danger != Danger::Deadly; ++flown) {
        if (blockerAt(fight.rules, level, end + *direction, sideOf(scene.target)) != nullptr) {
            out = fight.rules.ringOut && !fight.rules.maps[level.map].grid.contains(end + *direction);
            break;
        }
        end = end + *direction;
    }
    if (end != start) {
        relocate(level, scene.target, end);
        tellMove(fight, EventType::Push, scene.self, scene.target, start);
    }
    if (out) {
        die(fight, scene.target, scene.self, "is knocked off the map", scene.cause);
    } else if (end != start) {
        arrive(fight, scene.target, end - (Cell{} + *direction), scene.self);
    }
}

void teleport(Fight& fight, ActorIndex traveller, const Spot& to) {
    Level& level = fight.state.level;
    const bool travels = to.map != level.map;
    if (!traveller || !level.actors[traveller].alive || (travels && traveller != thePlayer)) {
        return;
    }
    if (travels && fight.depth > 0) {
        // The effects under way hold this map's actors.
        fight.journey = to;
        return;
    }
    const Cell from = level.actors[traveller].cell;
    if (travels) {
        changeMap(fight.rules, fight.state, to.map);
    }
    level.occupancy.remove(level.actors, traveller);
    level.actors[traveller].alive = false;
    const Cell cell =
        standingRoomNear(fight.rules, level, to.cell, sideOf(traveller)).value_or(travels ? to.cell : from);
    level.actors[traveller].cell = cell;
    level.actors[traveller].alive = true;
    level.occupancy.add(level.actors, traveller);
    if (travels) {
        fight.tell(EventType::Travel, {}, traveller, &fight.rules.maps[to.map]);
    } else {
        tellMove(fight, EventType::Teleport, traveller, traveller, from);
    }
    // Counted as a trigger, since entering may teleport again.
    ++fight.depth;
    arrive(fight, traveller, cell, {});
    --fight.depth;
}

} // namespace emberforge
