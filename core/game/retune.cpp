#include "core/game/retune.h"

#include "core/game/actors.h"
#include "core/game/movement.h"
#include "core/game/population.h"
#include "core/game/tactic.h"

namespace emberforge {

namespace {

class Translation {
public:
    Translation(const Rules& before, const Rules& after) : before_(before), after_(after) {}

    AbilityIndex operator()(AbilityIndex index) const { return find(TableKind::Abilities, &Rules::abilities, index); }
    StatusIndex operator()(StatusIndex index) const { return find(TableKind::Statuses, &Rules::statuses, index); }
    WeaponIndex operator()(WeaponIndex index) const { return find(TableKind::Weapons, &Rules::weapons, index); }
    ObjectIndex operator()(ObjectIndex index) const { return find(TableKind::Objects, &Rules::objects, index); }
    ActorKind operator()(ActorKind index) const { return find(TableKind::Actors, &Rules::actors, index); }
    MapIndex operator()(MapIndex index) const { return find(TableKind::Maps, &Rules::maps, index); }
    Item operator()(Item item) const { return {item.cell, (*this)(item.weapon), (*this)(item.object), item.carried}; }

    Actor actor(Actor actor, ActorKind kind) const {
        const ActorRules& was = before_.actors[actor.kind];
        const Counters weaponStart = weaponOf(before_, actor).counters;
        const bool holdsItsOwn = actor.weapon == was.weapon;
        actor.kind = kind;
        // A tactic that reads the same goes on from where it is.
        if (const Tactic* tactic = after_.actors[kind].tactic.get();
            tactic == nullptr || !was.tactic || sourceOf(*tactic) != sourceOf(*was.tactic)) {
            actor.tactic = {};
        }
        actor.tactic.target = {};
        actor.tactic.map = {};
        for (Spell& spell : actor.statuses) {
            spell.status = (*this)(spell.status);
        }
        std::erase_if(actor.statuses, [](const Spell& spell) { return !spell.status; });
        actor.counters = counters(TableKind::Actors, actor.counters, was.counters, after_.actors[kind].counters);
        if (actor.weapon = (*this)(actor.weapon); holdsItsOwn && actor.weapon != after_.actors[kind].weapon) {
            equip(after_, actor, after_.actors[kind].weapon);
        } else {
            actor.weaponCounters =
                counters(TableKind::Weapons, actor.weaponCounters, weaponStart, weaponOf(after_, actor).counters);
        }
        gatherMarks(after_, actor);
        if (after_.actors[kind].hp && actor.alive) {
            actor.wounds = std::min(actor.wounds, maxHpOf(after_, actor) - 1);
        }
        std::ranges::transform(actor.spent, actor.spent.begin(), *this);
        actor.copy = {(*this)(actor.copy.replaced), (*this)(actor.copy.ability), actor.copy.roundsLeft};
        actor.copy = actor.copy.replaced && actor.copy.ability ? actor.copy : Copy();
        if (actor.cast) {
            actor.cast->action.ability = (*this)(actor.cast->action.ability);
            actor.cast = actor.cast->action.ability ? actor.cast : std::nullopt;
        }
        return actor;
    }

private:
    /// By id; a record that was renamed, by being the one newcomer to its table.
    std::optional<std::size_t> recordOf(TableKind table, const Id& id) const {
        const Table& old = before_.project.table(table);
        const Table& now = after_.project.table(table);
        if (const std::optional<std::size_t> same = now.indexOf(id); same || old.size() != now.size()) {
            return same;
        }
        for (std::size_t position = 0; position < now.size(); ++position) {
            if (old.find(now[position].id) == nullptr) {
                return position;
            }
        }
        return std::nullopt;
    }

    template <typename T>
    Index<T> find(TableKind table, Catalogue<T> Rules::* list, Index<T> index) const {
        const std::optional<std::size_t> record = index ? recordOf(table, (before_.*list)[index].id) : std::nullopt;
        if (!record) {
            return {};
        }
        const Value& overrides = (before_.*list)[index].overrides;
        const Catalogue<T>& all = after_.*list;
        for (std::size_t variant = after_.project.table(table).size(); overrides.isMembers() && variant < all.size();
             ++variant) {
            if (all[Index<T>(variant)].overrides == overrides) {
                return Index<T>(variant);
            }
        }
        return Index<T>(*record);
    }

    Counters counters(TableKind table, const Counters& now, const Counters& oldStart, Counters result) const {
        const std::span<const CounterColumn> columns = after_.project.schema().counters(table);
        for (std::size_t counter = 0; counter < columns.size(); ++counter) {
            if (const auto old = before_.project.schema().counterIndex(table, columns[counter].field->key);
                old && now[*old] != oldStart[*old]) {
                result[counter] = std::min(now[*old], columns[counter].most);
            }
        }
        return result;
    }

