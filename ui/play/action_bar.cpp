#include "ui/play/action_bar.h"

#include "core/game/actors.h"
#include "core/model/description.h"
#include "ui/play/game_session.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QBoxLayout>
#include <QToolButton>

namespace emberforge {

namespace {

/// Attack, Wait and Take come before those on the number keys.
constexpr std::size_t basics = 3;
constexpr std::size_t numberKeys = 9;

QString textOf(const std::optional<Refusal>& refusal) {
    return refusal ? sentenceOf({refusal->text()}) : QString();
}

QString keysOf(Input input) {
    constexpr std::array sticks{"", " + ←/→", " + ↑", " + ↓"};
    return (input.button == Button::Attack ? "Z" : "X") + QString(sticks[static_cast<std::size_t>(input.stick)]);
}

} // namespace

ActionBar::ActionBar(GameSession& session, QWidget* parent) : QScrollArea(parent), session_(session) {
    setAccessibleName(tr("Actions"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    row_ = new QHBoxLayout(widget());
    row_->setContentsMargins(6, 2, 6, 0);
    row_->setSpacing(2);
    row_->addStretch();
    row_->addStretch();
    setFixedHeight(2 * fontMetrics().lineSpacing() + 54);
    connect(&session, &GameSession::changed, this, &ActionBar::refresh);
    refresh();
}

std::optional<Action> ActionBar::numbered(int key) const {
    const std::size_t position = basics + static_cast<std::size_t>(key) - 1;
    return key >= 1 && position < offers_.size() ? std::optional(offers_[position].action) : std::nullopt;
}

void ActionBar::addBasics() {
    const Rules& rules = session_.rules();
    const State& state = session_.state();
    Offer attack{
        Action::attack({}),        "attack", icon("attack"), tr("Attack"), "Z", tr("Walk into a foe to attack it."),
        tr("No foe is beside you")};
    if (moveOn(rules, state, thePlayer, {Button::Attack, Stick::Neutral})) {
        attack.key.clear();
    }
    for (const Direction direction : allDirections) {
        const std::optional<Refusal> refusal = refusalOf(rules, state, Action::attack(direction));
        attack.refusal = !refusal || refusal->reason != Refusal::Reason::NoFoeThere ? textOf(refusal) : attack.refusal;
    }
    offers_.push_back(attack);
    offers_.push_back({Action(), "wait", icon("wait"), tr("Wait"), tr("Space"), tr("Let a turn pass."),
                       textOf(refusalOf(rules, state, {}))});
    offers_.push_back({Action::take(), "take", icon("take"), tr("Take"), "G",
                       tr("Pick up what lies here. A weapon replaces yours."),
                       textOf(refusalOf(rules, state, Action::take()))});
}

void ActionBar::addAbilitiesAndWares() {
    const Rules& rules = session_.rules();
    const State& state = session_.state();
    const auto nextKey = [&] {
        return offers_.size() < basics + numberKeys ? QString::number(offers_.size() - basics + 1) : QString();
    };
    const std::vector<Binding> moves = movesOf(rules, state, thePlayer);
    for (const AbilityIndex index : abilitiesOf(rules, state, thePlayer)) {
        const AbilityRules& ability = rules.abilities[index];
        const auto move = std::ranges::find(moves, index, &Binding::ability);
        const std::optional<Refusal> general = refusalOf(rules, state, {});
        offers_.push_back({Action::use(index), "use " + toQString(ability.id.text()),
                           recordIcon(rules.project, {TableKind::Abilities, ability.id}), toQString(ability.name),
                           nextKey() + (move == moves.end() ? "" : ",  " + keysOf(move->input)),
                           toQString(describeRecord(rules.project, rules.viewOf(TableKind::Abilities, ability))),
                           textOf(general ? general : refusalOfAbility(rules, state, thePlayer, index))});
    }
    for (const WeaponIndex index : weaponsOnSale(rules, state)) {
        const WeaponRules& weapon = rules.weapons[index];
        offers_.push_back({Action::buy(index), "buy " + toQString(weapon.id.text()),
                           session_.lookOf(TableKind::Weapons, weapon)->icon(),
                           tr("Buy %1").arg(toQString(weapon.name)), nextKey(),
                           tr("Costs %1, and replaces your weapon.").arg(*weapon.price),
                           textOf(refusalOf(rules, state, Action::buy(index)))});
    }
}

QToolButton* ActionBar::buttonAt(std::size_t position) {
    if (position == buttons_.size()) {
        auto* button = buttons_.emplace_back(new QToolButton);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({28, 28});
        button->setMinimumWidth(58);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this,
                [this, position] { emit chosen(Action(offers_[position].action)); });
        row_->insertWidget(row_->count() - 1, button, 0, Qt::AlignTop);
    }
    return buttons_[position];
}

void ActionBar::refresh() {
    offers_.clear();
    addBasics();
    addAbilitiesAndWares();
    for (std::size_t position = 0; position < offers_.size(); ++position) {
        const Offer& offer = offers_[position];
        QToolButton* button = buttonAt(position);
        // A new icon lays the bar out again, so it is set only when the button is for something else.
        if (const QString caption = plainCaption(offer.name) + '\n' + offer.key;
            button->objectName() != offer.id || button->text() != caption) {
            button->setObjectName(offer.id);
            button->setText(caption);
            button->setIcon(offer.icon);
            button->setAccessibleName(offer.name);
        }
        button->setEnabled(offer.refusal.isEmpty());
        button->setToolTip(
            plainTooltip(offer.refusal.isEmpty() ? offer.help : offer.refusal + "\n\n" + offer.help, offer.name));
        button->show();
    }
    for (std::size_t position = offers_.size(); position < buttons_.size(); ++position) {
        buttons_[position]->hide();
        buttons_[position]->setObjectName({});
    }
}

} // namespace emberforge
