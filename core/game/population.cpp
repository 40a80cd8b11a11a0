#include "core/game/population.h"

#include "core/game/actors.h"
#include "core/game/movement.h"
#include "core/model/owner.h"

namespace emberforge {

namespace {

void refill(Counters& counters, const Counters& start, std::span<const CounterColumn> columns) {
    for (std::size_t counter = 0; counter < columns.size(); ++counter) {
        counters[counter] = columns[counter].kept ? counters[counter] : start[counter];
    }
}

template <typename Forgets>
void forgetSources(std::vector<Spell>& spells, Forgets forgets) {
    for (Spell& spell : spells) {
        spell.source = forgets(spell.source) ? ActorIndex() : spell.source;
    }
}

bool isAnEnemy(ActorIndex index) {
    return index != thePlayer;
}

void resetLevel(const Rules& rules, Level& level, Ticks now) {
    const std::vector<Placement>& placed = rules.maps[level.map].others;
    level.actors.resize(std::min(level.actors.size(), 1 + placed.size()));
    level.patches.clear();
    forgetSources(level.actors[thePlayer].statuses, isAnEnemy);
    ActorIndex underPlayer;
    for (std::size_t position = 1; position < level.actors.size(); ++position) {
        const Placement& placement = placed[position - 1];
        if (Actor& actor = level.actors[ActorIndex(position)]; actor.alive || !rules.actors[placement.kind].staysDead) {
            actor = newActor(rules, placement.kind, placement.cell, now);
            underPlayer = level.actors[thePlayer].alive && actor.cell == level.actors[thePlayer].cell
                              ? ActorIndex(position)
                              : underPlayer;
        }
    }
    if (underPlayer) {
        level.occupancy.rebuild(level.actors);
        const std::optional<Cell> room = standingRoomNear(rules, level, level.actors[underPlayer].cell, Side::Enemy);
        level.actors[underPlayer].cell = room.value_or(Cell{});
        level.actors[underPlayer].alive = room.has_value();
    }
    recount(rules, level);
}

} // namespace

void recount(const Rules& rules, Level& level) {
    level.occupancy.rebuild(level.actors);
    level.hasNewcomers = true;
    level.foes =
        static_cast<std::int32_t>(std::count_if(level.actors.begin() + 1, level.actors.end(), [&](const Actor& actor) {
            return actor.alive && !rules.actors[actor.kind].neutral;
        }));
}

void equip(const Rules& rules, Actor& actor, WeaponIndex weapon) {
    actor.weapon = weapon;
    actor.weaponCounters = weaponOf(rules, actor).counters;
    gatherMarks(rules, actor);
}

Actor newActor(const Rules& rules, ActorKind kind, Cell cell, Ticks due) {
    Actor actor{.kind = kind, .weapon = {}, .cell = cell, .due = due, .counters = rules.actors[kind].counters};
    equip(rules, actor, rules.actors[kind].weapon);
    // No map is wider, so it does not wait for its first turn to notice.
    actor.noticed = rules.actors[kind].notice >= Grid::maxSide;
    return actor;
}

Level newLevel(const Rules& rules, MapIndex map, Actor player, Ticks now) {
    Level level;
    level.map = map;
    level.items = rules.maps[map].items;
    level.actors.reserve(1 + rules.maps[map].others.size());
    level.actors.add(std::move(player));
    for (const Placement& placement : rules.maps[map].others) {
        level.actors.add(newActor(rules, placement.kind, placement.cell, now));
    }
    recount(rules, level);
    return level;
}

void changeMap(const Rules& rules, State& state, MapIndex map) {
    Actor player = state[thePlayer];
    forgetSources(player.statuses, isAnEnemy);
    player.cast.reset();
    // On a map that he has left, the player's place is held by one who is not there.
    state[thePlayer].alive = false;
    state.level.occupancy.rebuild(state.level.actors);
    auto earlier = std::ranges::find(state.left, map, &Level::map);
    if (earlier == state.left.end()) {
        earlier = state.left.insert(earlier, newLevel(rules, map, player, state.now));
    }
    std::swap(state.level, *earlier);
    for (Actor& actor : state.level.actors) {
        actor.due = state.now;
    }
    state[thePlayer] = std::move(player);
    state.level.hasNewcomers = true;
    state.level.occupancy.rebuild(state.level.actors);
}

void spawn(Fight& fight, ActorKind kind, Cell cell) {
    const Rules& rules = fight.rules;
    Level& level = fight.state.level;
    if (blockerAt(rules, level, cell, Side::Enemy) != nullptr ||
        rules.terrainAt(level.map, cell).danger == Danger::Deadly) {
        return;
    }
    // The place of a spawned actor that has died is used again, unless it may be part of what is happening now.
    const std::size_t firstSpawned = std::min(level.actors.size(), 1 + rules.maps[level.map].others.size());
    const auto dead =
        std::find_if(level.actors.begin() + static_cast<std::ptrdiff_t>(firstSpawned), level.actors.end(),
                     [&](const Actor& actor) { return !actor.alive && roundOf(actor.due) < fight.state.round(); });
    const ActorIndex index(static_cast<std::size_t>(dead - level.actors.begin()));
    if (index.position() > 2 * maxEntities) {
        return;
    }
    if (dead == level.actors.end()) {
        level.actors.emplace_back();
    } else if (dead->hasCast) {
        for (Actor& actor : level.actors) {
            forgetSources(actor.statuses, [&](ActorIndex source) { return source == index; });
        }
        for (Patch& patch : level.patches) {
            patch.spell.source = patch.spell.source == index ? ActorIndex() : patch.spell.source;
        }
    }
    level.actors[index] = newActor(rules, kind, cell, Ticks{fight.state.round() * ticksPerRound});
    level.occupancy.add(level.actors, index);
    level.hasNewcomers = true;
    level.foes += rules.actors[kind].neutral ? 0 : 1;
    fight.tell(EventType::Spawn, {}, index);
}

void refresh(const Rules& rules, Actor& actor) {
    actor.wounds = 0;
    actor.statuses.clear();
    gatherMarks(rules, actor);
    actor.spent.clear();
    actor.cast.reset();
    actor.copy = {};
    refill(actor.counters, rules.actors[actor.kind].counters, rules.project.schema().counters(TableKind::Actors));
    refill(actor.weaponCounters, weaponOf(rules, actor).counters, rules.project.schema().counters(TableKind::Weapons));
}

void resetEnemies(Fight& fight) {
    resetLevel(fight.rules, fight.state.level, fight.state.now);
    for (Level& level : fight.state.left) {
        resetLevel(fight.rules, level, fight.state.now);
    }
    fight.tell([] { return Event{.type = EventType::Reset, .detail = "The enemies are back at their posts."}; });
}

} // namespace emberforge
