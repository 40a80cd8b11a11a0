// No trigger sets itself off without end.
#include "core/checks/fixes.h"
#include "core/game/fight.h"
#include "core/model/owner.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"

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

} // namespace

void checkTriggerLoops(Survey& survey) {
    for (const Record& record : survey.project().table(TableKind::Abilities).records()) {
        checkLoop(survey, recordOwner(survey.project(), TableKind::Abilities, record));
    }
}

} // namespace emberforge
