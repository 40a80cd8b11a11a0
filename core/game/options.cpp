#include "core/game/options.h"

#include "core/game/abilities.h"
#include "core/game/actors.h"

namespace emberforge {

namespace {

template <typename Visit>
void forEachMove(const Rules& rules, const State& state, ActorIndex index, Visit visit) {
    forEachTraits(rules, state, index, markOf(Trigger::Used), [&](const Traits& traits) {
        for (const Binding& move : traits.moves) {
            visit(Binding{move.input, inPlaceOf(state[index], move.ability)});
        }
    });
}

std::vector<Aiming> aimsOf(const Rules& rules, const State& state, const AbilityRules& ability) {
    const AbilityShape& shape = ability.shape;
    const Cell from = state[state.due].cell;
    std::vector<Aiming> aims;
    if (shape.aim == Aim::Self) {
        return {{}};
    }
    if (shape.aim == Aim::Direction || shape.aim == Aim::Path) {
        for (const Direction direction : allDirections) {
            aims.push_back(aimAlong(rules, state, state.due, ability, direction));
        }
    }
    CellRect::around(from, shape.aim == Aim::Direction ? -1 : shape.range).forEach([&](Cell cell) {
        const ActorIndex other = state.level.actorAt(cell);
        if (shape.aim == Aim::Cell || (shape.aim == Aim::Actor && other)) {
            aims.push_back({.cell = cell});
        } else if (shape.aim == Aim::Path && other && isHostile(rules, state, state.due, other)) {
            for (const Direction lastStep : allDirections) {
                const Aiming aiming = aimingToward(shape, from, cell, lastStep);
                const Zone zone = zoneOf(rules, state, from, shape, aiming);
                if (zone.centre == cell && zone.heading == lastStep && std::ranges::count(aims, aiming) == 0) {
                    aims.push_back(aiming);
                }
            }
        }
    });
    return aims;
}

} // namespace

std::vector<Action> legalActions(const Rules& rules, const State& state) {
    std::vector<Action> actions;
    const auto offer = [&](const Action& action) {
        if (!refusalOf(rules, state, action)) {
            actions.push_back(action);
        }
    };
    if (state.outcome != Outcome::Playing) {
        return actions;
    }
    std::ranges::for_each(allDirections, offer, Action::walk);
    offer({});
    std::ranges::for_each(allDirections, offer, Action::attack);
    for (const AbilityIndex index : abilitiesOf(rules, state, state.due)) {
        for (const Aiming& aiming : aimsOf(rules, state, rules.abilities[index])) {
            for (int hold = 0; hold <= rules.abilities[index].maxHold; ++hold) {
                offer(Action::use(index, aiming, hold));
            }
        }
    }
    offer(Action::take());
    std::ranges::for_each(weaponsOnSale(rules, state), offer, Action::buy);
    return actions;
}

std::vector<AbilityIndex> abilitiesOf(const Rules& rules, const State& state, ActorIndex index) {
    std::vector<AbilityIndex> abilities;
    forEachActive(rules, state, index, [&](AbilityIndex ability) {
        if (std::ranges::count(abilities, ability) == 0) {
            abilities.push_back(ability);
        }
    });
    return abilities;
}

std::vector<Binding> movesOf(const Rules& rules, const State& state, ActorIndex index) {
    std::vector<Binding> moves;
    forEachMove(rules, state, index, [&](const Binding& move) { moves.push_back(move); });
    return moves;
}

AbilityIndex moveOn(const Rules& rules, const State& state, ActorIndex index, Input input) {
    AbilityIndex found;
    forEachMove(rules, state, index, [&](const Binding& move) {
        if (move.input == input && (!found || refusalOfAbility(rules, state, index, found))) {
            found = move.ability;
        }
    });
    return found;
}

std::optional<Aiming> aimAt(const Rules& rules, const State& state, ActorIndex user, const AbilityRules& ability,
                            ActorIndex target) {
    const Cell from = state[user].cell;
    const AbilityShape& shape = ability.shape;
    if (shape.area != Area::Map &&
        distance(from, state[target].cell) >
            (shape.aim == Aim::Self ? 0 : shape.range) + (shape.area == Area::Burst ? shape.radius : 0)) {
        return std::nullopt;
    }
    const Aiming aiming = aimingToward(ability.shape, from, state[target].cell);
    const Cell offset = state[target].cell - from;
    // Most shots need not be followed: nothing comes between neighbours, and only a burst reaches off its line.
    if ((shape.aim == Aim::Direction && distance({}, offset) == 1) ||
        (shape.aim == Aim::Self && shape.area == Area::Burst)) {
        return aiming;
    }
    if (shape.aim == Aim::Direction && (shape.area == Area::One || shape.area == Area::Line) && offset.x != 0 &&
        offset.y != 0 && std::abs(offset.x) != std::abs(offset.y)) {
        return std::nullopt;
    }
    return zoneOf(rules, state, from, shape, aiming).covers(state[target].cell) ? std::optional(aiming) : std::nullopt;
}

std::optional<Aiming> aimAtNearest(const Rules& rules, const State& state, AbilityIndex index) {
    const AbilityRules& ability = rules.abilities[index];
    std::optional<Aiming> found;
    nearestCell(state[state.due].cell, ability.shape.range + ability.shape.radius, [&](Cell cell) {
        const ActorIndex other = state.level.actorAt(cell);
        found = other && isHostile(rules, state, state.due, other) ? aimAt(rules, state, state.due, ability, other)
                                                                   : std::nullopt;
        found = found && !refusalOf(rules, state, Action::use(index, *found)) ? found : std::nullopt;
        return found.has_value();
    });
    return found;
}

Aiming aimAlong(const Rules& rules, const State& state, ActorIndex user, const AbilityRules& ability,
                Direction direction) {
    const Cell from = state[user].cell;
    const Area area = ability.shape.aim == Aim::Path ? ability.shape.area : Area::One;
    const Cell end = zoneOf(rules, state, from, {Aim::Direction, area, ability.shape.range}, {direction}).centre;
    return aimingToward(ability.shape, from, end == from ? from + direction : end);
}

} // namespace emberforge
