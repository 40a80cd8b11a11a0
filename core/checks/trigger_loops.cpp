// No ability that a blow sets off strikes a blow itself with nothing to end the chain.
#include "core/checks/survey.h"
#include "core/model/bound_moves.h"
#include "core/model/formulas.h"
#include "core/model/record_fields.h"
#include "core/model/step_fields.h"

namespace emberforge {

void checkTriggerLoops(Survey& survey) {
    const Project& project = survey.project();
    Formulas formulas(project);
    for (const Record& record : project.table(TableKind::Abilities).records()) {
        const Owner ability = recordOwner(project, TableKind::Abilities, record);
        const auto trigger = ability.view.choice<Trigger>(fields::ability::trigger);
        const bool attacks = std::ranges::any_of(ability.view.steps(fields::ability::effects), [](const Value& step) {
            return step.find(fields::effect::attack.key) != nullptr;
        });
        if ((trigger == Trigger::Hitting || trigger == Trigger::Hurt) && attacks && isAlwaysLegal(project, record.id) &&
            formulas.number(ability.view, fields::ability::chance) == Number(1)) {
            survey.report({.message = fmt::format("its attack sets {} off again and again; use a Damage effect, or "
                                                  "give it a condition or a chance",
                                                  trigger == Trigger::Hitting ? "it" : "two actors who both have it"),
                           .path = ability.path / fields::ability::trigger.key,
                           .severity = Severity::Warning});
        }
    }
}

} // namespace emberforge
