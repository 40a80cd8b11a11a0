#include "ui/lab/chosen_duel.h"

#include "core/model/project_fields.h"
#include "core/odds/roster.h"
#include "ui/document/document.h"

namespace emberforge {

ChosenDuel& ChosenDuel::of(Document& document) {
    auto* chosen = document.findChild<ChosenDuel*>({}, Qt::FindDirectChildrenOnly);
    return chosen != nullptr ? *chosen : *new ChosenDuel(document);
}

ChosenDuel::ChosenDuel(Document& document) : QObject(&document), document_(document), matchup_(mended({})) {
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        const Id stage = RecordView(document_.project().settings()).id(fields::project::duelMap);
        if (changes.rules() || changes.assets || changes.maps.contains(stage)) {
            matchup_ = mended(matchup_);
            emit changed();
        }
    });
}

void ChosenDuel::choose(const Matchup& matchup) {
    if (const Matchup before = std::exchange(matchup_, mended(matchup)); before != matchup_) {
        emit changed();
    }
}

Matchup ChosenDuel::mended(Matchup matchup) const {
    const Project& project = document_.project();
    const Matchup usual = usualMatchup(project);
    if (matchup.player.actor.empty() && hasDuelMap(project)) {
        // Fighters on a stage win by their moves, so normal attacks alone would say nothing.
        matchup.tactic = Id(bestTactic);
    }
    for (Duellist Matchup::* side : {&Matchup::player, &Matchup::enemy}) {
        Duellist& duellist = matchup.*side;
        if (project.table(TableKind::Actors).find(duellist.actor) == nullptr) {
            duellist = usual.*side;
        }
        if (project.table(TableKind::Weapons).find(duellist.weapon) == nullptr) {
            duellist.weapon = {};
        }
    }
    if (isTacticName(matchup.tactic) && !project.assets().contains(tacticFile(matchup.tactic))) {
        matchup.tactic = usual.tactic;
    }
    return matchup;
}

} // namespace emberforge
