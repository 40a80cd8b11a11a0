#include "core/edit/ability_trial.h"

#include "core/edit/entities.h"
#include "core/edit/records.h"
#include "core/edit/values.h"
#include "core/model/bound_moves.h"
#include "core/model/formulas.h"
#include "core/model/project_fields.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"

namespace emberforge {

namespace {

constexpr Cell playerCell{5, 5};
constexpr int mapWidth = 15;
constexpr int mapHeight = 11;

Value fieldsOf(std::initializer_list<std::pair<const Field&, std::string>> texts) {
    Value fields(Value::Members{});
    for (const auto& [field, text] : texts) {
        fields.set(field.key, Value(text));
    }
    return fields;
}

template <typename Fits>
std::optional<RecordView> firstRecord(const Project& project, TableKind table, Fits fits) {
    for (const Record& record : project.table(table).records()) {
        if (const RecordView view(project, table, record); !view.flag(fields::isTemplate) && fits(view)) {
            return view;
        }
    }
    return std::nullopt;
}

/// What a condition asks for.
struct Needs {
    std::optional<Id> target;
    bool wounds = false;
    /// By their names in formulas.
    std::map<std::string, Number> counters;
};

void collectNeeds(Formulas& formulas, const Syntax& syntax, Needs& needs) {
    const std::vector<Syntax>& operands = syntax.operands;
    if (syntax.kind == Syntax::Kind::Call && operands.size() == 2 && operands[0].name() == "target") {
        if (const FightTerm* term = findTerm(syntax.name(), TermForm::Call);
            term != nullptr && term->term == Term::Is) {
            needs.target = Id(operands[1].name());
        }
    }
    needs.wounds = needs.wounds || (syntax.kind == Syntax::Kind::Name && syntax.name() == "self.hp");
    const Operation operation = syntax.kind == Syntax::Kind::Operator ? syntax.operation : Operation::Read;
    if ((operation == Operation::Equal || operation == Operation::GreaterOrEqual || operation == Operation::Greater) &&
        operands[0].kind == Syntax::Kind::Name && operands[1].operands.empty()) {
        const Result<Expression> bound = operands[1].kind == Syntax::Kind::Literal
                                             ? Expression(operands[1].literal)
                                             : formulas.formula(operands[1].name());
        if (bound && bound->isConstant()) {
            needs.counters[operands[0].name()] = bound->constant().floor() + (operation == Operation::Greater ? 1 : 0);
        }
    }
    for (const Syntax& operand : operands) {
        if (operation != Operation::Not) {
            collectNeeds(formulas, operand, needs);
        }
    }
}

Needs needsOf(const Project& project, const RecordView& ability) {
    Needs needs;
    Formulas formulas(project);
    if (const Result<Syntax> condition = parseFormula(ability.text(fields::ability::when))) {
        collectNeeds(formulas, *condition, needs);
    }
    if (const Number price = formulas.number(ability, fields::ability::price).value_or(0); price > 0) {
        needs.counters[std::string(RecordView(project.settings()).text(fields::project::currency))] = price * 10;
    }
    return needs;
}

/// Open, safe ground; one that the ability covers, if it names any.
Glyph groundFor(const Project& project, const Id& ability) {
    std::vector<Id> wanted;
    forEachOwnerIn(project, *findOwner(project, RecordKey{TableKind::Abilities, ability}.path()),
                   [&](const Owner& step) {
                       std::ranges::copy(step.view.ids(fields::effect::onlyOn), std::back_inserter(wanted));
                   });
    const Legend legend(project);
    const auto merit = [&](const Legend::Entry& terrain) {
        return std::tuple(terrain.isOpen(), std::ranges::count(wanted, terrain.id) > 0,
                          &terrain == legend.defaultTerrain());
    };
    const auto best = std::ranges::max_element(legend.entries(), {}, merit);
    return best == legend.entries().end() ? Glyph::Missing : best->glyph;
}

/// Builds the trial from `source`, which stays as it is so that views into it hold.
class Stage {
public:
    Stage(const Project& source, const RecordView& ability)
        : source_(source), project_(source), ability_(ability), needs_(needsOf(source, ability)) {}

    AbilityTrial build() {
        placePlayer();
        placeDummies();
        meetCounters();
        Value map = fieldsOf({{fields::map::goal, "false"}});
        map.set(fields::map::rows.key, Value(Grid(mapWidth, mapHeight, groundFor(source_, ability_.recordId()))));
        map.set(fields::map::entities.key, Value(std::move(entities_)));
        const Id id = add(TableKind::Maps, "Trial of " + ability_.name(), std::move(map)).id;
        set(settingsPath(), fields::project::startMap.key, id.text());
        set(settingsPath(), fields::project::description.key, fmt::format("Try {} on the dummies.", ability_.name()));
        return {std::move(project_), id};
    }

private:
    RecordKey add(TableKind table, std::string_view name, Value fields) {
        AddedRecord added = addRecord(std::move(project_), table, name, std::move(fields));
        project_ = std::move(added.project);
        return added.key;
    }

