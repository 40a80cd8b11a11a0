#include "core/game/behaviour.h"

#include "core/game/actors.h"
#include "core/game/movement.h"
#include "core/game/options.h"
#include "core/game/routes.h"
#include "core/game/tactic.h"

namespace emberforge {

namespace {

Action walking(const Rules& rules, const State& state, std::optional<Direction> step) {
    return step && banOn(rules, state, state.due, Activity::Walking) == nullptr ? Action::walk(*step) : Action();
}

std::optional<Direction> stepToSafety(const Rules& rules, const State& state) {
    constexpr int farthest = 32;
    const std::optional<Cell> refuge = nearestCell(state[state.due].cell, farthest, [&](Cell cell) {
        return rules.terrainAt(state.level.map, cell).danger == Danger::None &&
               blockerAt(rules, state.level, cell, Side::Enemy) == nullptr;
    });
    return refuge ? stepToward(rules, state, state.due, *refuge) : std::nullopt;
}

/// Adds the skills that are legal now and worth using from here, each once. An urgent one is returned instead.
std::optional<Action> gatherSkills(const Rules& rules, const State& state, bool beside, std::vector<Action>& skills) {
    std::optional<Action> urgent;
    forEachActive(rules, state, state.due, [&](AbilityIndex index) {
        const AbilityRules& ability = rules.abilities[index];
        if (urgent || !(ability.urgent || state[state.due].noticed)) {
            return;
        }
        const bool needsNoTarget = ability.shape.aim == Aim::Self && (ability.urgent || beside);
        const std::optional<Aiming> aiming =
            needsNoTarget ? Aiming() : aimAt(rules, state, state.due, ability, thePlayer);
        if (!aiming || std::ranges::find(skills, index, &Action::ability) != skills.end()) {
            return;
        }
        skills.push_back(Action::use(index, *aiming));
        if (refusalOfActive(rules, state, skills.back())) {
            skills.pop_back();
        } else if (ability.urgent) {
            urgent = skills.back();
        }
    });
    return urgent;
}

Action withSomeHold(const Rules& rules, const State& state, Dice& dice, const Action& skill) {
    Action held = skill;
    held.hold = static_cast<int>(dice.below(static_cast<std::uint64_t>(rules.abilities[skill.ability].maxHold) + 1));
    return held.hold == 0 || refusalOfActive(rules, state, held) ? skill : held;
}

Action unaware(const Rules& rules, const State& state, Dice& dice) {
    if (rules.actors[state[state.due].kind].behaviour != Behaviour::Wander) {
        return {};
    }
    const Direction direction = allDirections[dice.below(allDirections.size())];
    return isSafeStep(rules, state, state.due, state[state.due].cell + direction) ? walking(rules, state, direction)
                                                                                  : Action();
}

/// With these skills to choose from, none of them urgent.
Action amongSkills(const Rules& rules, const State& state, Dice& dice, std::span<const Action> skills) {
    const Actor& actor = state[state.due];
    const Cell player = state[thePlayer].cell;
    if (std::ranges::any_of(actor.statuses, [&](const Spell& spell) { return rules.statuses[spell.status].flees; })) {
        return walking(rules, state, stepAwayFrom(rules, state, state.due, player));
    }
    if (!actor.noticed) {
        return unaware(rules, state, dice);
    }
    // Beside the player its normal attack is one of the options; farther off, a step toward him.
    const bool beside = distance(actor.cell, player) == 1;
    std::optional<Direction> plain;
    if (banOn(rules, state, state.due, beside ? Activity::Attacking : Activity::Walking) == nullptr) {
        plain = beside ? directionToward(actor.cell, player) : stepToward(rules, state, state.due, player);
    }
    if (const std::size_t option = dice.below(skills.size() + (plain ? 1 : 0)); option < skills.size()) {
        return withSomeHold(rules, state, dice, skills[option]);
    }
    return !plain ? Action() : beside ? Action::attack(*plain) : Action::walk(*plain);
}

} // namespace

Action chooseAction(const Rules& rules, State& state, Dice& dice, Events* events) {
    if (!hasChoice(rules, state)) {
        return {};
    }
    const Actor& actor = state[state.due];
    if (const Tactic* tactic = rules.actors[actor.kind].tactic.get(); tactic != nullptr && actor.noticed) {
        return followOwnTactic(rules, state, *tactic, dice, events);
    }
    if (rules.groundMayBeUnsafe && rules.terrainAt(state.level.map, actor.cell).danger == Danger::Unsafe) {
        if (const Action recovery = walking(rules, state, stepToSafety(rules, state));
            recovery.kind == Action::Kind::Walk) {
            return recovery;
        }
    }
    if (!mayHave(rules, actor, markOf(Trigger::Used))) {
        return amongSkills(rules, state, dice, {});
    }
    thread_local std::vector<Action> skills;
    skills.clear();
    const std::optional<Action> urgent =
        gatherSkills(rules, state, distance(actor.cell, state[thePlayer].cell) == 1, skills);
    return urgent ? *urgent : amongSkills(rules, state, dice, skills);
}

} // namespace emberforge
