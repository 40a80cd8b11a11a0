// Chooses the duel: who, with what, against whom, and playing how.
#pragma once

#include "core/odds/matchup.h"

#include <QWidget>

class QLabel;

namespace emberforge {

class ChoiceBox;
class Document;

class DuelBar : public QWidget {
    Q_OBJECT

public:
    enum Part : std::uint8_t { Player = 1, Weapon = 2, Enemy = 4, EnemyWeapon = 8, Tactic = 16, All = 31 };

    /// `parts` are those that it shows.
    DuelBar(Document& document, int parts);

    /// For a chart in which every fighter is the player in turn.
    void setPlayerShown(bool shown);

protected:
    void showEvent(QShowEvent* event) override;

private:
    ChoiceBox* addBox(Part part, const QString& lead, const char* name, const QString& accessibleName);
    void present();

    Document& document_;
    int parts_;
    ChoiceBox* player_ = nullptr;
    ChoiceBox* weapon_ = nullptr;
    ChoiceBox* enemy_ = nullptr;
    ChoiceBox* enemyWeapon_ = nullptr;
    ChoiceBox* tactic_ = nullptr;
    /// The words before the last box.
    QLabel* lastLead_ = nullptr;
};

} // namespace emberforge
