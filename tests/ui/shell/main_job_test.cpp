// The editor from end to end, by mouse and keys.
#include "core/game/actors.h"
#include "tests/support/random_edits.h"
#include "tests/ui/shell/editor_desk.h"
#include "ui/document/live_checks.h"
#include "ui/map/map_page.h"
#include "ui/play/game_session.h"
#include "ui/play/play_view.h"
#include "ui/render/theme.h"

#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QSettings>
#include <QTreeView>

using namespace emberforge;
using namespace emberforge::test;

class MainJobTest : public QObject {
    Q_OBJECT

    static void writeHall(const Folder& folder) {
        writeArena(folder, "profane-capital", ".....|.....|.....",
                   {"actor: unkindled, at: [1, 1], weapon: storm_ruler, hp: 9999", "actor: yhorm, at: [2, 1], hp: 300",
                    "weapon: storm_ruler, at: [3, 1]"});
    }
    static void slash(EditorDesk& desk) { desk.keys({Qt::Key_1, Qt::Key_1, Qt::Key_1, Qt::Key_2}); }

private slots:
    void init() { QSettings().clear(); }

    void paintPlaceTuneSavePlayAndRestart() {
        const Folder folder;
        {
            EditorDesk desk;
            desk.click("profane-capital");
            desk.choose("terrain/dirt");
            desk.drag({9, 11}, {11, 11});
            desk.choose("terrain/wall");
            desk.drag({5, 12}, {7, 12});
            desk.choose("weapons/storm_ruler");
            desk.clickCell({10, 10});
            desk.choose("actors/yhorm");
            desk.clickCell({11, 11});
            // So that he lets the player charge in peace.
            desk.key(Qt::Key_V);
            desk.clickCell({11, 11});
            auto& behaviour = shown<QWidget>("behaviour");
            behaviour.setFocus();
            QTest::keyClicks(&behaviour, "Idle");

            desk.goTo("Weapons");
            desk.typeInTable("Storm Ruler", "Damage", "85");
            desk.key(Qt::Key_Return);
            desk.saveAs(folder);
            QVERIFY(!desk.window.isWindowModified());

            desk.key(Qt::Key_F5);
            desk.keys({Qt::Key_Right, Qt::Key_G});
            slash(desk);
            VERIFY_CONTAINS(desk.log(), "Wind Slash deals 170 to Yhorm the Giant");
            desk.key(Qt::Key_F5);
            QVERIFY(shown<QWidget>("table").isVisible() && !desk.document().isModified());
            QVERIFY(desk.window.close());
        }
        EditorDesk restarted;
        restarted.click("recent");
        QCOMPARE(numberAt(restarted.project(), "weapons/storm_ruler/damage"), 85);
        const MapView map = *MapView::find(restarted.project(), Id("profane_capital"));
        QCOMPARE(std::tuple(map.grid().at({10, 11}), map.grid().at({6, 12})), std::tuple(Glyph{'.'}, Glyph{'#'}));
        const std::vector<Entity> entities = map.entities();
        QCOMPARE(std::pair(entities.back().record.id, entities.back().cell), std::pair(Id("yhorm"), Cell{11, 11}));
        QCOMPARE(entities[entities.size() - 2].record.id, Id("storm_ruler"));
    }

    void playAndSaveUseWhatIsTypedButNotEntered() {
        const Folder folder;
        writeHall(folder);
        EditorDesk desk(&folder);
        desk.goTo("Weapons");
        desk.typeInTable("Storm Ruler", "Damage", "75");
        desk.key(Qt::Key_F5);
        slash(desk);
        VERIFY_CONTAINS(desk.log(), "Wind Slash deals 150");
        desk.key(Qt::Key_F5);
        desk.typeInTable("Broadsword", "Damage", "75");
        desk.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(numberAt(must(ProjectStore::open(folder.path())).project(), "weapons/broadsword/damage"), 75);
        desk.typeInTable("Broadsword", "Damage", "7x");
        desk.key(Qt::Key_F5);
        QVERIFY(desk.window.findChild<PlayView*>() == nullptr);
    }