    void set(const Path& owner, std::string_view key, std::string text) {
        project_ = setValue(std::move(project_), owner / key, Value(std::move(text)));
    }

    void placePlayer() {
        const auto hasIt = [&](const RecordView& record) { return givesAbility(source_, record, ability_.recordId()); };
        const std::optional<RecordView> weapon = firstRecord(source_, TableKind::Weapons, hasIt);
        std::optional<RecordView> actor = weapon ? std::nullopt : firstRecord(source_, TableKind::Actors, hasIt);
        const bool isGranted = weapon || actor;
        if (const std::vector<Id> holders = weapon ? weapon->ids(fields::weapon::holders) : std::vector<Id>(); !actor) {
            actor =
                RecordView::find(source_, {TableKind::Actors, holders.empty() ? firstPlayerActor(source_).value_or(Id())
                                                                              : holders.front()});
        }
        Value player = newEntity(actor ? RecordKey{TableKind::Actors, actor->recordId()}
                                       : add(TableKind::Actors, "Player", fieldsOf({{fields::sprite, "adventurer"}})),
                                 playerCell);
        player.set(fields::actor::behaviour.key, Value(std::string("player")));
        if (weapon) {
            player.set(fields::actor::weapon.key, Value(weapon->recordId().text()));
        }
        weapon_ = weapon ? weapon->recordId() : actor ? actor->id(fields::actor::weapon) : Id();
        usesPercent_ = actor && meansNone(actor->text(fields::actor::hp));
        std::vector<Id> abilities = actor ? actor->ids(fields::abilities) : std::vector<Id>();
        if (!isGranted) {
            abilities.push_back(ability_.recordId());
        }
        if (needs_.wounds) {
            const Value wound = fieldsOf({{fields::effect::damage, "30% * self.max_hp"}, {fields::effect::to, "self"}});
            Value fields = fieldsOf({{fields::sprite, "skull"}});
            fields.set(fields::ability::effects.key, Value(Value::List{wound}));
            abilities.push_back(add(TableKind::Abilities, "Wound Yourself", std::move(fields)).id);
        }
        player.set(fields::abilities.key, listOf(abilities));
        entities_.push_back(std::move(player));
    }

    void placeDummies() {
        const RecordKey dummy = add(TableKind::Actors, "Dummy",
                                    fieldsOf({{fields::actor::hp, usesPercent_ ? std::string(noneText) : "1000"},
                                              {fields::actor::behaviour, "idle"},
                                              {fields::actor::damage, "10"},
                                              {fields::sprite, "dummy"}}));
        const RecordKey named{TableKind::Actors, needs_.target.value_or(Id())};
        Value beside = newEntity(RecordView::find(source_, named) ? named : dummy, playerCell + Direction::East);
        const auto trigger = ability_.choice<Trigger>(fields::ability::trigger);
        const bool hitsBack = trigger == Trigger::Hurt || trigger == Trigger::Dying || trigger == Trigger::Death ||
                              trigger == Trigger::Waking;
        beside.set(fields::actor::behaviour.key, Value(std::string(hitsBack ? "guard" : "idle")));
        const Number range = Formulas(source_).number(ability_, fields::ability::range).value_or(1);
        const int far = static_cast<int>(std::clamp<std::int64_t>(range.floor(), 3, 4));
        entities_.insert(entities_.end(), {std::move(beside), newEntity(dummy, playerCell + Direction::NorthWest),
                                           newEntity(dummy, playerCell + Cell{far, far})});
    }

    void meetCounters() {
        Formulas formulas(source_);
        for (const auto& [name, wanted] : needs_.counters) {
            const Result<Variable> counter = formulas.counter(name);
            if (!counter) {
                continue;
            }
            const bool ofWeapon = termOf(*counter) == Term::WeaponCounter;
            const CounterColumn& column =
                source_.schema().counters(ofWeapon ? TableKind::Weapons : TableKind::Actors)[counter->index];
            const std::string value = std::clamp<Number>(wanted, 0, column.most).toText();
            if (ofWeapon) {
                set(RecordKey{TableKind::Weapons, weapon_}.path(), column.field->key, value);
            } else {
                entities_[subjectOf(*counter) == Subject::Self ? 0 : 1].set(column.field->key, Value(value));
            }
        }
    }

    const Project& source_;
    Project project_;
    RecordView ability_;
    Needs needs_;
    /// The player, then the dummy beside him.
    Value::List entities_;
    Id weapon_;
    bool usesPercent_ = false;
};

} // namespace

AbilityTrial trialOf(const Project& project, const Id& ability) {
    return Stage(project, RecordView::find(project, {TableKind::Abilities, ability}).value()).build();
}

} // namespace emberforge
