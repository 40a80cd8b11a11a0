// No ability that is aimed at its own user strikes its target, which would be that user.
#include "core/checks/fixes.h"
#include "core/model/choices.h"
#include "core/model/owner.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"

namespace emberforge {

namespace {

bool harmsTarget(const Owner& step) {
    namespace effect = fields::effect;
    const Field* lead = step.kind != nullptr ? &step.kind->lead() : nullptr;
    return lead == &effect::attack || lead == &effect::push ||
           (lead == &effect::damage && step.view.choice<Subject>(effect::to) == Subject::Target) ||
           (lead == &effect::kill && step.view.choice<Subject>(effect::kill) == Subject::Target);
}

} // namespace

void checkAims(Survey& survey) {
    namespace spec = fields::ability;
    const Project& project = survey.project();
    for (const Record& record : project.table(TableKind::Abilities).records()) {
        const Owner ability = recordOwner(project, TableKind::Abilities, record);
        const RecordView& view = ability.view;
        if (view.choice<Trigger>(spec::trigger) != Trigger::Used || view.choice<Aim>(spec::aim) != Aim::Self ||
            view.choice<Area>(spec::area) != Area::One || view.flag(fields::isTemplate)) {
            continue;
        }
        bool isReported = false;
        forEachOwnerIn(project, ability, [&](const Owner& step) {
            if (harmsTarget(step) && !std::exchange(isReported, true)) {
                survey.report(
                    {.message = "this strikes its own user, since the aim is Self; choose another aim or area",
                     .path = step.path,
                     .severity = Severity::Warning},
                    settingValue("Aim at an actor", ability.path / spec::aim.key, Value(std::string("actor"))));
            }
        });
    }
}

} // namespace emberforge
