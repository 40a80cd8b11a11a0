#include "core/game/abilities.h"

#include "core/game/actors.h"

#include <fmt/core.h>

namespace emberforge {

namespace {

/// A stack: an ability's targets lie above those of the ability that set it off. Kept, so that a step allocates
/// nothing.
std::vector<ActorIndex>& targetStack() {
    thread_local std::vector<ActorIndex> stack;
    return stack;
}

/// Targets are settled before any effect runs, so that one who is pushed out of the area still gets the rest.
void runOnZone(Fight& fight, Scene scene, const AbilityRules& ability, const Zone& zone) {
    std::vector<ActorIndex>& stack = targetStack();
    const std::size_t begin = stack.size();
    const auto consider = [&](ActorIndex other) {
        if (other && fight.state[other].alive &&
            isAffected(fight.rules, fight.state, ability.affects, scene.self, other)) {
            stack.push_back(other);
        }
    };
    constexpr std::size_t fewActors = 16;
    if (zone.shape.area == Area::Map ||
        (zone.shape.area == Area::Burst && fight.state.level.actors.size() <= fewActors)) {
        for (std::size_t position = 0; position < fight.state.level.actors.size(); ++position) {
            consider(zone.covers(fight.state[ActorIndex(position)].cell) ? ActorIndex(position) : ActorIndex());
        }
    } else {
        zone.forEachCell([&](Cell cell) { consider(fight.state.level.actorAt(cell)); });
        if (zone.shape.area == Area::Burst && zone.shape.aim == Aim::Self) {
            consider(fight.state.level.actorAt(zone.from));
        }
        std::sort(stack.begin() + static_cast<std::ptrdiff_t>(begin), stack.end());
    }
    scene.zone = &zone;
    scene.target = {};
    scene.targets = {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(stack.size())};
    runEffects(fight, scene, ability.effects);
    stack.resize(begin);
}

/// With no aim and no area, an ability acts on the scene's own target.
void run(Fight& fight, Scene scene, const AbilityRules& ability, const Zone& zone) {
    if (fight.depth == 0) {
        fight.effectsLeft = Fight::maxEffectsPerCause;
    }
    ++fight.depth;
    if (zone.shape.aim == Aim::Self && (zone.shape.area == Area::One || zone.shape.area == Area::Line)) {
        scene.zone = &zone;
        scene.targets.reset();
        runEffects(fight, scene, ability.effects);
    } else {
        runOnZone(fight, scene, ability, zone);
    }
    --fight.depth;
}

void setOff(Fight& fight, AbilityIndex index, Scene scene, Cell where) {
    const AbilityRules& ability = fight.rules.abilities[index];
    scene.cause = &ability;
    const bool once = ability.once && scene.self;
    if ((once && std::ranges::count(fight.state[scene.self].spent, index) > 0) ||
        !fight.value(scene, ability.when).holds() || !fight.dice.succeeds(Chance(fight.value(scene, ability.chance)))) {
        return;
    }
    if (fight.depth > Fight::maxTriggerDepth) {
        fight.reportProblem(scene,
                            fmt::format("triggers set each other off more than {} deep", Fight::maxTriggerDepth));
        return;
    }
    if (once) {
        fight.state[scene.self].spent.push_back(index);
    }
    run(fight, scene, ability, {.shape = ability.shape, .from = where, .centre = where});
}

} // namespace

Zone zoneOf(const Rules& rules, const State& state, Cell from, const AbilityShape& shape, const Aiming& aiming) {
    return Zone::of(shape, from, aiming, [&rules, &state](Cell cell) {
        if (rules.terrainAt(state.level.map, cell).blocks == Blocks::Everyone) {
            return Obstacle::Wall;
        }
        return state.level.actorAt(cell) ? Obstacle::Actor : Obstacle::None;
    });
}

void runEffects(Fight& fight, const Scene& scene, const Effects& effects) {
    for (const Effect& effect : effects) {
        if (--fight.effectsLeft < 0) {
            fight.reportProblem(scene, fmt::format("it runs more than {} effects at once", Fight::maxEffectsPerCause));
            return;
        }
        if (!effect.perTarget || (!scene.targets && scene.target)) {
            effect.run(fight, scene);
        } else if (scene.targets) {
            Scene one = scene;
            one.targets.reset();
            for (std::uint32_t position = scene.targets->begin; position < scene.targets->end; ++position) {
                one.target = targetStack()[position];
                effect.run(fight, one);
            }
        }
    }
}

void release(Fight& fight, ActorIndex user, const Action& action) {
    const AbilityRules& ability = fight.rules.abilities[action.ability];
    const Zone zone = zoneOf(fight.rules, fight.state, fight.state[user].cell, ability.shape, action.aiming);
    fight.tell([&] {
        Event event{EventType::Use, user, {}, &ability, action.hold};
        if (ability.shape.area != Area::Map) {
            zone.forEachCell([&](Cell cell) { event.cells.push_back(cell); });
        }
        return event;
    });
    run(fight, {.self = user, .target = user, .cause = &ability, .hold = action.hold}, ability, zone);
}

void fire(Fight& fight, const Traits& traits, Trigger trigger, const Scene& scene, Cell where) {
    if (!traits.has(trigger)) {
        return;
    }
    for (const AbilityIndex ability : traits.triggered) {
        if (fight.rules.abilities[ability].trigger == trigger) {
            setOff(fight, ability, scene, where);
        }
    }
}

void fire(Fight& fight, Trigger trigger, const Scene& scene) {
    forEachTraits(fight.rules, fight.state, scene.self, markOf(trigger),
                  [&](const Traits& traits) { fire(fight, traits, trigger, scene, fight.state[scene.self].cell); });
}

} // namespace emberforge
