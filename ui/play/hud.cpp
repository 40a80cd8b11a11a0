#include "ui/play/hud.h"

#include "core/game/actors.h"
#include "core/model/description.h"
#include "ui/play/captions.h"
#include "ui/play/flourishes.h"
#include "ui/play/game_session.h"
#include "ui/render/text.h"
#include "ui/render/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace emberforge {

namespace {

constexpr int stripHeight = 44;

QString skillsOf(const Rules& rules, const WeaponRules& weapon) {
    QStringList lines;
    for (const auto* list : {&weapon.traits.triggered, &weapon.traits.actives}) {
        for (const AbilityIndex index : *list) {
            const AbilityRules& skill = rules.abilities[index];
            lines << toQString(skill.name + ". " +
                               describeRecord(rules.project, rules.viewOf(TableKind::Abilities, skill)));
        }
    }
    return lines.join("\n\n");
}

/// A weapon's counter matters if it has a value, or one of the weapon's skills changes it.
bool usesCounter(const Rules& rules, const Actor& actor, std::size_t counter) {
    return actor.weaponCounters[counter] != 0 ||
           std::ranges::any_of(weaponOf(rules, actor).traits.actives, [&](AbilityIndex skill) {
               return (rules.abilities[skill].weaponCounters >> counter & 1U) != 0;
           });
}

} // namespace

Hud::Hud(GameSession& session, QWidget* parent) : QWidget(parent), session_(session) {
    setObjectName("hud");
    setAccessibleName(tr("Player's status"));
    setFixedHeight(stripHeight);
    connect(&session, &GameSession::changed, this, &Hud::refresh);
    refresh();
}

void Hud::refresh() {
    const Rules& rules = session_.rules();
    const Actor& player = session_.state()[thePlayer];
    health_ = rules.actors[player.kind].hp ? tr("%1 / %2").arg(hpOf(rules, player)).arg(maxHpOf(rules, player))
                                           : tr("%1%").arg(player.wounds);
    chips_.clear();
    if (player.weapon) {
        const WeaponRules& weapon = rules.weapons[player.weapon];
        chips_.push_back({session_.lookOf(TableKind::Weapons, weapon)->icon(), toQString(weapon.name),
                          toQString(weapon.name), skillsOf(rules, weapon)});
    }
    for (const TableKind table : {TableKind::Weapons, TableKind::Actors}) {
        const std::span<const CounterColumn> counters = rules.project.schema().counters(table);
        for (std::size_t index = 0; index < counters.size(); ++index) {
            const CounterColumn& counter = counters[index];
            if (!counter.shown || (table == TableKind::Weapons && !usesCounter(rules, player, index))) {
                continue;
            }
            const QString label = toQString(counter.field->label);
            QString text =
                QString::number((table == TableKind::Weapons ? player.weaponCounters : player.counters)[index]);
            text = counter.most < Schema::counterCeiling ? tr("%1 / %2").arg(text).arg(counter.most) : text;
            chips_.push_back({counter.sprite.empty() ? QIcon() : Look::ofPicture(rules.project, counter.sprite).icon(),
                              counter.sprite.empty() ? label + ' ' + text : text, label,
                              toQString(counter.field->help)});
        }
    }
    for (const Spell& spell : player.statuses) {
        const StatusRules& status = rules.statuses[spell.status];
        chips_.push_back({session_.lookOf(TableKind::Statuses, status)->icon(), toQString(status.name),
                          toQString(status.name),
                          toQString(describeRecord(rules.project, rules.viewOf(TableKind::Statuses, status)))});
    }
    QStringList spoken{health_};
    std::ranges::for_each(chips_, [&](const Chip& chip) {
        spoken << (chip.text.startsWith(chip.title) ? chip.text : chip.title + ' ' + chip.text);
    });
    setAccessibleDescription(spoken.join(", "));
    update();
}

void Hud::paintEvent(QPaintEvent* /*event*/) {
    const Rules& rules = session_.rules();
    const Actor& player = session_.state()[thePlayer];
    const ActorRules& kind = rules.actors[player.kind];
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    session_.lookOf(TableKind::Actors, kind)->icon().paint(&painter, QRect(8, 4, 36, 36));
    const QRectF bar(50, 11, kind.hp ? 170 : 76, 22);
    paintBar(painter, bar, kind.hp ? hpOf(rules, player) / static_cast<qreal>(maxHpOf(rules, player)) : 0,
             QColor(0xd8483e));
    paintOutlined(painter, bar.center(), health_, Qt::white, 13);

    constexpr int iconSide = 24;
    int x = qRound(bar.right()) + 10;
    for (Chip& chip : chips_) {
        const int textStart = chip.icon.isNull() ? 10 : iconSide + 10;
        chip.rect = QRect(x, 7, textStart + fontMetrics().horizontalAdvance(chip.text) + 10, 30);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().button());
        painter.drawRoundedRect(chip.rect, 6, 6);
        chip.icon.paint(&painter, QRect(x + 5, 10, iconSide, iconSide));
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(chip.rect.adjusted(textStart, 0, 0, 0), Qt::AlignVCenter, chip.text);
        x = chip.rect.right() + 7;
    }
    const QRect rest(x, 0, width() - x - 12, height());
    const QString round = tr("Round %1").arg(session_.state().round());
    const QString where = toQString(rules.maps[session_.state().level.map].name) + "  ·  " + round;
    painter.setPen(colours().dimText);
    painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight,
                     fontMetrics().horizontalAdvance(where) <= rest.width() ? where : round);
}

bool Hud::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto chip = std::ranges::find_if(chips_, [&](const Chip& each) { return each.rect.contains(help->pos()); });
    QToolTip::showText(help->globalPos(), chip == chips_.end() ? QString() : plainTooltip(chip->help, chip->title),
                       this);
    return true;
}

} // namespace emberforge
