#include "ui/lab/duel_view.h"

#include "ui/document/document.h"
#include "ui/fields/controls.h"
#include "ui/fields/layouts.h"
#include "ui/lab/duel_bar.h"
#include "ui/lab/plot_chart.h"
#include "ui/lab/verdict.h"
#include "ui/lab/wording.h"
#include "ui/render/text.h"

#include <QPushButton>

namespace emberforge {

namespace {

using Chances = std::map<std::int64_t, double>;

struct Distribution {
    Series series;
    Chances chances;
};

/// At most about 30 bars, without a tail that is too thin to see.
Plot histogramOf(const QString& measure, const QString& share, std::vector<Distribution> distributions,
                 const QString& whenEmpty) {
    Chances all;
    double tail = 0;
    for (const Distribution& distribution : distributions) {
        for (const auto& [value, chance] : distribution.chances) {
            all[value] += chance;
            tail += chance / 2000;
        }
    }
    while (all.size() > 1 && (tail -= all.rbegin()->second) >= 0) {
        all.erase(all.rbegin()->first);
    }
    Plot plot{.x = {measure}, .y = {share, true}, .whenEmpty = whenEmpty};
    if (all.empty()) {
        return plot;
    }
    const std::int64_t least = all.begin()->first;
    const std::int64_t most = all.rbegin()->first;
    const std::int64_t width = all.size() <= 30 ? 1 : (most - least) / 30 + 1;
    plot.barWidth = std::max(static_cast<double>(width), static_cast<double>(most - least) / 30);
    for (Distribution& distribution : distributions) {
        Chances bins;
        for (const auto& [value, chance] : distribution.chances) {
            if (value <= most && chance > 0) {
                bins[value - (value - least) % width] += chance;
            }
        }
        for (const auto& [first, chance] : bins) {
            distribution.series.data.push_back(
                {static_cast<double>(2 * first + width - 1) / 2, chance,
                 width == 1 ? QString()
                            : QObject::tr("%1: %2 to %3")
                                  .arg(measure, QString::number(first), QString::number(first + width - 1))});
        }
        plot.series.push_back(std::move(distribution.series));
    }
    return plot;
}

Chances byRound(const Odds& odds, std::initializer_list<double Endings::*> ways) {
    Chances chances;
    for (const auto& [round, endings] : odds.byRound) {
        for (const auto way : ways) {
            chances[round] += endings.*way;
        }
    }
    return chances;
}

Chances sharesOf(const std::map<std::int32_t, double>& chances, double whole) {
    Chances shares;
    for (const auto& [health, chance] : chances) {
        shares[health] = chance / whole;
    }
    return shares;
}

QString measureOf(const Project& project, const Duellist& side) {
    return countsPercent(project, side) ? QObject::tr("Percent") : QObject::tr("Hit points");
}

} // namespace

DuelView::DuelView(Document& document)
    : LabView(document), verdict_(new Verdict), rounds_(new PlotChart(document, "rounds")),
      health_(new PlotChart(document, "health")), enemyHealth_(new PlotChart(document, "enemy_health")),
      habits_(wrappedLabel({}, "")) {
    controls().addWidget(new DuelBar(document, DuelBar::All));
    QPushButton* watching =
        labButton("watch", "play", tr("Watch"), tr("Play one such fight; each click shows another"));
    verdict_->addButton(watching);
    habits_->setObjectName("habits");
    rounds_->setTitle(tr("When it ends"));
    health_->setTitle(tr("The player after a win"));
    enemyHealth_->setTitle(tr("The enemy after a loss"));
    QBoxLayout* charts = tightRow(nullptr, 8);
    charts->addWidget(rounds_, 5);
    charts->addWidget(health_, 4);
    charts->addWidget(enemyHealth_, 4);
    findings().addWidget(verdict_);
    findings().addLayout(charts, 1);
    findings().addWidget(habits_);
    connect(watching, &QPushButton::clicked, this, [this] {
        watch([project = this->document().project(), matchup = matchup(), seed = Seed{nextSeed_++}](
                  const Progress& progress) { return replayOf(project, matchup, seed, progress); });
    });
}

void DuelView::refresh() {
    const auto find = [matchup = matchup()](const Project& project, const Progress& progress) {
        return oddsOf(project, matchup, {}, progress).map([&](Odds odds) {
            Finding finding{std::move(odds)};
            if (!finding.odds.habits.empty()) {
                oddsOf(project, {matchup.player, matchup.enemy}, lightEffort, progress.silent())
                    .map([&](const Odds& plain) { finding.byAttacking = plain.win; });
            }
            return finding;
        });
    };
    if (hasFighters()) {
        compare(find, [this](const Compared<Finding>& found) { present(found); });
    }
}

void DuelView::present(const Compared<Finding>& found) {
    using enum Series::Form;
    using enum Series::Ink;
    const Odds& odds = found.now.odds;
    const bool differs = found.saved && (found.saved->odds.win != odds.win || found.saved->odds.rounds != odds.rounds ||
                                         found.saved->odds.healthLeft != odds.healthLeft ||
                                         found.saved->odds.enemyHealthLeft != odds.enemyHealthLeft);
    const Odds saved = differs ? found.saved->odds : Odds();
    QString remark = tr("%1  ·  The player acts first").arg(certaintyOf(odds));
    if (differs) {
        remark +=
            tr("  ·  %1 at the last save  %2").arg(percentOf(saved.win, saved.runs, 2), shiftText(saved.win, odds.win));
    }
    verdict_->present(percentOf(odds.win, odds.runs, 2),
                      tr("to win; %1 to lose, %2 to draw. %3 rounds on average.")
                          .arg(percent(odds.lose, 2), percent(odds.draw, 2), decimal(odds.rounds)),
                      remark);

    const Series lastSave{tr("Last save"), Rings, Dim};
    rounds_->setPlot(histogramOf(tr("Round"), tr("Chance"),
                                 {{{tr("Won"), Bars, Good}, byRound(odds, {&Endings::won})},
                                  {{tr("Lost"), HatchedBars, Bad}, byRound(odds, {&Endings::lost})},
                                  {{tr("Drawn"), Crosses, Dim}, byRound(odds, {&Endings::drawn})},
                                  {lastSave, byRound(saved, {&Endings::won, &Endings::lost, &Endings::drawn})}},
                                 {}));

    const Project& project = document().project();
    health_->setPlot(histogramOf(measureOf(project, matchup().player), tr("Share of wins"),
                                 {{{tr("Won"), Bars, Good}, sharesOf(odds.healthLeft, odds.win)},
                                  {lastSave, sharesOf(saved.healthLeft, saved.win)}},
                                 tr("The player never wins.")));
    enemyHealth_->setPlot(histogramOf(measureOf(project, matchup().enemy), tr("Share of losses"),
                                      {{{tr("Lost"), HatchedBars, Bad}, sharesOf(odds.enemyHealthLeft, odds.lose)},
                                       {lastSave, sharesOf(saved.enemyHealthLeft, saved.lose)}},
                                      tr("The player never loses.")));
    presentHabits(found.now);
}

void DuelView::presentHabits(const Finding& finding) {
    constexpr std::size_t mostShown = 5;
    const Odds& odds = finding.odds;
    const auto matters = [](const Habit& habit) { return habit.uses >= 0.01; };
    const auto healthText = [&](const Duellist& side, std::int32_t least, std::int32_t most) {
        return (countsPercent(document().project(), side) ? tr("%1%") : tr("%1 HP")).arg(rangeText(least, most));
    };
    QStringList lines;
    if (finding.byAttacking) {
        lines << (odds.isExact() ? tr("Attacks alone win %1. Best play uses:")
                                 : tr("Attacks alone win %1. The best play that was found uses:"))
                     .arg(percent(*finding.byAttacking, 2));
    }
    for (const Habit& habit : odds.habits | std::views::filter(matters) | std::views::take(mostShown)) {
        const auto [least, most] = habit.usualHealths();
        lines
            << (habit.opens > 0.5
                    ? tr("   •  %1: %2 a duel, and the opening move. Mostly with the player at %3 and the enemy at %4.")
                    : tr("   •  %1: %2 a duel. Mostly with the player at %3 and the enemy at %4."))
                   .arg(toQString(habit.name), decimal(habit.uses, habit.uses < 0.1 ? 2 : 1),
                        healthText(matchup().player, least.first, most.first),
                        healthText(matchup().enemy, least.second, most.second));
    }
    habits_->setText(lines.join('\n'));
    habits_->setVisible(!lines.isEmpty());
}

} // namespace emberforge
