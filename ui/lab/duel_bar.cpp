#include "ui/lab/duel_bar.h"

#include "core/model/map_view.h"
#include "core/model/record_fields.h"
#include "core/odds/roster.h"
#include "ui/document/document.h"
#include "ui/fields/layouts.h"
#include "ui/fields/pickers.h"
#include "ui/lab/choice_box.h"
#include "ui/lab/chosen_duel.h"
#include "ui/render/text.h"

#include <QLabel>

namespace emberforge {

namespace {

/// Those that an actor may hold on that side.
std::vector<Id> weaponsFor(const Project& project, const Id& actor, bool isPlayer) {
    std::vector<Id> weapons = weaponsOf(project);
    std::erase_if(weapons, [&](const Id& id) {
        const RecordView weapon = *RecordView::find(project, {TableKind::Weapons, id});
        return !allowsHolder(weapon.ids(fields::weapon::holders), actor, weapon.flag(fields::weapon::playerOnly),
                             isPlayer);
    });
    return weapons;
}

} // namespace

DuelBar::DuelBar(Document& document, int parts) : document_(document), parts_(parts) {
    QBoxLayout* row = tightRow(this, 6);
    player_ = addBox(Player, {}, "player", tr("The player, who acts first"));
    weapon_ = addBox(Weapon, {}, "weapon", tr("The player's weapon"));
    enemy_ = addBox(Enemy, tr("against"), "enemy", tr("The enemy"));
    enemyWeapon_ = addBox(EnemyWeapon, {}, "enemyWeapon", tr("The enemy's weapon"));
    tactic_ = addBox(Tactic, (parts & Player) != 0 ? tr("playing") : QString(), "tactic", tr("How the player fights"));
    row->addStretch();
    connect(&ChosenDuel::of(document), &ChosenDuel::changed, this, &DuelBar::present);
}

ChoiceBox* DuelBar::addBox(Part part, const QString& lead, const char* name, const QString& accessibleName) {
    if ((parts_ & part) == 0) {
        return nullptr;
    }
    if (!lead.isEmpty()) {
        layout()->addWidget(lastLead_ = labelAs("dim", lead));
    }
    auto* box = new ChoiceBox(name, accessibleName, part == Tactic ? 9 : 11);
    static_cast<QBoxLayout*>(layout())->addWidget(box, 1);
    connect(box, &QComboBox::activated, this, [this, box, part] {
        Matchup matchup = ChosenDuel::of(document_).matchup();
        Duellist& side = part == Player || part == Weapon ? matchup.player : matchup.enemy;
        if (part == Player || part == Enemy) {
            side = {box->chosen()};
        } else {
            (part == Tactic ? matchup.tactic : side.weapon) = box->chosen();
        }
        ChosenDuel::of(document_).choose(matchup);
    });
    return box;
}

void DuelBar::setPlayerShown(bool shown) {
    player_->setVisible(shown);
    lastLead_->setText(shown ? tr("playing") : tr("Each player uses"));
}

void DuelBar::showEvent(QShowEvent* /*event*/) {
    present();
}

void DuelBar::present() {
    if (!isVisible()) {
        return;
    }
    const Project& project = document_.project();
    const Matchup& matchup = ChosenDuel::of(document_).matchup();
    const auto presentSide = [&](ChoiceBox* actors, ChoiceBox* weapons, const Duellist& side, bool isPlayer) {
        if (actors != nullptr) {
            actors->offer(project, ChoiceBox::records(project, TableKind::Actors, fightersOf(project)), side.actor);
        }
        if (weapons != nullptr) {
            auto choices = ChoiceBox::records(project, TableKind::Weapons, weaponsFor(project, side.actor, isPlayer));
            weapons->setVisible(!choices.empty());
            choices.insert(choices.begin(), {Id(), tr("Own weapon")});
            weapons->offer(project, choices, side.weapon);
        }
    };
    presentSide(player_, weapon_, matchup.player, true);
    presentSide(enemy_, enemyWeapon_, matchup.enemy, false);
    if (tactic_ != nullptr) {
        auto choices = ChoiceBox::tactics(project);
        choices.insert(choices.begin(), {{Id(attackTactic), tacticLabel(Id(attackTactic))},
                                         {Id(bestTactic), tacticLabel(Id(bestTactic))}});
        tactic_->offer(project, choices, matchup.tactic);
    }
}

} // namespace emberforge
