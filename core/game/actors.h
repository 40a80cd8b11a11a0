// Questions about the actors of a game.
#pragma once

#include "core/game/state.h"

namespace emberforge {

inline const WeaponRules& weaponOf(const Rules& rules, const Actor& actor) {
    return actor.weapon ? rules.weapons[actor.weapon] : rules.actors[actor.kind].bareHands;
}

/// 0 for a fighter, who has none.
inline std::int32_t maxHpOf(const Rules& rules, const Actor& actor) {
    const std::optional<std::int32_t> hp = rules.actors[actor.kind].hp;
    return hp ? *hp + actor.growth : 0;
}

inline std::int32_t hpOf(const Rules& rules, const Actor& actor) {
    return std::max(0, maxHpOf(rules, actor) - actor.wounds);
}

/// Whether `user` may strike `other` as a foe: one of the two is the player, or the other is neutral.
inline bool isHostile(const Rules& rules, const State& state, ActorIndex user, ActorIndex other) {
    return user != other && (user == thePlayer || other == thePlayer || rules.actors[state[other].kind].neutral);
}

bool isAffected(const Rules& rules, const State& state, Affects affects, ActorIndex user, ActorIndex other);
/// Never a neutral. Of equally near ones, the first in the map's order. None if no foe lives.
ActorIndex nearestFoe(const Rules& rules, const State& state, ActorIndex index);
bool mayHold(const Rules& rules, const State& state, ActorIndex index, WeaponIndex weapon);
/// The living, in the map's order.
std::vector<ActorIndex> livingActors(const Rules& rules, const State& state);

/// After any change of its record, its weapon or its statuses.
void gatherMarks(const Rules& rules, Actor& actor);

/// Visits those traits of its weapon, its record, its statuses and the ground under it that have any of these marks.
/// `visit` may change the state.
template <typename Visit>
void forEachTraits(const Rules& rules, const State& state, ActorIndex index, std::uint32_t marks, Visit visit) {
    const auto consider = [&](const Traits& traits) {
        if ((traits.marks & marks) != 0) {
            visit(traits);
        }
    };
    if ((state[index].marks & marks) != 0) {
        if (const WeaponIndex weapon = state[index].weapon) {
            consider(rules.weapons[weapon].traits);
        }
        consider(rules.actors[state[index].kind].traits);
        // NOLINTNEXTLINE(modernize-loop-convert): a visit may add or remove statuses
        for (std::size_t position = 0; position < state[index].statuses.size(); ++position) {
            consider(rules.statuses[state[index].statuses[position].status].traits);
        }
    }
    if ((rules.groundMarks & marks) != 0) {
        consider(rules.terrainAt(state.level.map, state[index].cell).traits);
    }
}

/// False if forEachTraits would visit nothing.
inline bool mayHave(const Rules& rules, const Actor& actor, std::uint32_t marks) {
    return ((actor.marks | rules.groundMarks) & marks) != 0;
}

/// The ability, or the one that the actor has copied in its place.
inline AbilityIndex inPlaceOf(const Actor& actor, AbilityIndex ability) {
    return ability == actor.copy.replaced ? actor.copy.ability : ability;
}

/// Visits the objects on and around the player's cell.
template <typename Visit>
void forEachObjectNearPlayer(const Rules& rules, const State& state, Visit visit) {
    const Cell centre = state[thePlayer].cell;
    const std::vector<Item>& items = state.level.items;
    for (auto item = std::ranges::lower_bound(items, centre - Cell{1, 1}, {}, &Item::cell);
         item != items.end() && item->cell.x <= centre.x + 1; ++item) {
        if (item->object && distance(item->cell, centre) <= 1) {
            visit(rules.objects[item->object]);
        }
    }
}

/// Visits each ability that the actor could use if it were legal; the player has those of objects nearby too.
/// One that comes from two sources is visited twice.
template <typename Visit>
void forEachActive(const Rules& rules, const State& state, ActorIndex index, Visit visit) {
    const auto visitActives = [&](const Traits& traits) {
        for (const AbilityIndex ability : traits.actives) {
            visit(inPlaceOf(state[index], ability));
        }
    };
    forEachTraits(rules, state, index, markOf(Trigger::Used), visitActives);
    if (index == thePlayer) {
        forEachObjectNearPlayer(rules, state, [&](const ObjectRules& object) { visitActives(object.traits); });
    }
}

} // namespace emberforge
