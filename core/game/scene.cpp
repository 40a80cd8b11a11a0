#include "core/game/scene.h"

#include "core/base/outcomes.h"
#include "core/game/actors.h"
#include "core/game/legality.h"
#include "core/game/readings.h"
#include "core/model/fight_terms.h"

namespace emberforge {

namespace {

constexpr int fuelPerFormula = 50'000;
/// Of formulas that read each other through the fighters, or through can().
constexpr int maxReadDepth = 12;

/// One for a formula and all that it asks through can(), or those could branch without end.
struct Allowance {
    int openFormulas = 0;
    int questionsLeft = 0;
    int readDepth = 0;
};
thread_local Allowance allowance;

class SceneReader final : public Environment {
public:
    SceneReader(const Rules& rules, const State& state, Dice& dice, const Scene& scene)
        : rules_(rules), state_(state), dice_(dice), scene_(scene) {}

    std::uint64_t roll(std::uint64_t count) override { return dice_.below(count); }

    /// Each term has a function of its own, which is far shorter than one for all.
    Number read(Variable variable) override {
        static constexpr auto readers = []<std::size_t... terms>(std::index_sequence<terms...>) {
            return std::array{&readAs<static_cast<Term>(terms)>...};
        }(std::make_index_sequence<static_cast<std::size_t>(Term::Parameter) + 1>());
        return readers[variable.term](*this, variable);
    }

    Spread spreadOf(Variable variable) override {
        const ActorIndex index = scene_.who(subjectOf(variable));
        const Expression* field = index ? fieldOf(index, variable) : nullptr;
        return field != nullptr
                   ? asTheirs(subjectOf(variable), [&](SceneReader& reader) { return field->spread(reader); })
                   : Spread{{read(variable)}};
    }

private:
    static Number truth(bool holds) { return holds ? 1 : 0; }

    template <Term term>
    static Number readAs(SceneReader& reader, Variable variable) {
        return reader.readTerm<term>(variable);
    }

    template <Term term>
    Number readTerm(Variable variable) {
        switch (term) {
        case Term::Distance:
            return scene_.self && scene_.target ? distance(state_[scene_.self].cell, state_[scene_.target].cell) : 0;
        case Term::Round:
            readings().round = true;
            return state_.round();
        case Term::Foes:
            return scene_.self && scene_.self != thePlayer ? truth(state_[thePlayer].alive) : state_.level.foes;
        case Term::Defeated:
            return deaths([&](ActorKind kind) { return !rules_.actors[kind].neutral; });
        case Term::Killed:
            return deaths([&](ActorKind kind) { return kind.position() == variable.index; });
        case Term::Parameter:
            return scene_.variables != nullptr ? scene_.variables[variable.index] : 0;
        case Term::Hold:
            return scene_.hold;
        case Term::Dealt:
            readings().dealt = true;
            return scene_.dealt;
        case Term::Carried:
            return scene_.carried;
        case Term::Normal:
            return truth(scene_.normal);
        case Term::Deals:
            return truth(scene_.type == DamageTypeIndex(variable.index));
        default:
            const ActorIndex index = scene_.who(subjectOf(variable));
            return index ? readActor<term>(index, variable) : 0;
        }
    }

    template <typename Counts>
    Number deaths(Counts counts) const {
        std::int64_t sum = 0;
        for (const Tally& tally : state_.deaths) {
            sum += counts(tally.kind) ? tally.count : 0;
        }
        return sum;
    }

    template <typename Read>
    static std::invoke_result_t<Read> deeper(Read read) {
        if (allowance.readDepth == maxReadDepth) {
            return {{Number::faulty(NumberFault::TooDeep)}};
        }
        ++allowance.readDepth;
        auto value = read();
        --allowance.readDepth;
        return value;
    }

    /// Null unless the variable is a fighter's own formula.
    const Expression* fieldOf(ActorIndex index, Variable variable) const {
        const Actor& actor = state_[index];
        return termOf(variable) == Term::ActorField    ? &rules_.actors[actor.kind].numbers[variable.index]
               : termOf(variable) == Term::WeaponField ? &weaponOf(rules_, actor).numbers[variable.index]
                                                       : nullptr;
    }

