#include "core/game/tactic_actions.h"

#include "core/game/actors.h"
#include "core/game/movement.h"
#include "core/game/options.h"
#include "core/game/routes.h"

namespace emberforge {

namespace {

using Kind = Statement::Kind;

Intent refused(std::string_view why) {
    return {Action(), Refusal{.reason = Refusal::Reason::Condition, .detail = why}};
}

Intent attempt(const Rules& rules, const State& state, const Action& action) {
    const std::optional<Refusal> refusal = refusalOf(rules, state, action);
    return {refusal ? Action() : action, refusal};
}

std::optional<Cell> cellOf(const Rules& rules, const State& state, const Goal& goal, ActorIndex target, Cell written) {
    const Cell from = state[state.due].cell;
    switch (goal.kind) {
    case Goal::Kind::Target:
        return target && state[target].alive ? std::optional(state[target].cell) : std::nullopt;
    case Goal::Kind::Thing: {
        const Sighting sighting = lookFor(rules, state, goal.thing);
        return sighting.count > 0 ? std::optional(sighting.cell) : std::nullopt;
    }
    case Goal::Kind::Direction:
        return from + goal.direction;
    case Goal::Kind::Path:
        return goal.route.endFrom(from);
    default:
        return written;
    }
}

Intent aimed(const Rules& rules, const State& state, AbilityIndex index, const Goal& goal, std::optional<Cell> cell,
             int hold) {
    const AbilityRules& ability = rules.abilities[index];
    Aiming aiming;
    if (goal.kind == Goal::Kind::Direction) {
        aiming = aimAlong(rules, state, state.due, ability, goal.direction);
    } else if (goal.kind == Goal::Kind::Path && ability.shape.aim == Aim::Path) {
        aiming.route = goal.route;
    } else if (cell) {
        aiming = ability.shape.aim == Aim::Actor ? Aiming{.cell = *cell}
                                                 : aimingToward(ability.shape, state[state.due].cell, *cell);
    } else if (ability.shape.aim != Aim::Self) {
        return refused("there is nothing to aim at");
    }
    return attempt(rules, state, Action::use(index, aiming, hold));
}

Intent moving(const Rules& rules, const State& state, const Instruction& instruction, Cell goal) {
    const Cell from = state[state.due].cell;
    const auto isThere = [&](Cell cell) {
        return cell == goal ||
               (distance(cell, goal) == 1 && blockerAt(rules, state.level, goal, sideOf(state.due)) != nullptr);
    };
    if (instruction.action == Kind::MoveTo && isThere(from)) {
        return {};
    }
    std::optional<Direction> step;
    if (instruction.action == Kind::MoveAway) {
        step = stepAwayFrom(rules, state, state.due, goal);
    } else {
        step = instruction.goal.kind == Goal::Kind::Direction || distance(from, goal) == 1
                   ? directionToward(from, goal)
                   : stepToward(rules, state, state.due, goal);
    }
    Intent intent = step ? attempt(rules, state, Action::walk(*step)) : refused("no step leads that way");
    intent.goesOn = instruction.action == Kind::MoveTo && !intent.refusal && !isThere(from + *step);
    return intent;
}

} // namespace

Sighting lookFor(const Rules& rules, const State& state, Thing thing) {
    const Cell from = state[state.due].cell;
    Sighting sighting;
    const auto see = [&](Cell cell, ActorIndex actor) {
        if (sighting.count++ == 0 || distance(from, cell) < distance(from, sighting.cell)) {
            sighting.cell = cell;
            sighting.actor = actor;
        }
    };
    if (thing.table == TableKind::Actors) {
        for (std::size_t position = 0; position < state.level.actors.size(); ++position) {
            if (const ActorIndex index(position);
                index != state.due && state[index].alive && rules.actors[state[index].kind].record == thing.record) {
                see(state[index].cell, index);
            }
        }
        return sighting;
    }
    for (const Item& item : state.level.items) {
        if (thing.table == TableKind::Weapons ? item.weapon && rules.weapons[item.weapon].record == thing.record
                                              : item.object && rules.objects[item.object].record == thing.record) {
            see(item.cell, {});
        }
    }
    return sighting;
}

Number answerTo(const Rules& rules, const State& state, const Question& question, ActorIndex target) {
    constexpr int nowhere = 9999;
    if (question.kind == TacticQuestion::Kind::Reaches) {
        const AbilityIndex ability(question.thing.record);
        const std::optional<Aiming> aiming = target && state[target].alive
                                                 ? aimAt(rules, state, state.due, rules.abilities[ability], target)
                                                 : std::nullopt;
        return aiming && !refusalOf(rules, state, Action::use(ability, *aiming)) ? 1 : 0;
    }
    const Sighting sighting = lookFor(rules, state, question.thing);
    if (question.kind == TacticQuestion::Kind::Count) {
        return sighting.count;
    }
    return sighting.count > 0 ? distance(state[state.due].cell, sighting.cell) : nowhere;
}

Intent intentOf(const Rules& rules, const State& state, const Instruction& instruction, ActorIndex target, Cell cell,
                int hold) {
    switch (instruction.action) {
    case Kind::Wait:
        return {Action()};
    case Kind::Take:
        return attempt(rules, state, Action::take());
    case Kind::Buy:
        return attempt(rules, state, Action::buy(instruction.weapon));
    default:
        break;
    }
    const std::optional<Cell> goal = cellOf(rules, state, instruction.goal, target, cell);
    if (instruction.action == Kind::Use || instruction.action == Kind::Press) {
        const AbilityIndex ability =
            instruction.ability ? instruction.ability : moveOn(rules, state, state.due, instruction.input);
        return ability ? aimed(rules, state, ability, instruction.goal, goal, hold)
                       : refused("no move is bound to that input");
    }
    if (!goal) {
        return refused(instruction.goal.kind == Goal::Kind::Target ? "there is no target"
                                                                   : "there is none on this map");
    }
    if (instruction.action != Kind::Attack) {
        return moving(rules, state, instruction, *goal);
    }
    const Cell from = state[state.due].cell;
    return distance(from, *goal) == 1 ? attempt(rules, state, Action::attack(*directionToward(from, *goal)))
                                      : refused("the target is out of reach");
}

} // namespace emberforge
