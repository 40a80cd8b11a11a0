#include "core/game/compile_records.h"

#include "core/game/effects.h"
#include "core/game/tactic.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"

namespace emberforge {

namespace {

void addModifiers(Traits& traits, const Source& source, const Named& owner, const Expression& when = Number(1),
                  const Expression& chance = Number(1)) {
    namespace spec = fields::modifier;
    const auto both = [](Operation operation, const Expression& outer, const Expression& inner) {
        return outer.isConstant() && outer.constant() == 1 ? inner : Expression::apply(operation, {outer, inner});
    };
    for (const Value& value : source.view().steps(fields::modifiers)) {
        Source step = source.step(value);
        const StepKind* kind = kindOfStep(StepFamily::Modifiers, value);
        const Expression condition = both(Operation::And, when, step.formula(spec::when));
        if (kind != nullptr && &kind->lead() == &spec::forbid) {
            traits.bans.push_back({step.choice<Activity>(spec::forbid), condition, &owner});
            traits.marks |= markOf(traits.bans.back().activity);
        } else if (kind != nullptr) {
            traits.modifiers.push_back({step.choice<Stat>(spec::change), step.optionalFormula(spec::to),
                                        step.optionalFormula(spec::plus), step.optionalFormula(spec::times),
                                        both(Operation::Multiply, chance, step.formula(spec::chance)), condition,
                                        &owner});
            traits.marks |= markOf(traits.modifiers.back().stat);
        }
    }
}

void addAbility(Traits& traits, const Rules& rules, AbilityIndex index) {
    const AbilityRules& ability = rules.abilities[index];
    std::vector<AbilityIndex>& list = ability.trigger == Trigger::Used ? traits.actives : traits.triggered;
    if (std::ranges::find(list, index) != list.end()) {
        return;
    }
    list.push_back(index);
    traits.marks |= markOf(ability.trigger) | ability.passive.marks;
    traits.modifiers.insert(traits.modifiers.end(), ability.passive.modifiers.begin(), ability.passive.modifiers.end());
    traits.bans.insert(traits.bans.end(), ability.passive.bans.begin(), ability.passive.bans.end());
}

Traits traitsOf(const Source& source, const Field& abilities) {
    const Rules& rules = source.compiler().rules;
    Traits traits;
    if (const auto moveSet = RecordView::find(rules.project, {TableKind::MoveSets, source.view().id(fields::moves)})) {
        for (const Value& value : moveSet->steps(fields::moveSet::moves)) {
            const Source move = source.step(value);
            if (const auto ability = move.reference<AbilityRules>(fields::move::ability)) {
                traits.moves.push_back(
                    {{move.choice<Button>(fields::move::button), move.choice<Stick>(fields::move::stick)}, ability});
                traits.marks |= markOf(Trigger::Used);
                addAbility(traits, rules, ability);
            }
        }
    }
    for (const AbilityIndex ability : source.references<AbilityRules>(abilities)) {
        addAbility(traits, rules, ability);
    }
    return traits;
}

std::vector<Expression> numbersOf(Source& source, TableKind table) {
    const FieldList all = source.compiler().rules.project.schema().fields(table);
    std::vector<Expression> numbers;
    numbers.reserve(all.size());
    for (const Field* field : all) {
        numbers.push_back(field->isNumeric() ? source.formula(*field) : Expression());
    }
    return numbers;
}

Counters countersOf(const Source& source, TableKind table) {
    Counters counters{};
    std::ranges::transform(source.compiler().rules.project.schema().counters(table), counters.begin(),
                           [&](const CounterColumn& counter) {
                               return static_cast<std::int32_t>(source.whole(*counter.field).value_or(0));
                           });
    return counters;
}

Expression& numberOf(WeaponRules& weapon, const Source& source, const Field& field) {
    const FieldList all = source.compiler().rules.project.schema().fields(TableKind::Weapons);
    return weapon.numbers[static_cast<std::size_t>(std::ranges::find(all, &field) - all.begin())];
}

/// A weapon with every field at its default, but for the actor's own damage and chance to hit.
WeaponRules bareHandsOf(Source& actor) {
    const Record blank{Id("bare_hands"), {}};
    Source source(actor.compiler(), RecordView(actor.compiler().rules.project, TableKind::Weapons, blank));
    WeaponRules hands = compileWeapon(source);
    hands.damage = numberOf(hands, source, fields::weapon::damage) = actor.formula(fields::actor::damage);
    hands.hit = numberOf(hands, source, fields::weapon::hit) = actor.formula(fields::actor::hit);
    return hands;
}

template <typename T>
T startedFrom(const Source& source) {
    T compiled;
    static_cast<Named&>(compiled) = compileNamed(source);
    return compiled;
}

} // namespace

Named compileNamed(const Source& source) {
    const RecordView& view = source.view();
    const std::size_t record =
        source.compiler().rules.project.table(*view.table()).indexOf(view.recordId()).value_or(0);
    return {view.recordId(), view.name(), shownGlyph(view), static_cast<std::uint32_t>(record), {}};
}

void compileAbility(Source& source, AbilityRules& ability) {
    namespace spec = fields::ability;
    ability = startedFrom<AbilityRules>(source);
    ability.trigger = source.choice<Trigger>(spec::trigger);
    ability.when = source.formula(spec::when);
    ability.conditionReadsTarget = source.involvesTarget();
    ability.hint = source.view().text(spec::hint);
    if (ability.hint.empty()) {
        ability.hint = fmt::format("it needs {}", source.view().text(spec::when));
    }
    ability.chance = source.formula(spec::chance);
    ability.delay = source.formula(spec::delay);
    ability.shape = shapeOf(source.compiler().atStart, source.view());
    ability.affects = source.choice<Affects>(spec::affects);
    ability.price = source.whole(spec::price).value_or(0);
    ability.maxHold = static_cast<int>(source.whole(spec::maxHold).value_or(0));
    ability.windup = static_cast<int>(source.whole(spec::windup).value_or(0));
    ability.once = source.flag(spec::once);
    ability.urgent = source.flag(spec::urgent);
    ability.interruptible = source.flag(spec::interruptible);
    EffectNotes notes;
    ability.effects = compileEffects(source, spec::effects, notes);
    ability.attacks = notes.attacks;
    ability.weaponCounters = notes.weaponCounters;
    if (ability.trigger == Trigger::Always) {
        addModifiers(ability.passive, source, ability, ability.when, ability.chance);
    } else {
        addModifiers(ability.passive, source, ability);
    }
}

void compileStatus(Source& source, StatusRules& status) {
    status = startedFrom<StatusRules>(source);
    EffectNotes notes;
    status.eachRound = compileEffects(source, fields::status::eachRound, notes);
    status.flees = source.flag(fields::status::flees);
    status.traits = traitsOf(source, fields::abilities);
    addModifiers(status.traits, source, status);
}

DamageTypeRules compileDamageType(Source& source) {
    auto type = startedFrom<DamageTypeRules>(source);
    type.resisted = source.compiler().atStart.number(source.view(), fields::damageType::resisted).value_or(1);
    type.exploited = source.compiler().atStart.number(source.view(), fields::damageType::exploited).value_or(1);
    return type;
}

TerrainRules compileTerrain(Source& source) {
    auto terrain = startedFrom<TerrainRules>(source);
    terrain.blocks = source.choice<Blocks>(fields::terrain::blocks);
    terrain.danger = source.choice<Danger>(fields::terrain::danger);
    terrain.traits = traitsOf(source, fields::abilities);
    return terrain;
}

WeaponRules compileWeapon(Source& source) {
    namespace spec = fields::weapon;
    auto weapon = startedFrom<WeaponRules>(source);
    weapon.numbers = numbersOf(source, TableKind::Weapons);
    weapon.damage = numberOf(weapon, source, spec::damage);
    weapon.hit = numberOf(weapon, source, spec::hit);
    weapon.delay = numberOf(weapon, source, spec::delay);
    weapon.counters = countersOf(source, TableKind::Weapons);
    weapon.price = source.whole(spec::price);
    weapon.type = source.reference<DamageTypeRules>(spec::type);
    weapon.holders = source.references<ActorRules>(spec::holders);
    weapon.playerOnly = source.flag(spec::playerOnly);
    weapon.traits = traitsOf(source, spec::skills);
    return weapon;
}

ActorRules compileActor(Source& source) {
    namespace spec = fields::actor;
    auto actor = startedFrom<ActorRules>(source);
    actor.numbers = numbersOf(source, TableKind::Actors);
    actor.counters = countersOf(source, TableKind::Actors);
    if (const std::optional<std::int64_t> hp = source.whole(spec::hp)) {
        actor.hp = static_cast<std::int32_t>(*hp);
    }
    actor.weapon = source.reference<WeaponRules>(spec::weapon);
    actor.bareHands = bareHandsOf(source);
    actor.behaviour = source.choice<Behaviour>(spec::behaviour);
    actor.notice = static_cast<int>(source.whole(spec::notice).value_or(0));
    if (const Id tactic = source.view().id(spec::tactic); !tactic.empty()) {
        actor.tactic = loadTactic(source.compiler().rules.project, tactic).value_or(nullptr);
    }
    actor.walkDelay = source.formula(spec::walkDelay);
    actor.neutral = source.flag(spec::neutral);
    actor.boss = source.flag(spec::boss);
    actor.staysDead = source.flag(spec::staysDead);
    actor.weakTo = source.references<WeaponRules>(spec::weakTo);
    actor.resists = source.references<DamageTypeRules>(spec::resists);
    actor.vulnerableTo = source.references<DamageTypeRules>(spec::vulnerableTo);
    actor.traits = traitsOf(source, fields::abilities);
    return actor;
}

ObjectRules compileObject(Source& source) {
    namespace spec = fields::object;
    auto object = startedFrom<ObjectRules>(source);
    object.solid = source.flag(spec::solid);
    object.portable = source.flag(spec::portable);
    object.sells = source.references<WeaponRules>(spec::sells);
    const auto map = source.reference<MapRules>(spec::toMap);
    if (const std::optional<Cell> cell = source.view().cell(spec::toCell); source.flag(spec::door) && map && cell) {
        object.leadsTo = {map, *cell};
    }
    object.traits = traitsOf(source, fields::abilities);
    return object;
}

} // namespace emberforge
