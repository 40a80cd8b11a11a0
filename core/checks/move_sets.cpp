// No move is hidden behind another on the same input.
#include "core/checks/fixes.h"
#include "core/model/bound_moves.h"
#include "core/model/owner.h"
#include "core/model/record_fields.h"

namespace emberforge {

void checkMoveSets(Survey& survey) {
    const Project& project = survey.project();
    for (const Record& record : project.table(TableKind::MoveSets).records()) {
        const Owner set = recordOwner(project, TableKind::MoveSets, record);
        if (set.view.origin(fields::moveSet::moves) != Origin::Own) {
            continue;
        }
        for (const BoundMove& move : boundMoves(project, set.view)) {
            if (move.hiddenBy) {
                const Path path = set.path / fields::moveSet::moves.key / move.index;
                survey.report({.message = fmt::format("{} is never used, since {} on the same input is always legal; "
                                                      "move one of them, or give the first a condition",
                                                      nameOf(project, {TableKind::Abilities, move.ability}),
                                                      nameOf(project, {TableKind::Abilities, *move.hiddenBy})),
                               .path = path,
                               .severity = Severity::Warning},
                              removingStep("Remove the move", path));
            }
        }
    }
}

} // namespace emberforge
