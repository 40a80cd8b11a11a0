#include "ui/lab/odds_footer.h"

#include "core/edit/values.h"
#include "core/model/bound_moves.h"
#include "core/model/map_view.h"
#include "core/model/owner.h"
#include "core/model/record_fields.h"
#include "core/odds/roster.h"
#include "ui/document/document.h"
#include "ui/fields/controls.h"
#include "ui/fields/layouts.h"
#include "ui/fields/pickers.h"
#include "ui/lab/chosen_duel.h"
#include "ui/lab/duel_bar.h"
#include "ui/lab/lab_page.h"
#include "ui/lab/wording.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QToolButton>

namespace emberforge {

namespace {

Matchup withWeapon(Matchup matchup, const RecordView& weapon) {
    const std::vector<Id> holders = weapon.ids(fields::weapon::holders);
    if (allowsHolder(holders, matchup.player.actor, false, true)) {
        matchup.player.weapon = weapon.recordId();
    } else {
        matchup.enemy = {std::ranges::count(holders, matchup.enemy.actor) > 0 ? matchup.enemy.actor : holders.front(),
                         weapon.recordId()};
    }
    return matchup;
}

/// Brings in a weapon or a fighter that has the ability, unless one of the two sides does.
Matchup withAbility(const Project& project, Matchup matchup, const Id& ability) {
    if (hasAbility(project, matchup.player, ability) || hasAbility(project, matchup.enemy, ability)) {
        return matchup;
    }
    for (const Id& id : weaponsOf(project)) {
        if (const RecordView weapon = *RecordView::find(project, {TableKind::Weapons, id});
            givesAbility(project, weapon, ability)) {
            return withWeapon(matchup, weapon);
        }
    }
    const std::vector<Id> fighters = fightersOf(project);
    const auto fighter =
        std::ranges::find_if(fighters, [&](const Id& id) { return hasAbility(project, {id}, ability); });
    matchup.enemy = fighter != fighters.end() ? Duellist{*fighter} : matchup.enemy;
    return matchup;
}

/// With what the entity at this path overrides written into its record, which is what a duel takes.
Project asPlaced(Project project, const Path& path) {
    const Project before = project;
    if (const Result<Owner> entity = findOwner(before, path);
        entity && entity->kind != nullptr && entity->view.table()) {
        const RecordKey record{*entity->view.table(), entity->view.recordId()};
        for (const Field* field : before.schema().fields(record.table)) {
            if (const Value* overriding = entity->view.own().find(field->key)) {
                project = setValue(std::move(project), record.path() / field->key, *overriding);
            }
        }
    }
    return project;
}

/// "30% → 45%", or just the one if the edit made no difference that shows.
QString shiftOf(const QString& before, const QString& now) {
    return before == now ? now : QObject::tr("%1 → %2").arg(before, now);
}

} // namespace

OddsFooter::OddsFooter(Document& document)
    : document_(document), title_(new ElidedLabel), figure_(new ElidedLabel), detail_(wrappedLabel({}, "dim")),
      latest_(document.project()) {
    setObjectName("odds");
    figure_->setObjectName("oddsFigure");
    detail_->setObjectName("oddsDetail");
    setRole(title_, "heading");
    setRole(figure_, "title");
    QToolButton* open = iconButton("lab", tr("Open this duel in the Lab"), "openLab", this);
    auto* card = new QFrame;
    setRole(card, "card");
    QBoxLayout* top = tightRow();
    top->addWidget(title_, 1);
    top->addWidget(open);
    QBoxLayout* column = tightColumn(card, 1);
    column->setContentsMargins(10, 4, 4, 8);
    column->addLayout(top);
    column->addWidget(figure_);
    column->addWidget(detail_);
    QBoxLayout* whole = tightColumn(this);
    whole->setContentsMargins(6, 4, 6, 6);
    whole->addWidget(card);
    hide();

    connect(&document, &Document::selectionChanged, this, [this] {
        before_.reset();
        figure_->setText("…");
        detail_->setText(tr("Working it out"));
        refresh();
    });
    connect(&document.history(), &QUndoStack::indexChanged, this, &OddsFooter::followHistory);
    connect(&ChosenDuel::of(document), &ChosenDuel::changed, this, &OddsFooter::refresh);
    connect(&job_, &Job::failed, this, [this](const Problem& problem) {
        figure_->setText("–");
        detail_->setText(sentenceOf(problem));
    });
    connect(open, &QToolButton::clicked, this, [this] {
        ChosenDuel::of(document_).choose(*matchupOfSelection());
        emit document_.revealRequested(LabPage::duelPath(), std::nullopt);
    });
}

std::optional<Matchup> OddsFooter::matchupOfSelection() const {
    const Selection& selection = document_.selection();
    const Result<Owner> owner = findOwner(document_.project(), selection.size() == 1 ? selection.front() : Path());
    const std::optional<RecordView> record = owner && owner->view.table() ? std::optional(owner->view) : std::nullopt;
    Matchup matchup = ChosenDuel::of(document_).matchup();
    if (!record || matchup.player.actor.empty()) {
        return std::nullopt;
    }
    const bool isTemplate = record->flag(fields::isTemplate);
    const Id& id = record->recordId();
    switch (*record->table()) {
    case TableKind::Weapons:
        return isTemplate ? matchup : withWeapon(matchup, *record);
    case TableKind::Actors:
        if (!isTemplate && id != matchup.player.actor && id != matchup.enemy.actor) {
            matchup.enemy = {id};
        }
        return record->flag(fields::actor::neutral) ? std::nullopt : std::optional(matchup);
    case TableKind::Abilities:
        return withAbility(document_.project(), matchup, id);
    case TableKind::Statuses:
    case TableKind::Formulas:
    case TableKind::DamageTypes:
        return matchup;
    default:
        return std::nullopt;
    }
}

void OddsFooter::followHistory() {
    // A drag merges into one step, and is compared all along with where it began.
    const QUndoStack& history = document_.history();
    const QUndoCommand* step = history.command(history.index() - 1);
    if (std::exchange(step_, step) != step) {
        before_ = latest_;
    }
    latest_ = document_.project();
    refresh();
}

void OddsFooter::refresh() {
    const std::optional<Matchup> matchup = matchupOfSelection();
    setVisible(matchup.has_value());
    if (!matchup) {
        job_.cancel();
        return;
    }
    const Project& project = document_.project();
    const Path selected = document_.selection().front();
    const bool namesWeapon = !matchup->player.weapon.empty();
    title_->setText(
        (entityIndexOf(selected) ? tr("%1 against %2, as placed") : tr("%1 against %2"))
            .arg(toQString(nameOf(project, namesWeapon ? RecordKey{TableKind::Weapons, matchup->player.weapon}
                                                       : RecordKey{TableKind::Actors, matchup->player.actor})),
                 toQString(nameOf(project, Duellist{matchup->enemy.actor}))));
    job_.start(
        [project = asPlaced(project, selected),
         before = before_ ? std::optional(asPlaced(*before_, selected)) : std::nullopt,
         matchup = *matchup](const Progress& progress) {
            return oddsOf(project, matchup, lightEffort, progress).map([&](Odds now) {
                Result<Odds> earlier = before ? oddsOf(*before, matchup, lightEffort, progress) : cancellation();
                return std::pair(std::move(now), earlier ? std::optional(std::move(*earlier)) : std::nullopt);
            });
        },
        [this](const std::pair<Odds, std::optional<Odds>>& found) { present(found.first, found.second); });
}

void OddsFooter::present(const Odds& now, const std::optional<Odds>& before) {
    const Odds& earlier = before ? *before : now;
    const QString how = tacticLabel(ChosenDuel::of(document_).matchup().tactic);
    figure_->setText(tr("Wins %1").arg(shiftOf(percentOf(earlier.win, earlier.runs), percentOf(now.win, now.runs))));
    detail_->setText(tr("%1 rounds  ·  %2").arg(shiftOf(decimal(earlier.rounds), decimal(now.rounds)), how));
}

} // namespace emberforge