    /// Works out a fighter's own formula, in which that fighter is self.
    template <typename WorkOut>
    std::invoke_result_t<WorkOut, SceneReader&> asTheirs(Subject subject, WorkOut workOut) {
        return deeper([&] {
            const Scene theirs = subject == Subject::Self ? scene_ : scene_.reversed();
            SceneReader reader(rules_, state_, dice_, theirs);
            reader.fuel = fuel;
            auto value = workOut(reader);
            fuel = reader.fuel;
            return value;
        });
    }

    // Out of line, so that reading a constant needs no stack frame.
    [[gnu::noinline]] Number valueOfTheirs(Subject subject, const Expression& field) {
        return asTheirs(subject, [&](SceneReader& reader) { return field.evaluate(reader); });
    }

    template <Term term>
    Number readActor(ActorIndex index, Variable variable) {
        const Actor& actor = state_[index];
        const ActorRules& kind = rules_.actors[actor.kind];
        switch (term) {
        case Term::Hp:
            readings().health = true;
            return hpOf(rules_, actor);
        case Term::MaxHp:
            readings().health = true;
            return maxHpOf(rules_, actor);
        case Term::Percent:
            readings().health = true;
            return actor.wounds;
        case Term::Noticed:
            return truth(actor.noticed);
        case Term::IsPlayer:
            return truth(index == thePlayer);
        case Term::Armed:
            return truth(static_cast<bool>(actor.weapon));
        case Term::X:
            return actor.cell.x;
        case Term::Y:
            return actor.cell.y;
        case Term::Has:
            return truth(std::ranges::find(actor.statuses, StatusIndex(variable.index), &Spell::status) !=
                         actor.statuses.end());
        case Term::Is:
            return truth(kind.record == variable.index);
        case Term::On:
            return truth(&rules_.terrainAt(state_.level.map, actor.cell) ==
                         &rules_.terrain[TerrainIndex(variable.index)]);
        case Term::Holds:
            return truth(actor.weapon && rules_.weapons[actor.weapon].record == variable.index);
        case Term::Weak: {
            const ActorIndex other = subjectOf(variable) == Subject::Self ? scene_.target : scene_.self;
            const WeaponIndex weapon = other ? state_[other].weapon : WeaponIndex();
            return truth(weapon && std::ranges::find(kind.weakTo, WeaponIndex(rules_.weapons[weapon].record)) !=
                                       kind.weakTo.end());
        }
        case Term::Can:
            return deeper(
                [&] { return truth(!refusalOfAbility(rules_, state_, index, AbilityIndex(variable.index))); });
        case Term::ActorCounter:
            return actor.counters[variable.index];
        case Term::WeaponCounter:
            return actor.weaponCounters[variable.index];
        case Term::ActorField:
        case Term::WeaponField: {
            const Expression& field = *fieldOf(index, variable);
            return field.isConstant() ? field.constant() : valueOfTheirs(subjectOf(variable), field);
        }
        default:
            return 0;
        }
    }

    const Rules& rules_;
    const State& state_;
    Dice& dice_;
    const Scene& scene_;
};

template <typename WorkOut>
auto withReader(const Rules& rules, const State& state, Dice& dice, const Scene& scene, WorkOut workOut) {
    constexpr int questionsPerFormula = 200;
    allowance.questionsLeft = allowance.openFormulas == 0 ? questionsPerFormula : allowance.questionsLeft - 1;
    SceneReader reader(rules, state, dice, scene);
    reader.fuel = allowance.questionsLeft > 0 ? fuelPerFormula : 0;
    ++allowance.openFormulas;
    auto value = workOut(reader);
    --allowance.openFormulas;
    return value;
}

} // namespace

Number evaluateIn(const Rules& rules, const State& state, Dice& dice, const Scene& scene,
                  const Expression& expression) {
    return withReader(rules, state, dice, scene, [&](SceneReader& reader) { return expression.evaluate(reader); });
}

Spread spreadIn(const Rules& rules, const State& state, const Scene& scene, const Expression& expression) {
    FixedDice dice;
    return withReader(rules, state, dice, scene, [&](SceneReader& reader) { return expression.spread(reader); });
}

bool holdsIn(const Rules& rules, const State& state, const Scene& scene, const Expression& condition) {
    FixedDice dice;
    return (condition.isConstant() ? condition.constant() : evaluateIn(rules, state, dice, scene, condition)).holds();
}

} // namespace emberforge
