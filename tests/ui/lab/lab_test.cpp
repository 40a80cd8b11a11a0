// The Lab, the weapon table's computed columns and the inspector's odds, worked with the mouse and the keyboard.
#include "core/game/playthrough.h"
#include "core/model/tactic_files.h"
#include "core/odds/roster.h"
#include "tests/support/game.h"
#include "ui/document/document.h"
#include "ui/document/live_checks.h"
#include "ui/inspector/inspector.h"
#include "ui/lab/chosen_duel.h"
#include "ui/lab/heat_chart.h"
#include "ui/lab/lab_page.h"
#include "ui/lab/lab_view.h"
#include "ui/lab/map_heat.h"
#include "ui/lab/odds_footer.h"
#include "ui/lab/plot_chart.h"
#include "ui/lab/weapon_odds.h"
#include "ui/render/text.h"
#include "ui/tables/table_page.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSemaphore>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>
#include <QTreeView>

using namespace emberforge;
using namespace emberforge::test;

namespace {

/// Long enough for a thousand plays of a level under the sanitizers.
constexpr int patience = 1'800'000;

template <typename T>
T& part(const QWidget& parent, const char* name) {
    T* found = parent.findChild<T*>(name);
    return found != nullptr ? *found : throw std::runtime_error(name);
}

struct Bench {
    enum Tab { AllDuels, OneDuel, Tune, WholeLevel, Finisher };

    explicit Bench(ProjectStore store = sampleStore()) : document(std::move(store)), page(document) {
        QObject::connect(&document, &Document::runRequested, [this](const Playthrough& run) { watched = run; });
        page.resize(900, 600);
        page.show();
    }

    LabView& view() const { return *static_cast<LabView*>(page.findChild<QTabWidget*>()->currentWidget()); }
    void settle() const {
        if (!QTest::qWaitFor([&] { return !view().isBusy(); }, patience)) {
            throw std::runtime_error("the Lab stays busy");
        }
        QCoreApplication::processEvents();
    }
    void open(Tab tab) const {
        auto* bar = page.findChild<QTabBar*>();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
        settle();
    }
    void click(const char* button) const { QTest::mouseClick(&part<QPushButton>(view(), button), Qt::LeftButton); }
    /// By its first letters.
    void choose(const char* box, const QString& letters) const {
        QTest::keyClicks(&part<QComboBox>(view(), box), letters);
        settle();
    }
    void type(const char* box, const QString& number) const {
        auto& spin = part<QAbstractSpinBox>(view(), box);
        spin.selectAll();
        QTest::keyClicks(&spin, number + '\r');
        settle();
    }
    QString text(const char* label) const { return part<QLabel>(view(), label).text(); }
    void set(std::string_view path, std::string_view typed) {
        document.apply("Set", with(document.project(), path, typed));
    }

    Document document;
    LabPage page;
    std::optional<Playthrough> watched;
};

} // namespace

class LabTest : public QObject {
    Q_OBJECT

private slots:
    void aCellOpensItsDuelToWatch() {
        Bench bench;
        bench.settle();
        auto& matrix = part<HeatChart>(bench.view(), "matrix");
        VERIFY_CONTAINS(matrix.hoverText(matrix.rectOf({1, 0}).center()), "Broadsword · Skeleton\n32.767%");
        QTest::mouseClick(&matrix, Qt::LeftButton, {}, matrix.rectOf({0, 2}).center());
        bench.settle();
        QCOMPARE(bench.text("figure"), "99.17%");
        // Only a critical, 60% x 20%, kills in the first round.
        const auto& rounds = part<PlotChart>(bench.view(), "rounds");
        VERIFY_CONTAINS(rounds.hoverText(rounds.pointOf(1, 0.01).toPoint()), "Won: 12.00%");
        bench.click("watch");
        QTRY_VERIFY(bench.watched);
        QVERIFY(bench.watched->state().outcome != Outcome::Playing);
        QCOMPARE(bench.watched->rules().weapons[bench.watched->state()[thePlayer].weapon].id, Id("storm_ruler"));
        QVERIFY(!bench.document.isModified());
    }