    const Rules& before_;
    const Rules& after_;
};

/// For each of the map's placements, the actor that it was: by its cell, or else, if it was moved, by its place in the
/// list.
std::vector<ActorIndex> matchPlacements(const Rules& after, const Translation& translate, const MapRules& was,
                                        const MapRules& is) {
    std::map<Cell, std::size_t> unclaimed;
    for (std::size_t old = 0; old < was.others.size(); ++old) {
        unclaimed.emplace(was.others[old].cell, old);
    }
    std::vector<ActorIndex> origins(is.others.size());
    for (const bool byCell : {true, false}) {
        for (std::size_t position = 0; position < origins.size(); ++position) {
            if (origins[position] || (!byCell && was.others.size() != is.others.size())) {
                continue;
            }
            const auto found = unclaimed.find(byCell ? is.others[position].cell : was.others[position].cell);
            const ActorKind kind = found != unclaimed.end() ? translate(was.others[found->second].kind) : ActorKind();
            if (kind && after.actors[kind].record == after.actors[is.others[position].kind].record) {
                origins[position] = ActorIndex(found->second + 1);
                unclaimed.erase(found);
            }
        }
    }
    return origins;
}

std::vector<Item> itemsAfter(const Translation& translate, const Level& level, const MapRules& was,
                             const MapRules& is) {
    const auto has = [](const std::vector<Item>& sorted, const Item& item) {
        return std::ranges::count(std::ranges::equal_range(sorted, item.cell, {}, &Item::cell), item) > 0;
    };
    std::vector<Item> placedBefore;
    std::ranges::transform(was.items, std::back_inserter(placedBefore), translate);
    std::vector<Item> items;
    for (const Item& old : level.items) {
        if (const Item item = translate(old);
            (item.weapon || item.object) && (has(is.items, item) || !has(was.items, old))) {
            items.push_back(item);
        }
    }
    std::ranges::copy_if(is.items, std::back_inserter(items),
                         [&](const Item& item) { return !has(placedBefore, item); });
    std::ranges::stable_sort(items, {}, &Item::cell);
    return items;
}

Result<Level> levelAfter(const Rules& before, const Rules& after, const Level& old, Ticks now, ActorIndex* due) {
    const Translation translate(before, after);
    const MapRules& was = before.maps[old.map];
    Level level;
    level.map = translate(old.map);
    ActorKind player = translate(old.actors[thePlayer].kind);
    if (!level.map || !player) {
        return failure("{} is gone", level.map ? before.actors[old.actors[thePlayer].kind].name : was.name);
    }
    const MapRules& is = after.maps[level.map];
    if (was.player && is.player && was.player->kind == old.actors[thePlayer].kind &&
        after.actors[is.player->kind].record == after.actors[player].record) {
        player = is.player->kind;
    }
    std::vector<ActorIndex> moved(old.actors.size());
    const auto keep = [&](ActorIndex index, ActorKind kind) {
        moved[index.position()] = level.actors.add(translate.actor(old.actors[index], kind));
    };
    keep(thePlayer, player);
    std::vector<ActorIndex> newcomers;
    const std::vector<ActorIndex> origins = matchPlacements(after, translate, was, is);
    for (std::size_t position = 0; position < origins.size(); ++position) {
        if (const ActorIndex origin = origins[position]) {
            // One who has swapped roles with the player is not what its place says.
            const ActorKind own = old.actors[origin].kind;
            keep(origin, own == was.others[origin.position() - 1].kind || !translate(own) ? is.others[position].kind
                                                                                          : translate(own));
        } else {
            newcomers.push_back(
                level.actors.add(newActor(after, is.others[position].kind, is.others[position].cell, now)));
            level.actors.back().alive = false;
        }
    }
    for (std::size_t spawned = 1 + was.others.size(); spawned < old.actors.size(); ++spawned) {
        if (const ActorKind kind = translate(old.actors[ActorIndex(spawned)].kind)) {
            keep(ActorIndex(spawned), kind);
        }
    }

    const auto followSource = [&](Spell& spell) {
        spell.source = spell.source ? moved[spell.source.position()] : spell.source;
    };
    for (Actor& actor : level.actors) {
        std::ranges::for_each(actor.statuses, followSource);
        if (const TerrainRules& ground = after.terrainAt(level.map, actor.cell);
            actor.alive && ground.blocks == Blocks::Everyone) {
            return failure("{} stands at {}, which would be {}", after.actors[actor.kind].name, toText(actor.cell),
                           ground.name);
        }
    }
    for (Patch patch : old.patches) {
        patch.spell.status = translate(patch.spell.status);
        followSource(patch.spell);
        if (patch.spell.status && after.terrainAt(level.map, patch.cell).blocks != Blocks::Everyone) {
            level.patches.push_back(patch);
        }
    }
    std::ranges::sort(level.patches, {}, [](const Patch& patch) { return std::pair(patch.cell, patch.spell.status); });
    level.items = itemsAfter(translate, old, was, is);
    recount(after, level);
    for (const ActorIndex index : newcomers) {
        Actor& actor = level.actors[index];
        const std::optional<Cell> room =
            level.actorAt(actor.cell) ? standingRoomNear(after, level, actor.cell, Side::Enemy) : actor.cell;
        if (room) {
            actor.cell = *room;
            actor.alive = true;
            level.occupancy.add(level.actors, index);
        }
    }
    recount(after, level);
    if (due != nullptr) {
        *due = moved[due->position()] ? moved[due->position()] : thePlayer;
    }
    return level;
}

} // namespace

Result<State> retune(const Rules& before, const State& state, const Rules& after) {
    const Translation translate(before, after);
    State tuned{.level = {},
                .left = {},
                .now = state.now,
                .due = state.due,
                .outcome = state.outcome,
                .checkpoint = {translate(state.checkpoint.map), state.checkpoint.cell},
                .deaths = {}};
    Result<Level> level = levelAfter(before, after, state.level, state.now, &tuned.due);
    if (!level) {
        return failure(level);
    }
    tuned.level = std::move(*level);
    for (const Level& left : state.left) {
        // A map that cannot be carried over starts afresh when the player comes back.
        if (Result<Level> other = levelAfter(before, after, left, state.now, nullptr)) {
            tuned.left.push_back(std::move(*other));
        }
    }
    if (!tuned.checkpoint.map) {
        tuned.checkpoint = {tuned.level.map, tuned[thePlayer].cell};
    }
    for (const Tally& tally : state.deaths) {
        if (const ActorKind kind = translate(tally.kind)) {
            tuned.deaths.push_back({kind, tally.count});
        }
    }
    std::ranges::sort(tuned.deaths, {}, &Tally::kind);
    return tuned;
}

} // namespace emberforge
