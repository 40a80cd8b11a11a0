// A button for each of the player's actions, greyed with its reason when it is not legal.
#pragma once

#include "core/game/action.h"

#include <QScrollArea>

class QBoxLayout;
class QToolButton;

namespace emberforge {

class GameSession;

class ActionBar : public QScrollArea {
    Q_OBJECT

public:
    explicit ActionBar(GameSession& session, QWidget* parent = nullptr);

    /// The ability or purchase on a number key, from 1.
    std::optional<Action> numbered(int key) const;

signals:
    /// An attack or an ability comes without its aim.
    void chosen(const emberforge::Action& action);

private:
    struct Offer {
        Action action;
        QString id;
        QIcon icon;
        QString name;
        QString key;
        QString help{};
        /// Empty if it is legal.
        QString refusal{};
    };

    void refresh();
    void addBasics();
    void addAbilitiesAndWares();
    QToolButton* buttonAt(std::size_t position);

    GameSession& session_;
    std::vector<Offer> offers_;
    std::vector<QToolButton*> buttons_;
    QBoxLayout* row_;
};

} // namespace emberforge
