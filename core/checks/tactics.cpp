// Every tactic compiles, and every one that is named is there.
#include "core/checks/fixes.h"
#include "core/game/tactic.h"
#include "core/model/record_fields.h"
#include "core/model/tactic_files.h"

namespace emberforge {

void checkTacticFiles(Survey& survey) {
    for (const Id& id : tacticIds(survey.project())) {
        if (auto tactic = loadTactic(survey.project(), id); !tactic) {
            tactic.error().path = tacticPath(id);
            survey.report(tactic.error());
        }
    }
}

void checkTacticUses(Survey& survey) {
    std::map<Id, Result<std::shared_ptr<const Tactic>>> loaded;
    for (const FieldAt& at : fieldsNamingTactics(survey.project())) {
        const Id id = at.owner.view.id(*at.field);
        const auto& tactic =
            (loaded.contains(id) ? loaded.find(id) : loaded.emplace(id, loadTactic(survey.project(), id)).first)
                ->second;
        // Only an actor's tactic is part of the game.
        const bool isPlayed = at.field == &fields::actor::tactic;
        if (!tactic && (isPlayed || tactic.error().place.file.empty())) {
            survey.report({.message = tactic.error().place.file.empty() ? tactic.error().message
                                                                        : "its tactic has an error; mend that first",
                           .path = at.path(),
                           .severity = isPlayed ? Severity::Error : Severity::Warning},
                          settingValue("Use no tactic", at.path(), Value(std::string(noneText))));
        }
    }
}

} // namespace emberforge
