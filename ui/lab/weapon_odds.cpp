#include "ui/lab/weapon_odds.h"

#include "core/model/record_fields.h"
#include "core/model/record_view.h"
#include "ui/document/document.h"
#include "ui/lab/chosen_duel.h"
#include "ui/lab/duel_bar.h"
#include "ui/lab/wording.h"

#include <QLocale>

namespace emberforge {

WeaponOdds::WeaponOdds(Document& document) : document_(document) {
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &WeaponOdds::workOutWanted);
    connect(&ChosenDuel::of(document), &ChosenDuel::changed, this, [this] {
        job_.cancel();
        wanted_.clear();
        for (Known& known : std::views::values(known_)) {
            known.isCurrent = false;
        }
        emit changed();
    });
}

std::vector<RecordFigures::Column> WeaponOdds::columns() const {
    return {
        {tr("Dmg/turn"),
         tr("The mean damage of a normal attack on the chosen enemy, misses included, for each round that it takes.")},
        {tr("To kill"),
         tr("The mean number of rounds in which normal attacks kill the chosen enemy, if he does not fight back.")},
        {tr("Wins"), tr("The chance to win a duel against the chosen enemy, for the player as the Actors table has "
                        "him. ≈ marks one that is sampled.")}};
}

QWidget* WeaponOdds::createControls() {
    return new DuelBar(document_, DuelBar::Enemy | DuelBar::Tactic);
}

RecordFigures::Figure WeaponOdds::figureOf(const Id& record, std::size_t column) {
    const auto found = known_.find(record);
    const bool isCurrent = found != known_.end() && found->second.isCurrent;
    if (!isCurrent && wanted_.insert(record).second) {
        soon_.start(0);
    }
    if (found == known_.end() || !found->second.figures) {
        return {found == known_.end() ? "…" : "–"};
    }
    const WeaponFigures& figures = *found->second.figures;
    if (column == 0) {
        return {QLocale().toString(figures.damagePerRound, 'f', 1), figures.damagePerRound, isCurrent};
    }
    if (column == 1) {
        return {figures.roundsToKill         ? QLocale().toString(*figures.roundsToKill, 'f', 1)
                : figures.damagePerRound > 0 ? tr("very many")
                                             : tr("never"),
                figures.roundsToKill, isCurrent};
    }
    return {percentOf(figures.duel.win, figures.duel.runs), figures.duel.win, isCurrent};
}

void WeaponOdds::workOutWanted() {
    constexpr std::size_t mostAtOnce = 128;
    if (job_.isBusy() || wanted_.empty()) {
        return;
    }
    std::vector<Id> weapons;
    std::ranges::copy(wanted_ | std::views::take(mostAtOnce), std::back_inserter(weapons));
    using Found = std::vector<std::optional<WeaponFigures>>;
    const auto work = [weapons, project = document_.project(),
                       matchup = ChosenDuel::of(document_).matchup()](const Progress& progress) -> Result<Found> {
        // A duel that cannot be fought leaves dashes; the Lab says why.
        Found found(weapons.size());
        std::ignore =
            weighWeapons(project, matchup, weapons, progress, [&](std::size_t weapon, const WeaponFigures& figures) {
                if (!RecordView::find(project, {TableKind::Weapons, weapons[weapon]})->flag(fields::isTemplate)) {
                    found[weapon] = figures;
                }
            });
        return found;
    };
    job_.start(work, [this, weapons](const Found& found) {
        for (std::size_t weapon = 0; weapon < weapons.size(); ++weapon) {
            known_[weapons[weapon]] = {found[weapon], true};
            wanted_.erase(weapons[weapon]);
        }
        soon_.start(0);
        emit changed();
    });
}

} // namespace emberforge
