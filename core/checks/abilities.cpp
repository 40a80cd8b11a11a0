// No trigger sets itself off without end, no weapon has two skills of one slot, and no fighter's formulas are circular.
#include "core/checks/fixes.h"
#include "core/game/fight.h"
#include "core/model/formulas.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"

#include <set>

namespace emberforge {

namespace {

/// The path of an effect among these that always runs and is of this kind.
std::optional<Path> sureEffect(const Project& project, const Owner& owner, const Field& list, const Field& lead) {
    for (std::size_t index = 0; index < owner.view.steps(list).size(); ++index) {
        const Owner step = stepOwner(project, owner, list, index);
        const Field* kind = step.kind != nullptr ? &step.kind->lead() : nullptr;
        if (kind == &lead) {
            return step.path;
        }
        if (const auto inner = kind == &fields::effect::repeat ? sureEffect(project, step, fields::effect::then, lead)
                                                               : std::nullopt) {
            return inner;
        }
    }
    return std::nullopt;
}

void checkLoop(Survey& survey, const Owner& ability) {
    namespace spec = fields::ability;
    const auto trigger = ability.view.choice<Trigger>(spec::trigger);
    if (ability.view.flag(spec::once) || ability.view.written(spec::when) != nullptr ||
        ability.view.written(spec::chance) != nullptr) {
        return;
    }
    const bool byBlows = trigger == Trigger::Hitting || trigger == Trigger::Hurt;
    if (!byBlows && trigger != Trigger::Entering && trigger != Trigger::Dying) {
        return;
    }
    const Field& lead = byBlows                     ? fields::effect::attack
                        : trigger == Trigger::Dying ? fields::effect::kill
                                                    : fields::effect::teleport;
    const std::optional<Path> effect = sureEffect(survey.project(), ability, spec::effects, lead);
    if (!effect || (trigger == Trigger::Dying &&
                    findOwner(survey.project(), *effect)->view.choice<Subject>(lead) != Subject::Self)) {
        return;
    }
    const Path field = ability.path / (byBlows ? spec::when : spec::once).key;
    survey.report(
        {.message = fmt::format(
             "these triggers loop: its {} sets {} off again, until the game stops it {} deep; give it a condition",
             lead.key, trigger == Trigger::Hurt ? "another's same ability" : "it", Fight::maxTriggerDepth),
         .path = ability.path / spec::trigger.key,
         .severity = Severity::Warning},
        byBlows ? settingValue("Only on normal attacks", field, Value(std::string("normal")))
                : settingValue("Only once", field, Value(std::string("true"))));
}

void checkSlots(Survey& survey, const RecordView& weapon, const Path& path, std::optional<Cell> cell) {
    if (weapon.origin(fields::weapon::skills) != Origin::Own) {
        return;
    }
    std::map<std::string, std::string> taken;
    Value::List kept;
    std::string clash;
    for (const Id& id : weapon.ids(fields::weapon::skills)) {
        const std::optional<RecordView> skill = RecordView::find(survey.project(), {TableKind::Abilities, id});
        const std::string slot = skill ? lowered(trimmed(skill->text(fields::ability::slot))) : "";
        if (slot.empty() || taken.emplace(slot, skill->name()).second) {
            kept.emplace_back(id.text());
        } else {
            clash = fmt::format("a weapon holds at most one {}, and this has {} and {}; remove one", slot, taken[slot],
                                skill->name());
        }
    }
    if (const Path field = path / fields::weapon::skills.key; !clash.empty()) {
        survey.report({.message = clash, .path = field, .cell = cell},
                      settingValue("Keep the first", field, Value(std::move(kept))));
    }
}

/// The fields that formulas read through self, target and weapon, with those that each of them reads in turn.
class FighterFields {
public:
    using Node = std::pair<Term, std::uint32_t>;

    void add(Formulas& formulas, const RecordView& record, Term term) {
        const FieldList all = formulas.project().schema().fields(*record.table());
        for (std::uint32_t position = 0; position < all.size(); ++position) {
            const std::string_view text =
                record.origin(*all[position]) == Origin::Own ? record.text(*all[position]) : "";
            const auto bound = all[position]->live && !text.empty() && !parseLiteral(text)
                                   ? formulas.field(record, *all[position], record).value_or(std::nullopt)
                                   : std::nullopt;
            if (bound) {
                bound->reads([&](Variable read) {
                    if (termOf(read) == Term::ActorField || termOf(read) == Term::WeaponField) {
                        reads_[{term, position}].try_emplace({termOf(read), read.index},
                                                             RecordKey{*record.table(), record.recordId()}.path() /
                                                                 all[position]->key);
                    }
                    return false;
                });
            }
        }
    }

    /// The fields whose formula leads back to that same field.
    std::vector<Path> circular() const {
        std::vector<Path> found;
        for (const auto& [node, reads] : reads_) {
            for (const auto& [read, path] : reads) {
                if (std::set<Node> seen; leadsTo(read, node, seen)) {
                    found.push_back(path);
                    break;
                }
            }
        }
        return found;
    }

private:
    bool leadsTo(Node from, Node goal, std::set<Node>& seen) const {
        const auto reads = reads_.find(from);
        return from == goal ||
               (reads != reads_.end() && seen.insert(from).second &&
                std::ranges::any_of(reads->second, [&](const auto& read) { return leadsTo(read.first, goal, seen); }));
    }

    std::map<Node, std::map<Node, Path>> reads_;
};

} // namespace

void checkAbilities(Survey& survey) {
    const Project& project = survey.project();
    for (const Record& record : project.table(TableKind::Abilities).records()) {
        checkLoop(survey, recordOwner(project, TableKind::Abilities, record));
    }
    Formulas formulas(project);
    FighterFields fighters;
    for (const Record& record : project.table(TableKind::Weapons).records()) {
        const Owner weapon = recordOwner(project, TableKind::Weapons, record);
        checkSlots(survey, weapon.view, weapon.path, std::nullopt);
        fighters.add(formulas, weapon.view, Term::WeaponField);
    }
    for (const Record& record : project.table(TableKind::Actors).records()) {
        fighters.add(formulas, RecordView(project, TableKind::Actors, record), Term::ActorField);
    }
    for (const Path& path : fighters.circular()) {
        // Only a warning: which records meet in a fight is not known here.
        survey.report(
            {.message = "the formula can be circular: through self, target or weapon it may lead back to this field",
             .path = path,
             .severity = Severity::Warning});
    }
    for (const SurveyedMap& map : survey.maps()) {
        for (const Entity& entity : map.entities) {
            if (const auto view = entity.hasOverrides() && entity.record.table == TableKind::Weapons
                                      ? entity.view(project)
                                      : std::nullopt) {
                checkSlots(survey, *view, entityPath(map.id(), entity.index), entity.cell);
            }
        }
    }
}

} // namespace emberforge