    void fiftyGamesLeaveTheProjectAndItsHistoryAlone() {
        const Folder folder;
        writeHall(folder);
        EditorDesk desk(&folder);
        desk.choose("terrain/wall");
        desk.clickCell({4, 2});
        const Project before = desk.project();
        const QPoint view = shown<MapPage>().pointOf({0, 0});
        for (int game = 0; game < 50; ++game) {
            desk.key(Qt::Key_F5);
            bool burned = false;
            for (int slashes = 0; slashes < 3; ++slashes) {
                desk.keys({Qt::Key_1, Qt::Key_1});
                burned = burned || !desk.game().state().level.patches.empty();
                desk.keys({Qt::Key_1, Qt::Key_2});
            }
            QVERIFY(burned && desk.game().state().outcome == Outcome::Won);
            desk.key(Qt::Key_F5);
        }
        QVERIFY(desk.project() == before);
        QCOMPARE(desk.document().history().count(), 1);
        QCOMPARE(shown<MapPage>().pointOf({0, 0}), view);
    }

    void playRefusesAnErrorAndTheProblemsPanelFixesIt() {
        const Folder folder;
        writeHall(folder);
        EditorDesk desk(&folder);
        desk.choose("terrain/wall");
        desk.clickCell({1, 1});
        desk.key(Qt::Key_F5);
        VERIFY_CONTAINS(shown<QLabel>("notice").text(), "Unkindled at [1, 1] is inside Wall");
        QTRY_VERIFY(desk.document().checks().isCurrent());
        auto* list = shown<QWidget>("problems").findChild<QTreeView*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(0, 0)).center());
        QCOMPARE(desk.document().selection(), Selection{entityPath(Id("test"), 0)});
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(0, 2)).center());
        desk.key(Qt::Key_F5);
        QCOMPARE(desk.game().state().outcome, Outcome::Playing);
    }

    void eachUndoGivesExactlyTheStateBefore() {
        EditorDesk desk;
        desk.click("profane-capital");
        for (const char* page : {"Weapons", "Ability Editor", "Move Set Editor", "Maps and Doors", "Catacombs"}) {
            desk.goTo(page);
        }
        SeededDice dice(Seed{5});
        std::vector<Project> versions{desk.project()};
        while (versions.size() < 120) {
            if (desk.document().apply("Edit", randomEdit(desk.project(), dice)); desk.project() != versions.back()) {
                versions.push_back(desk.project());
            }
        }
        shown<QWidget>("projectTree").setFocus();
        for (const Project& version : versions | std::views::reverse) {
            QVERIFY(desk.project() == version);
            desk.key(Qt::Key_Z, Qt::ControlModifier);
        }
        desk.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(desk.project() == versions[1]);
    }

    void unsavedWorkIsNotDroppedUnasked() {
        const Folder folder;
        writeHall(folder);
        EditorDesk desk(&folder);
        desk.choose("terrain/wall");
        desk.clickCell({0, 0});
        desk.answer("Cancel");
        QVERIFY(!desk.window.close());
        desk.answer("Save");
        desk.key(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(textAt(desk.project(), "project/name"), "New Game");
        QCOMPARE(rowsOf(must(ProjectStore::open(folder.path())).project(), "test"), "#....|.....|.....");
    }

    void theCommandPaletteRunsAnyActionAndTheLayoutIsRemembered() {
        const Folder folder;
        writeHall(folder);
        {
            EditorDesk desk(&folder);
            desk.key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
            desk.type("light th");
            desk.key(Qt::Key_Return);
            QCOMPARE(currentShade(), Shade::Light);
            desk.key(Qt::Key_4, Qt::AltModifier);
            QVERIFY(desk.window.close());
        }
        applyTheme(Shade::Dark);
        const EditorDesk again(&folder);
        QCOMPARE(currentShade(), Shade::Light);
        QVERIFY(again.window.findChild<QDockWidget*>("outputDock")->isHidden());
    }

    void noTwoActionsShareAKeyOnAnyPage() {
        EditorDesk desk;
        desk.click("smash-arena");
        desk.key(Qt::Key_F5);
        for (const char* page : {"Ramparts", "Weapons", "Ability Editor", "Move Set Editor", "Finisher"}) {
            desk.goTo(page);
            QMap<QKeySequence, QAction*> keys;
            for (QList<QAction*> pending = desk.window.menuBar()->actions(); !pending.isEmpty();) {
                QAction* action = pending.takeLast();
                pending += action->menu() != nullptr ? action->menu()->actions() : QList<QAction*>();
                for (const QKeySequence& key : action->isEnabled() ? action->shortcuts() : QList<QKeySequence>()) {
                    QVERIFY2(keys.value(key, action) == action,
                             qPrintable(action->text() + " and " + keys.value(key, action)->text()));
                    keys[key] = action;
                }
            }
            QVERIFY(keys.size() > 20);
        }
    }
};

EMBERFORGE_TEST(MainJobTest)
#include "main_job_test.moc"
