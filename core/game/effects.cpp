#include "core/game/effects.h"

#include "core/game/abilities.h"
#include "core/game/actors.h"
#include "core/game/combat.h"
#include "core/game/movement.h"
#include "core/game/population.h"
#include "core/game/readings.h"
#include "core/game/statuses.h"
#include "core/model/step_fields.h"

namespace emberforge {

namespace {

namespace spec = fields::effect;
/// Empty if the effect names something that is not there.
using Run = std::function<void(Fight&, const Scene&)>;

/// The target's cell once there is one target, else every cell of the area.
template <typename Visit>
void forEachCellOf(const Fight& fight, const Scene& scene, Visit visit) {
    if (scene.target && !scene.targets) {
        visit(fight.state[scene.target].cell);
    } else if (scene.zone != nullptr) {
        scene.zone->forEachCell(visit);
    }
}

Run attack(Source& source, EffectNotes& notes) {
    notes.attacks = true;
    source.actsOnTarget();
    return [damage = source.formula(spec::attack), hit = source.formula(spec::hit),
            alwaysHits = source.flag(spec::alwaysHits),
            onHit = compileEffects(source, spec::onHit, notes)](Fight& fight, Scene scene) {
        scene.normal = false;
        scene.type = scene.self ? weaponOf(fight.rules, fight.state[scene.self]).type : DamageTypeIndex();
        strike(fight, scene, {&damage, alwaysHits ? nullptr : &hit, &onHit});
    };
}

Run damage(Source& source, EffectNotes& /*notes*/) {
    return [amount = source.formula(spec::damage), type = source.reference<DamageTypeRules>(spec::type),
            to = source.subject(spec::to)](Fight& fight, Scene scene) {
        scene.type = type;
        harm(fight, scene, scene.who(to), fight.value(scene, amount));
    };
}

Run healing(Source& source, EffectNotes& /*notes*/) {
    return [amount = source.formula(spec::heal), to = source.subject(spec::to)](Fight& fight, const Scene& scene) {
        heal(fight, scene, scene.who(to), fight.amount(scene, amount));
    };
}

Run grow(Source& source, EffectNotes& /*notes*/) {
    return [amount = source.formula(spec::grow), to = source.subject(spec::to)](Fight& fight, const Scene& scene) {
        if (const ActorIndex index = scene.who(to); index && fight.state[index].alive) {
            readings().health = true;
            const std::int32_t gained =
                std::min(fight.amount(scene, amount), Schema::counterCeiling - fight.state[index].growth);
            fight.state[index].growth += gained;
            fight.tell(EventType::Grow, scene.self, index, scene.cause, gained);
        }
    };
}

Run killing(Source& source, EffectNotes& /*notes*/) {
    return [whom = source.subject(spec::kill)](Fight& fight, const Scene& scene) {
        kill(fight, scene.who(whom), scene.self, scene.cause);
    };
}

Run status(Source& source, EffectNotes& /*notes*/) {
    const auto given = source.reference<StatusRules>(spec::status);
    return !given ? Run()
                  : [given, rounds = source.optionalFormula(spec::rounds), turns = source.optionalFormula(spec::turns),
                     to = source.subject(spec::to)](Fight& fight, const Scene& scene) {
                        giveStatus(fight, scene.who(to), newSpell(fight, scene, given, rounds, turns));
                    };
}

Run cure(Source& source, EffectNotes& /*notes*/) {
    return [cured = source.reference<StatusRules>(spec::cure), to = source.subject(spec::to)](
               Fight& fight, const Scene& scene) { cureStatus(fight, scene.who(to), cured); };
}

Run counter(Source& source, EffectNotes& notes) {
    const std::optional<Variable> variable = source.counter(spec::counter);
    if (!variable) {
        return {};
    }
    const bool ofWeapon = termOf(*variable) == Term::WeaponCounter;
    notes.weaponCounters |= ofWeapon ? 1U << variable->index : 0;
    const CounterColumn column = source.compiler().rules.project.schema().counters(
        ofWeapon ? TableKind::Weapons : TableKind::Actors)[variable->index];
    return [variable = *variable, ofWeapon, column, set = source.optionalFormula(spec::set),
            add = source.formula(spec::add)](Fight& fight, const Scene& scene) {
        const ActorIndex index = scene.who(subjectOf(variable));
        if (!index) {
            return;
        }
        std::int32_t& value =
            (ofWeapon ? fight.state[index].weaponCounters : fight.state[index].counters)[variable.index];
        const Number start = set ? fight.value(scene, *set) : value;
        const std::int32_t changed =
            std::min(Fight::toAmount(fight.checked(scene, start + fight.value(scene, add))), column.most);
        if (std::exchange(value, changed) != changed) {
            fight.tell([&] {
                return Event{EventType::Counter, scene.self, index,
                             scene.cause,        changed,    std::string(column.field->label)};
            });
        }
    };
}

Run pushing(Source& source, EffectNotes& /*notes*/) {
    source.actsOnTarget();
    return [cells = source.formula(spec::push)](Fight& fight, const Scene& scene) {
        push(fight, scene, fight.amount(scene, cells));
    };
}

Run teleporting(Source& source, EffectNotes& /*notes*/) {
    enum class Destination : std::uint8_t { Aim, Checkpoint };
    return [to = source.choice<Destination>(spec::teleport)](Fight& fight, const Scene& scene) {
        if (to == Destination::Checkpoint) {
            teleport(fight, scene.self, fight.state.checkpoint);
        } else if (scene.zone != nullptr) {
            teleport(fight, scene.self, {fight.state.level.map, scene.zone->centre});
        }
    };
}

Run checkpoint(Source& /*source*/, EffectNotes& /*notes*/) {
    return [](Fight& fight, const Scene& /*scene*/) {
        fight.state.checkpoint = {fight.state.level.map, fight.state[thePlayer].cell};
    };
}

Run field(Source& source, EffectNotes& /*notes*/) {
    const auto laid = source.reference<StatusRules>(spec::field);
    return !laid ? Run()
                 : [laid, rounds = source.optionalFormula(spec::rounds),
                    only = source.references<TerrainRules>(spec::onlyOn),
                    affects = source.choice<Affects>(spec::strikes)](Fight& fight, const Scene& scene) {
                       const Spell spell = newSpell(fight, scene, laid, rounds, std::nullopt);
                       int covered = 0;
                       forEachCellOf(fight, scene, [&](Cell cell) {
                           const TerrainRules& terrain = fight.rules.terrainAt(fight.state.level.map, cell);
                           if (terrain.blocks != Blocks::Everyone &&
                               (only.empty() || std::ranges::count(only, TerrainIndex(terrain.record)) > 0)) {
                               coverCell(fight.state.level, {cell, spell, affects});
                               ++covered;
                           }
                       });
                       fight.tell(EventType::Field, scene.self, {}, &fight.rules.statuses[laid], covered);
                   };
}

Run spawning(Source& source, EffectNotes& /*notes*/) {
    const auto kind = source.reference<ActorRules>(spec::spawn);
    return !kind ? Run() : [kind](Fight& fight, const Scene& scene) {
        forEachCellOf(fight, scene, [&](Cell cell) { spawn(fight, kind, cell); });
    };
}

Run leave(Source& source, EffectNotes& /*notes*/) {
    const auto object = source.reference<ObjectRules>(spec::leave);
    return !object ? Run() : [object, carrying = source.formula(spec::carrying)](Fight& fight, const Scene& scene) {
        if (std::vector<Item>& items = fight.state.level.items;
            (scene.self || scene.zone != nullptr) && items.size() < 2 * maxEntities) {
            const Item item{.cell = scene.self ? fight.state[scene.self].cell : scene.zone->from,
                            .object = object,
                            .carried = fight.amount(scene, carrying)};
            items.insert(std::ranges::upper_bound(items, item.cell, {}, &Item::cell), item);
            fight.tell(EventType::Leave, scene.self, {}, &fight.rules.objects[object], item.carried);
        }
    };
}

Run give(Source& source, EffectNotes& /*notes*/) {
    const auto weapon = source.reference<WeaponRules>(spec::give);
    return !weapon ? Run() : [weapon, to = source.subject(spec::to)](Fight& fight, const Scene& scene) {
        if (const ActorIndex index = scene.who(to); index && mayHold(fight.rules, fight.state, index, weapon)) {
            equip(fight.rules, fight.state[index], weapon);
            fight.tell(EventType::Give, scene.self, index, &fight.rules.weapons[weapon]);
        }
    };
}

Run copy(Source& source, EffectNotes& /*notes*/) {
    source.actsOnTarget();
    return [input = Input{source.choice<Button>(spec::copy), Stick::Neutral},
            rounds = source.optionalFormula(spec::rounds)](Fight& fight, const Scene& scene) {
        // The last on the input is the everyday move; those ahead of it are for special moments.
        AbilityIndex theirs;
        forEachTraits(fight.rules, fight.state, scene.target, markOf(Trigger::Used), [&](const Traits& traits) {
            for (const Binding& move : traits.moves) {
                theirs = move.input == input ? move.ability : theirs;
            }
        });
        const auto own = scene.cause != nullptr ? fight.rules.find<AbilityRules>(TableKind::Abilities, scene.cause->id)
                                                : AbilityIndex();
        if (theirs && own && scene.self) {
            fight.state[scene.self].copy = {own, theirs, newSpell(fight, scene, {}, rounds, std::nullopt).roundsLeft};
            fight.tell(EventType::Copy, scene.self, {}, &fight.rules.abilities[theirs]);
        }
    };
}

Run reset(Source& source, EffectNotes& /*notes*/) {
    enum class Whom : std::uint8_t { Self, Enemies };
    return [whom = source.choice<Whom>(spec::reset)](Fight& fight, const Scene& scene) {
        readings().health = true;
        if (whom == Whom::Enemies) {
            fight.enemiesToReset = true;
        } else if (scene.self && fight.state[scene.self].alive) {
            refresh(fight.rules, fight.state[scene.self]);
            fight.tell([&] {
                return Event{EventType::Reset,
                             scene.self,
                             scene.self,
                             scene.cause,
                             0,
                             fight.rules.actors[fight.state[scene.self].kind].name + " is restored."};
            });
        }
    };
}

Run condition(Source& source, EffectNotes& notes) {
    return [test = source.formula(spec::condition), then = compileEffects(source, spec::then, notes),
            otherwise = compileEffects(source, spec::otherwise, notes)](Fight& fight, const Scene& scene) {
        runEffects(fight, scene, fight.value(scene, test).holds() ? then : otherwise);
    };
}

Run chance(Source& source, EffectNotes& notes) {
    return [odds = source.formula(spec::chance), then = compileEffects(source, spec::then, notes),
            otherwise = compileEffects(source, spec::otherwise, notes)](Fight& fight, const Scene& scene) {
        runEffects(fight, scene, fight.dice.succeeds(Chance(fight.value(scene, odds))) ? then : otherwise);
    };
}

Run oneOf(Source& source, EffectNotes& notes) {
    std::vector<Effects> options;
    for (Effect& option : compileEffects(source, spec::oneOf, notes)) {
        options.push_back({std::move(option)});
    }
    return options.empty() ? Run() : [options](Fight& fight, const Scene& scene) {
        runEffects(fight, scene, options[fight.dice.below(options.size())]);
    };
}

Run repeat(Source& source, EffectNotes& notes) {
    return [times = source.formula(spec::repeat),
            then = compileEffects(source, spec::then, notes)](Fight& fight, const Scene& scene) {
        for (auto left = std::min<std::int64_t>(fight.amount(scene, times), *spec::repeat.most);
             left > 0 && fight.effectsLeft >= 0; --left) {
            runEffects(fight, scene, then);
        }
    };
}

struct Compilation {
    const Field* lead;
    Run (*compile)(Source&, EffectNotes&);
};

constexpr auto compilations = std::to_array<Compilation>({
    {&spec::attack, attack},
    {&spec::damage, damage},
    {&spec::heal, healing},
    {&spec::grow, grow},
    {&spec::kill, killing},
    {&spec::status, status},
    {&spec::cure, cure},
    {&spec::counter, counter},
    {&spec::push, pushing},
    {&spec::teleport, teleporting},
    {&spec::checkpoint, checkpoint},
    {&spec::field, field},
    {&spec::spawn, spawning},
    {&spec::leave, leave},
    {&spec::give, give},
    {&spec::copy, copy},
    {&spec::reset, reset},
    {&spec::condition, condition},
    {&spec::chance, chance},
    {&spec::oneOf, oneOf},
    {&spec::repeat, repeat},
});
static_assert(compilations.size() == spec::kinds.size(), "Every kind of effect needs its compilation.");

} // namespace

Effects compileEffects(const Source& owner, const Field& list, EffectNotes& notes) {
    Effects effects;
    for (const Value& step : owner.view().steps(list)) {
        if (const StepKind* kind = kindOfStep(StepFamily::Effects, step)) {
            Source source = owner.step(step);
            if (Run run = std::ranges::find(compilations, &kind->lead(), &Compilation::lead)->compile(source, notes)) {
                effects.push_back({std::move(run), source.involvesTarget()});
            }
        }
    }
    return effects;
}

} // namespace emberforge
