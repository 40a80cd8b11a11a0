#include "ui/lab/level_view.h"

#include "core/model/project_fields.h"
#include "core/model/tactic_files.h"
#include "core/odds/roster.h"
#include "ui/document/document.h"
#include "ui/fields/layouts.h"
#include "ui/lab/choice_box.h"
#include "ui/lab/heat_chart.h"
#include "ui/lab/map_heat.h"
#include "ui/lab/run_list.h"
#include "ui/lab/verdict.h"
#include "ui/lab/wording.h"
#include "ui/render/text.h"

#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QTreeView>

namespace emberforge {

namespace {

/// The id of a heat map is its measure, then its map.
constexpr std::string_view deathsKey = "deaths";
constexpr std::string_view damageKey = "damage";

QSpinBox* countBox(const char* name, const QString& accessibleName, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setRange(least, most);
    box->setValue(value);
    box->setKeyboardTracking(false);
    box->setFixedWidth(84);
    return box;
}

double shareOf(std::int64_t count, const Simulation& simulation) {
    return static_cast<double>(count) / static_cast<double>(simulation.runs);
}

} // namespace

LevelView::LevelView(Document& document)
    : LabView(document), map_(new ChoiceBox("map", tr("Where the runs start"), 13)),
      tactic_(new ChoiceBox("tactic", tr("The tactic that plays"))),
      runs_(countBox("runs", tr("Number of runs"), 1, 10'000'000, 2000)),
      seed_(countBox("seed", tr("Seed of the first run"), 0, 2'000'000'000, 1)),
      shown_(new ChoiceBox("shown", tr("What the map shows"), 18)), verdict_(new Verdict),
      killers_(new HeatChart(document, "killers")), heat_(new MapHeat(document, "heat")), list_(new RunList(this)),
      listView_(new QTreeView) {
    QBoxLayout* row = tightRow(nullptr, 6);
    for (QWidget* part : std::initializer_list<QWidget*>{map_, leadLabel(tr("played by")), tactic_, runs_,
                                                         leadLabel(tr("times, from seed")), seed_}) {
        row->addWidget(part);
    }
    row->addStretch();
    controls().addLayout(row);
    runs_->setSingleStep(1000);

    QPushButton* watching = labButton("watch", "play", tr("Watch Run"), tr("Open the selected run in Play"));
    verdict_->addButton(shown_);
    verdict_->addButton(watching);
    killers_->setTitle(tr("What killed the player"));
    listView_->setObjectName("runList");
    listView_->setAccessibleName(tr("Runs"));
    listView_->setModel(list_);
    listView_->setRootIsDecorated(false);
    listView_->setUniformRowHeights(true);
    listView_->sortByColumn(0, Qt::AscendingOrder);
    listView_->setSortingEnabled(true);
    listView_->setColumnWidth(0, 62);
    listView_->setColumnWidth(1, 70);
    QBoxLayout* side = tightColumn(nullptr, 8);
    side->addWidget(scrolled(killers_), 1);
    side->addWidget(listView_, 1);
    QBoxLayout* charts = tightRow(nullptr, 8);
    charts->addWidget(heat_, 5);
    charts->addLayout(side, 3);
    findings().addWidget(verdict_);
    findings().addLayout(charts, 1);

    connect(&document, &Document::changed, this, &LevelView::outdate);
    for (ChoiceBox* box : {map_, tactic_}) {
        connect(box, &QComboBox::activated, this, &LevelView::outdate);
    }
    for (QSpinBox* box : {runs_, seed_}) {
        connect(box, &QSpinBox::valueChanged, this, &LevelView::outdate);
    }
    connect(shown_, &QComboBox::activated, this, &LevelView::presentMap);
    connect(watching, &QPushButton::clicked, this, &LevelView::watchRun);
    connect(listView_, &QTreeView::activated, this, &LevelView::watchRun);
}

void LevelView::refresh() {
    const Project& project = document().project();
    const RecordView settings(project.settings());
    std::vector<Id> maps;
    std::ranges::transform(project.table(TableKind::Maps).records(), std::back_inserter(maps), &Record::id);
    const bool isFirst = map_->count() == 0;
    map_->offer(project, ChoiceBox::records(project, TableKind::Maps, maps),
                isFirst ? document().mapAtHand() : map_->chosen());
    // The default tactic is written for a game from its start.
    const Id usual = map_->chosen() == settings.id(fields::project::startMap)
                         ? settings.id(fields::project::defaultTactic)
                         : Id(attackTactic);
    std::vector<ChoiceBox::Choice> tactics = ChoiceBox::tactics(project);
    tactics.push_back({Id(attackTactic), tr("Attack the nearest")});
    tactic_->offer(project, tactics, isFirst ? usual : tactic_->chosen());
    const SimulationPlan plan{
        {.map = map_->chosen(), .actor = fighterFor(project, tactic_->chosen(), {map_->chosen()})},
        tactic_->chosen(),
        runs_->value(),
        static_cast<std::uint64_t>(seed_->value())};
    compare([plan](const Project& version, const Progress& progress) { return simulate(version, plan, progress); },
            [this, project, plan](Compared<Simulation> found) {
                project_ = project;
                plan_ = plan;
                found_ = std::move(found);
                present();
            });
}

void LevelView::present() {
    const Simulation& now = found_.now;
    const Interval interval = intervalOf(now.winRate(), now.runs);
    QString remark = tr("%1 to %2 (95% interval)").arg(percent(interval.low), percent(interval.high));
    if (found_.saved) {
        remark += tr("  ·  %1 at the last save  %2")
                      .arg(percent(found_.saved->winRate(), 2), shiftText(found_.saved->winRate(), now.winRate()));
    }
    if (2 * now.draws() > now.runs) {
        remark =
            tr("A run is drawn when its tactic ends or %L1 rounds pass. The tactic may not suit this map; try another.")
                .arg(plan_.roundLimit);
    }
    if (!plan_.start.actor.empty()) {
        remark +=
            tr("  ·  As %1, who has the tactic's moves").arg(toQString(nameOf(project_, Duellist{plan_.start.actor})));
    }
    // Two places, so that the three add up.
    verdict_->present(percent(now.winRate(), 2),
                      tr("are won, %1 lost and %2 drawn, in %3 rounds.")
                          .arg(percent(shareOf(now.losses, now), 2), percent(shareOf(now.draws(), now), 2),
                               decimal(shareOf(now.rounds, now), 0)),
                      remark);
    list_->setRuns(now.listed);
    listView_->setCurrentIndex(list_->index(0, 0));
    presentKillers();

    std::vector<ChoiceBox::Choice> choices;
    std::vector<Id> maps{plan_.start.map};
    std::ranges::copy_if(std::views::keys(now.suffering), std::back_inserter(maps),
                         [&](const Id& map) { return map != plan_.start.map; });
    const auto deathsOn = [&](const Id& map) {
        std::int64_t deaths = 0;
        if (const auto cells = now.suffering.find(map); cells != now.suffering.end()) {
            std::ranges::for_each(std::views::values(cells->second),
                                  [&](const Suffering& cell) { deaths += cell.deaths; });
        }
        return deaths;
    };
    std::ranges::stable_sort(maps, std::greater(), deathsOn);
    for (const Id& map : maps) {
        const QString name = toQString(nameOf(project_, RecordKey{TableKind::Maps, map}));
        choices.push_back({Id((Path(deathsKey) / map.text()).text()), tr("Deaths in %1").arg(name)});
        choices.push_back({Id((Path(damageKey) / map.text()).text()), tr("Damage in %1").arg(name)});
    }
    shown_->offer(project_, choices, shown_->chosen());
    presentMap();
}

void LevelView::presentKillers() {
    HeatTable table{.corner = tr("Killer"), .columns = {tr("Of all runs")}, .whenEmpty = tr("Nothing did.")};
    for (const auto& [killer, deaths] : found_.now.deadliest()) {
        table.rows << toQString(killer.name);
        table.cells.push_back({shareOf(deaths, found_.now), 0, {}, tr("Deaths: %L1").arg(deaths)});
        if (const std::optional<Simulation>& saved = found_.saved) {
            table.cells.back().saved = shareOf(saved->killers.contains(killer) ? saved->killers.at(killer) : 0, *saved);
        }
    }
    killers_->setTable(std::move(table));
}

void LevelView::presentMap() {
    const Path shown(shown_->chosen().text());
    const bool showsDeaths = shown[0] == deathsKey;
    const Id map(shown[1]);
    std::map<Cell, double> amounts;
    if (const auto cells = found_.now.suffering.find(map); cells != found_.now.suffering.end()) {
        for (const auto& [cell, suffering] : cells->second) {
            if (!showsDeaths || suffering.deaths > 0) {
                amounts[cell] =
                    showsDeaths ? static_cast<double>(suffering.deaths) : shareOf(suffering.damage, found_.now);
            }
        }
    }
    heat_->setTitle(shown_->currentText());
    heat_->setHeat(project_, map, std::move(amounts), showsDeaths ? tr("Deaths") : tr("Damage taken a run"));
}

void LevelView::watchRun() {
    if (const QModelIndex run = listView_->currentIndex(); run.isValid()) {
        watch([replay = DuelReplay{project_, plan_.start, list_->seedAt(run.row()), plan_.tactic}](
                  const Progress& /*progress*/) { return replay; });
    }
}

} // namespace emberforge
