#include "core/game/actors.h"

#include <limits>

namespace emberforge {

bool isAffected(const Rules& rules, const State& state, Affects affects, ActorIndex user, ActorIndex other) {
    if (affects == Affects::Everyone || !user) {
        return true;
    }
    return affects == Affects::Others ? other != user : isHostile(rules, state, user, other);
}

ActorIndex nearestFoe(const Rules& rules, const State& state, ActorIndex index) {
    if (index != thePlayer) {
        return thePlayer;
    }
    ActorIndex nearest;
    int least = std::numeric_limits<int>::max();
    const Cell from = state[thePlayer].cell;
    // None can be nearer than a neighbour.
    std::size_t position = 1;
    for (auto other = state.level.actors.begin() + 1; other != state.level.actors.end() && least > 1;
         ++other, ++position) {
        if (const int steps = distance(other->cell, from);
            other->alive && steps < least && !rules.actors[other->kind].neutral) {
            least = steps;
            nearest = ActorIndex(position);
        }
    }
    return nearest;
}

bool mayHold(const Rules& rules, const State& state, ActorIndex index, WeaponIndex weapon) {
    const WeaponRules& held = rules.weapons[weapon];
    return allowsHolder(held.holders, ActorKind(rules.actors[state[index].kind].record), held.playerOnly,
                        index == thePlayer);
}

void gatherMarks(const Rules& rules, Actor& actor) {
    actor.marks = rules.actors[actor.kind].traits.marks | (actor.weapon ? rules.weapons[actor.weapon].traits.marks : 0);
    for (const Spell& spell : actor.statuses) {
        actor.marks |= rules.statuses[spell.status].traits.marks;
    }
}

std::vector<ActorIndex> livingActors(const Rules& rules, const State& state) {
    const MapRules& map = rules.maps[state.level.map];
    std::vector<ActorIndex> living;
    for (std::size_t position = 0; position < state.level.actors.size(); ++position) {
        living.emplace_back(position);
    }
    if (map.player) {
        const auto before =
            std::ranges::lower_bound(map.others, map.player->order, {}, &Placement::order) - map.others.begin();
        std::rotate(living.begin(), living.begin() + 1, living.begin() + std::min(1 + before, std::ssize(living)));
    }
    std::erase_if(living, [&](ActorIndex index) { return !state[index].alive; });
    return living;
}

} // namespace emberforge
