// Sets a game up: startGame of game.h.
#include "core/game/actors.h"
#include "core/game/clock.h"
#include "core/game/game.h"
#include "core/game/movement.h"
#include "core/game/population.h"
#include "core/model/owner.h"

namespace emberforge {

namespace {

template <typename T>
Result<Index<T>> named(const Rules& rules, TableKind table, const Id& id) {
    const Index<T> index = rules.find<T>(table, id);
    return index || id.empty() ? Result<Index<T>>(index) : noSuchRecord(rules.project, {table, id});
}

Cell entranceOf(const Rules& rules, MapIndex map) {
    for (const ObjectRules& object : rules.objects) {
        if (object.leadsTo && object.leadsTo->map == map) {
            return object.leadsTo->cell;
        }
    }
    return {rules.maps[map].grid.width() / 2, rules.maps[map].grid.height() / 2};
}

ActorKind usualPlayer(const Rules& rules, MapIndex map) {
    for (const MapIndex source : {map, rules.startMap}) {
        if (source && rules.maps[source].player) {
            return rules.maps[source].player->kind;
        }
    }
    return rules.find<ActorRules>(TableKind::Actors, firstPlayerActor(rules.project).value_or(Id()));
}

} // namespace

Result<State> startGame(const Rules& rules, const Start& start, Dice& dice, Events* events) {
    const auto chosenMap = named<MapRules>(rules, TableKind::Maps, start.map);
    const auto chosenActor = named<ActorRules>(rules, TableKind::Actors, start.actor);
    const auto weapon = named<WeaponRules>(rules, TableKind::Weapons, start.weapon);
    if (!chosenMap || !chosenActor || !weapon) {
        return !chosenMap ? failure(chosenMap) : !chosenActor ? failure(chosenActor) : failure(weapon);
    }
    const MapIndex map = *chosenMap ? *chosenMap : rules.startMap;
    const ActorKind usual = map ? usualPlayer(rules, map) : ActorKind();
    const bool swaps = *chosenActor && (!usual || rules.actors[usual].record != chosenActor->position());
    if (!map || (!usual && !swaps)) {
        return failure("{}", map ? "nobody can be played; give an actor the behaviour Player"
                                 : "the project has no start map");
    }

    State state;
    Actor player = newActor(rules, swaps ? *chosenActor : usual, {}, {});
    player.alive = false;
    state.level = newLevel(rules, map, std::move(player), {});
    if (const auto rival = std::find_if(state.level.actors.begin() + 1, state.level.actors.end(),
                                        [&](const Actor& actor) { return actor.kind == *chosenActor; });
        swaps && usual && rival != state.level.actors.end()) {
        *rival = newActor(rules, usual, rival->cell, {});
    }
    const std::optional<Placement>& placed = rules.maps[map].player;
    const Cell wanted = start.cell.value_or(placed ? placed->cell : entranceOf(rules, map));
    const std::optional<Cell> cell =
        placed && wanted == placed->cell ? wanted : standingRoomNear(rules, state.level, wanted, Side::Player);
    if (!cell) {
        return failure("there is nowhere to stand near {}; place the player on open ground", toText(wanted));
    }
    state[thePlayer].cell = *cell;
    state[thePlayer].alive = true;
    state.level.occupancy.rebuild(state.level.actors);
    state.checkpoint = {map, *cell};
    if (*weapon && !mayHold(rules, state, thePlayer, *weapon)) {
        return failure("{} may not hold {}", rules.actors[state[thePlayer].kind].name, rules.weapons[*weapon].name);
    }
    if (*weapon) {
        equip(rules, state[thePlayer], *weapon);
    }
    Fight fight{rules, state, dice, events};
    advance(fight);
    return state;
}

} // namespace emberforge
