#include "ui/playtest/actor_tweaks.h"

#include "core/game/actors.h"
#include "ui/play/game_session.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace emberforge {

ActorTweaks::ActorTweaks(GameSession& session, QWidget* parent)
    : QWidget(parent), session_(session), title_(plainLabel()), summary_(plainLabel()), form_(new QFormLayout) {
    setRole(title_, "title");
    setRole(summary_, "dim");
    title_->setWordWrap(true);
    summary_->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(title_);
    layout->addWidget(summary_);
    layout->addLayout(form_);
    connect(&session, &GameSession::changed, this, &ActorTweaks::refresh);
    refresh();
}

void ActorTweaks::inspect(ActorIndex actor) {
    actor_ = actor;
    refresh();
}

void ActorTweaks::showRow(std::size_t row, const QString& name, const QString& label, int value,
                          std::pair<int, int> range) {
    if (row == boxes_.size()) {
        auto* box = boxes_.emplace_back(new QSpinBox);
        box->setKeyboardTracking(false);
        form_->addRow(plainLabel(), box);
        // A copy, since the change that it makes renews the setters.
        connect(box, &QSpinBox::valueChanged, this, [this, row](int changed) {
            const std::function<void(int)> set = setters_[row];
            set(changed);
        });
    }
    QSpinBox* box = boxes_[row];
    const QSignalBlocker quiet(box);
    static_cast<QLabel*>(form_->labelForField(box))->setText(label);
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setRange(range.first, range.second);
    box->setValue(value);
}

void ActorTweaks::refresh() {
    const Rules& rules = session_.rules();
    const State& state = session_.state();
    if (std::exchange(map_, state.level.map) != state.level.map || actor_.position() >= state.level.actors.size() ||
        !state[actor_].alive) {
        actor_ = thePlayer;
    }
    const Actor& actor = state[actor_];
    const ActorRules& kind = rules.actors[actor.kind];
    QStringList facts{toQString(toText(actor.cell)),
                      actor.weapon ? toQString(rules.weapons[actor.weapon].name) : tr("unarmed")};
    std::ranges::for_each(actor.statuses,
                          [&](const Spell& spell) { facts << toQString(rules.statuses[spell.status].name); });
    if (actor_ != thePlayer) {
        facts << (actor.noticed ? tr("has noticed the player") : tr("unaware"));
    }
    title_->setText(toQString(kind.name));
    summary_->setText(facts.join("  ·  "));

    setters_.clear();
    const int most = maxHpOf(rules, actor);
    setters_.emplace_back(
        [this, most](int value) { session_.tweak({actor_, Tweak::What::Wounds, 0, most > 0 ? most - value : value}); });
    showRow(0, "health", kind.hp ? tr("Hit points") : tr("Percent"), kind.hp ? hpOf(rules, actor) : actor.wounds,
            kind.hp ? std::pair(actor.alive ? 1 : 0, most) : std::pair(0, 9999));
    for (const TableKind table : {TableKind::Actors, TableKind::Weapons}) {
        const bool ofActor = table == TableKind::Actors;
        const std::span<const CounterColumn> counters = rules.project.schema().counters(table);
        for (std::size_t index = 0; index < counters.size(); ++index) {
            showRow(setters_.size(), toQString(counters[index].field->key), toQString(counters[index].field->label),
                    (ofActor ? actor.counters : actor.weaponCounters)[index], {0, counters[index].most});
            setters_.emplace_back([this, ofActor, index](int value) {
                session_.tweak(
                    {actor_, ofActor ? Tweak::What::ActorCounter : Tweak::What::WeaponCounter, index, value});
            });
        }
    }
    for (std::size_t row = 0; row < boxes_.size(); ++row) {
        form_->setRowVisible(static_cast<int>(row), row < setters_.size());
        boxes_[row]->setEnabled(actor.alive);
    }
}

} // namespace emberforge