    void anEditIsComparedWithTheLastSave() {
        Bench bench;
        bench.settle();
        auto& matrix = part<HeatChart>(bench.view(), "matrix");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) {
            QTest::keyClick(&matrix, key);
        }
        bench.choose("tactic", "Best");
        bench.set("actors/unkindled/hp", "600");
        bench.settle();
        QCOMPARE(bench.text("figure"), "47.99%");
        VERIFY_CONTAINS(bench.text("remark"), "0.34% at the last save  ▲ 47.7");
        VERIFY_CONTAINS(bench.text("habits"), "Attacks alone win 31.70%");
        VERIFY_CONTAINS(bench.text("habits"), "Wind Slash");
    }

    void anOutclassedWeaponIsMarked() {
        Bench bench;
        bench.set("weapons/broadsword/damage", "1");
        bench.set("weapons/broadsword/price", "5000");
        bench.settle();
        bench.choose("cost", "Power");
        const Chart::Sheet sheet = part<PlotChart>(bench.view(), "power").sheet();
        const auto row = std::ranges::find(sheet, QVariant(5000.0), [](const QVariantList& cells) { return cells[2]; });
        QCOMPARE(row->mid(0, 2), (QVariantList{"Beaten in every way", "Broadsword"}));
    }

    void chartsExport() {
        Bench bench;
        bench.set("weapons/broadsword/name", "=1+1, \"sharp\"");
        bench.settle();
        const Folder folder;
        auto& matrix = part<HeatChart>(bench.view(), "matrix");
        must(matrix.exportTo(fromFilePath(folder.path() / "odds.csv")));
        VERIFY_CONTAINS(toQString(folder.read("odds.csv")), "\"'=1+1, \"\"sharp\"\"\",0.99968199");
        must(matrix.exportTo(fromFilePath(folder.path() / "odds.png")));
        QCOMPARE(QImage(fromFilePath(folder.path() / "odds.png")).size(), matrix.size() * 2);
        VERIFY_CONTAINS(messageOf(matrix.exportTo(fromFilePath(folder.path() / "none" / "odds.png"))),
                        "could not be written");
    }

    void aSolutionIsAppliedInOneStepAndKept() {
        // One hit kills either, so at 25% to hit he wins 25 / (25 + 75 / 2) of the time.
        Bench bench;
        bench.document.apply("Set", with(with(sample(), "actors/undead/hp", "1"), "actors/unkindled/hp", "1"));
        bench.open(Bench::Tune);
        bench.choose("enemy", "Undead");
        QTest::keyClick(&part<QComboBox>(bench.view(), "field"), Qt::Key_Down);
        bench.settle();
        bench.type("target", "40");
        QCOMPARE(bench.text("answer"), "25% wins 40.0%.");
        bench.click("apply");
        QCOMPARE(textAt(bench.document.project(), "weapons/broadsword/hit"), "25%");
        QCOMPARE(bench.document.history().count(), 2);
        bench.settle();
        bench.click("keep");
        bench.set("weapons/broadsword/hit", "80%");
        QTRY_VERIFY(bench.document.checks().isCurrent());
        QVERIFY(bench.document.checks().problemAt(Path("project/design_rules/1")) != nullptr);

        bench.settle();
        QTest::keyClick(&part<QComboBox>(bench.view(), "field"), Qt::Key_Up);
        bench.settle();
        bench.click("solve");
        bench.settle();
        VERIFY_CONTAINS(bench.text("answer"), "No value reaches that");
    }

    void aLevelShowsItsDeathsAndOpensAnyRun() {
        Bench bench;
        bench.document.apply("Set", arena("profane-capital", "...",
                                          {"actor: unkindled, at: [1, 0]", "actor: undead, at: [2, 0]"},
                                          {{"tactics/careful.txt", "WHILE true\n WAIT\nENDWHILE\n"}}));
        bench.open(Bench::WholeLevel);
        bench.type("runs", "30");
        QCOMPARE(bench.text("figure"), "0%");
        const auto& heat = part<MapHeat>(bench.view(), "heat");
        VERIFY_CONTAINS(heat.hoverText(heat.centreOf({1, 0}).toPoint()), "Deaths: 30");
        QCOMPARE(part<HeatChart>(bench.view(), "killers").sheet()[1].mid(0, 2), (QVariantList{"Undead", 1.0}));
        auto& runs = part<QTreeView>(bench.view(), "runList");
        QTest::keyClick(&runs, Qt::Key_End);
        bench.click("watch");
        QTRY_VERIFY(bench.watched);
        QCOMPARE(bench.watched->setup().seed, Seed{30});
        QCOMPARE(bench.watched->state().round(), runs.model()->index(29, 1).data().toInt());
    }

    void theLevelIsAtFirstTheMapAtHand() {
        Bench bench;
        bench.document.setMapAtHand(Id("catacombs"));
        bench.open(Bench::WholeLevel);
        QCOMPARE(part<QComboBox>(bench.view(), "map").currentText(), "Catacombs");
        QCOMPARE(part<QComboBox>(bench.view(), "tactic").currentText(), "Attack the nearest");
    }

    void aLevelIsPlayedByTheFighterWhoHasTheTacticsMoves() {
        const Bench bench(sampleStore("smash-arena", {{"tactics/brawl.txt", "USE hammer\n"}}));
        bench.open(Bench::WholeLevel);
        VERIFY_CONTAINS(bench.text("remark"), "As Kirby");
        const Project taking = sample("smash-arena", {{"tactics/brawl.txt", "TAKE\nUSE hammer\n"}});
        QCOMPARE(fighterFor(taking, Id("brawl"), {Id("arena")}), Id());
    }

    void longWorkCanBeCancelled() {
        Bench bench;
        bench.open(Bench::WholeLevel);
        auto& runs = part<QSpinBox>(bench.view(), "runs");
        runs.selectAll();
        QTest::keyClicks(&runs, "10000000\r");
        QTRY_VERIFY(part<QPushButton>(bench.view(), "cancel").isVisible());
        bench.click("cancel");
        QVERIFY(!bench.view().isBusy());
        QCOMPARE(bench.text("message"), "Cancelled.");
    }

    void aStaleResultIsDropped() {
        Job job;
        QSemaphore started;
        std::vector<int> shown;
        const auto show = [&](int value) { shown.push_back(value); };
        job.start([&](const Progress& /*progress*/) { return started.release(), Result<int>(1); }, show);
        started.acquire();
        job.start([](const Progress& /*progress*/) { return Result<int>(2); }, show);
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(shown, std::vector{2});
    }

    void aFinisherIsSavedInOneStep() {
        Bench bench;
        bench.open(Bench::Finisher);
        bench.choose("weapon", "Giant");
        bench.click("find");
        bench.settle();
        QCOMPARE(part<QSpinBox>(bench.view(), "moves").value(), 1);
        VERIFY_CONTAINS(bench.text("line"), "Spin Attack");
        bench.click("save");
        VERIFY_CONTAINS(toQString(must(tacticSource(bench.document.project(), Id("unkindled_finisher")))),
                        "USE spin_attack");
        bench.document.history().undo();
        QVERIFY(!bench.document.isModified());
        bench.set("weapons/giant_axe/damage", "51");
        bench.settle();
        VERIFY_CONTAINS(bench.text("remark"), "Out of date");
        VERIFY_CONTAINS(bench.text("line"), "Spin Attack");
    }

    void tuningStartsFromAPlainNumberAndSaysWhenItReplacesAFormula() {
        Bench bench(sampleStore("tiered-dungeon"));
        bench.open(Bench::Tune);
        auto& field = part<QComboBox>(bench.view(), "field");
        QCOMPARE(field.currentText(), "Knuckles › Tier");
        QTest::keyClick(&field, Qt::Key_Home);
        bench.settle();
        bench.click("solve");
        bench.settle();
        VERIFY_CONTAINS(bench.text("answer"), "replaces the field's formula");
    }

    void aPlacedActorShowsItsOddsWithWhatItOverrides() {
        // He hits 80% of the time and the other 50%, and one hit kills either: 80 / (80 + 20 / 2).
        Document document(
            sampleStore("profane-capital",
                        {{"maps/room.yaml", mapYaml("...", {"actor: undead, at: [0, 0], hp: 1, damage: 100"})}}));
        Inspector inspector(document);
        inspector.addFooter(new OddsFooter(document));
        inspector.show();
        document.select({Path("maps/room/entities/0")});
        QTRY_COMPARE(part<QLabel>(inspector, "oddsFigure").text(), "Wins 88.9%");
    }

    void aProjectWithoutActorsSaysWhatToDo() {
        const Bench bench(sampleStore("starter", {{"actors.yaml", ""}}));
        for (const Bench::Tab tab : {Bench::OneDuel, Bench::Tune, Bench::Finisher, Bench::AllDuels}) {
            bench.open(tab);
            VERIFY_CONTAINS(bench.text("message"), "Add an actor");
        }
    }

    void theWeaponTableFollowsEditsAndSorts() {
        Document document(sampleStore());
        TablePage page(document, TableKind::Weapons);
        page.addFigures(std::make_unique<WeaponOdds>(document));
        page.resize(900, 400);
        page.show();
        auto& figures = part<QTableView>(page, "figures");
        const auto cell = [&](int row, int column) { return figures.model()->index(row, column).data().toString(); };
        QTRY_COMPARE(cell(2, 0), "25.2");
        QTRY_COMPARE(cell(0, 2), "32.8%");
        QTest::keyClicks(&part<QComboBox>(page, "enemy"), "Yh");
        QTRY_COMPARE(cell(2, 0), "50.4");
        document.apply("Set", with(document.project(), "weapons/giant_axe/damage", "10"));
        QTRY_COMPARE(cell(1, 0), "8.0");
        QTest::mouseClick(figures.horizontalHeader()->viewport(), Qt::LeftButton, {}, {20, 8});
        QTRY_COMPARE(part<QTableView>(page, "table").model()->index(0, 0).data().toString(), "Giant Axe");
        QTRY_COMPARE(cell(3, 0), "–");
    }

    void theInspectorComparesWhileANumberIsDragged() {
        Document document(sampleStore());
        Inspector inspector(document);
        inspector.addFooter(new OddsFooter(document));
        inspector.show();
        ChosenDuel::of(document).choose({{Id("unkindled"), Id("storm_ruler")}, {Id("yhorm")}, Id("best")});
        document.select({Path("actors/unkindled")});
        const auto& figure = part<QLabel>(inspector, "oddsFigure");
        QTRY_COMPARE(figure.text(), "Wins 0.3%");
        auto& label = part<QLabel>(inspector, "hpLabel");
        QTest::mousePress(&label, Qt::LeftButton, {}, {5, 5});
        QTest::mouseMove(&label, {305, 5});
        QTest::mouseMove(&label, {1505, 5});
        QTRY_COMPARE(figure.text(), "Wins 0.3% → 48.0%");
        QCOMPARE(textAt(document.project(), "actors/unkindled/hp"), "600");
        QCOMPARE(document.history().count(), 1);
        QTest::keyClick(&label, Qt::Key_Escape);
        QTest::mouseRelease(&label, Qt::LeftButton);
        QVERIFY(!document.isModified());
    }

    void theFiguresStayBesideTheirRowsWhenOneIsAdded() {
        Document document(sampleStore("tiered-dungeon"));
        TablePage page(document, TableKind::Weapons);
        page.addFigures(std::make_unique<WeaponOdds>(document));
        page.resize(900, 400);
        page.show();
        QVERIFY(QTest::qWaitForWindowExposed(&page));
        QTest::mouseClick(&part<QAbstractButton>(page, "addRecordButton"), Qt::LeftButton);
        const auto& table = part<QTableView>(page, "table");
        QVERIFY(table.rowViewportPosition(0) < 0);
        QTRY_COMPARE(part<QTableView>(page, "figures").rowViewportPosition(21), table.rowViewportPosition(21));
        QVERIFY(table.rowViewportPosition(21) + table.rowHeight(21) <= table.viewport()->height());
    }

    void aChartOfEveryFighterAsksForNoPlayer() {
        const Bench armed;
        armed.settle();
        QVERIFY(part<QComboBox>(armed.view(), "player").isVisible());
        const Bench unarmed(sampleStore("smash-arena"));
        QTRY_VERIFY(!part<QComboBox>(unarmed.view(), "player").isVisible());
        QVERIFY(part<QComboBox>(unarmed.view(), "tactic").isVisible());
    }

    void drawnRunsAreExplained() {
        const Bench bench(sampleStore("profane-capital", {{"tactics/careful.txt", "WAIT\n"}}));
        bench.open(Bench::WholeLevel);
        bench.type("runs", "5");
        VERIFY_CONTAINS(bench.text("remark"), "drawn when its tactic ends");
    }

    void anAbilityShowsADuelThatItIsPartOf() {
        Document document(sampleStore());
        Inspector inspector(document);
        inspector.addFooter(new OddsFooter(document));
        inspector.show();
        document.select({Path("abilities/spin_attack")});
        const auto& figure = part<QLabel>(inspector, "oddsFigure");
        // The Giant Axe's odds, and not the Broadsword's 32.8%.
        QTRY_COMPARE(figure.text(), "Wins 70.6%");
        auto& notes = part<QLineEdit>(inspector, "notes");
        QTest::keyClicks(&notes, "Loud\r");
        QVERIFY(document.isModified());
        QTRY_VERIFY(!inspector.findChild<OddsFooter*>()->isBusy());
        QCOMPARE(figure.text(), "Wins 70.6%");
    }
};

EMBERFORGE_TEST(LabTest)
#include "lab_test.moc"
