// What a newcomer looks for is where they look, also on a laptop's screen.
#include "core/edit/tactics.h"
#include "core/model/map_view.h"
#include "tests/ui/fields/panel_desk.h"
#include "tests/ui/shell/editor_desk.h"
#include "ui/play/game_session.h"
#include "ui/shell/project_tree.h"

#include <QContextMenuEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>

using namespace emberforge;
using namespace emberforge::test;

class FindingTheWayTest : public QObject {
    Q_OBJECT

    struct Laptop : EditorDesk {
        Laptop() {
            window.resize(1366, 740);
            window.openBuiltIn("profane-capital");
        }
    };

    static void clickInMenu(const char* action) {
        auto& menu = shown<QMenu>();
        const QList<QAction*> actions = menu.actions();
        const auto found = std::ranges::find(actions, action, &QObject::objectName);
        QVERIFY(found != actions.end());
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(*found).center());
    }

private slots:
    void theLabIsOneClickOrOneKeyAway() {
        Laptop desk;
        desk.click("labButton");
        const QWidget& chart = shown<QWidget>("matrix");
        desk.goTo("Weapons");
        QVERIFY(!chart.isVisible());
        desk.key(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(chart.isVisible());
    }

    void theProjectPanelMakesAMapAndStartsTheGameOnIt() {
        Laptop desk;
        desk.click("addPage");
        clickInMenu("newMap");
        desk.type("Keep");
        desk.key(Qt::Key_Return);
        auto& tree = shown<ProjectTree>();
        const QPoint point = tree.visualItemRect(tree.currentItem()).center();
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, point, tree.viewport()->mapToGlobal(point));
        QApplication::sendEvent(tree.viewport(), &rightClick);
        clickInMenu("makeStartMap");
        QCOMPARE(textAt(desk.project(), "project/start_map"), "keep");
        QCOMPARE(textAt(desk.project(), "playtests/out_of_the_shrine/map"), "profane_capital");
    }

    void everyEffectOfAnAbilityStartsInView() {
        Laptop desk;
        desk.goTo("Wind Slash");
        const auto* page = &shown<QWidget>("pages");
        const QWidget* add = control(page, "effects");
        QTRY_COMPARE(add->visibleRegion(), QRegion(add->rect()));
        VERIFY_CONTAINS(control(page, "When")->accessibleDescription(), "Used, if weapon.charge = 3");
        click(page, "When");
        VERIFY_CONTAINS(textOf(page, "when"), "weapon.charge = 3");
    }

    void theInspectorFollowsTheTabInFront() {
        Laptop desk;
        desk.goTo("Giant Axe");
        desk.goTo("Wind Slash");
        desk.key(Qt::Key_PageUp, Qt::ControlModifier);
        QCOMPARE(desk.document().selection(), Selection{Path("weapons/giant_axe")});
        desk.key(Qt::Key_PageDown, Qt::ControlModifier);
        QCOMPARE(desk.document().selection(), Selection{Path("abilities/wind_slash")});
        desk.goTo("Skeleton");
        desk.goTo("Wind Slash");
        desk.key(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(desk.document().selection(), Selection{Path("actors/skeleton")});
    }

    void aClickOnATabEntersWhatIsTypedAndTakesTheKeyboard() {
        Laptop desk;
        desk.goTo("Giant Axe");
        auto& price = shown<QLineEdit>("price");
        price.setFocus();
        price.selectAll();
        desk.type("900");
        QTabBar* tabs = shown<QTabWidget>("pages").tabBar();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(0).center());
        desk.type("b");
        QVERIFY(desk.document().commitTyping());
        QCOMPARE(textAt(desk.project(), "weapons/giant_axe/price"), "900");
    }

    void aNewMapHasGroundThatIsSafeToStandOn() {
        EditorDesk desk;
        desk.click("smash-arena");
        desk.key(Qt::Key_M, Qt::ControlModifier);
        desk.type("Pit");
        desk.key(Qt::Key_Return);
        QCOMPARE(MapView::find(desk.project(), Id("pit"))->grid().at({5, 5}), Glyph{'.'});
    }

    void aTacticIsSteppedByTheFighterWhoHasItsMoves() {
        EditorDesk desk;
        desk.click("smash-arena");
        desk.document().apply("Add", writeTactic(desk.project(), Id("swing"), "USE hammer\n"));
        desk.goTo("Swing");
        desk.window.findChild<QAction*>("stepThrough")->trigger();
        QCOMPARE(desk.game().rules().actors[desk.game().state()[thePlayer].kind].id, Id("kirby"));
    }

    void noLinkLeadsToThePageInFront() {
        Laptop desk;
        desk.goTo("Wind Slash");
        const QWidget* link = shown<QWidget>("inspector").findChild<QWidget*>("openRecord");
        QVERIFY(!link->isVisible());
        desk.goTo("Weapons");
        desk.document().select({Path("abilities/wind_slash")});
        QVERIFY(link->isVisible());
    }

    void aProblemUnfoldsItsFieldOnAPageThatHasJustOpened() {
        Laptop desk;
        shown<QWidget>("pages");
        emit desk.document().revealRequested(Path("abilities/wind_slash/when"), std::nullopt);
        QTRY_COMPARE(QApplication::focusWidget(), control(&shown<QWidget>("pages"), "when"));
    }

    void aWrongEntryOnAnotherTabIsBroughtToTheFront() {
        Laptop desk;
        desk.goTo("Spin Attack");
        typeInto(&shown<QWidget>("pages"), "attack", "oops +");
        desk.click("labButton");
        desk.key(Qt::Key_F5);
        QCOMPARE(shown<QLineEdit>("attack").text(), "oops +");
        QVERIFY(shown<QLineEdit>("attack").hasFocus());
    }

    void theStatusBarSpeaksOfThePageInFront() {
        Laptop desk;
        desk.goTo("Weapons");
        desk.typeInTable("Broadsword", "Damage", "31");
        desk.key(Qt::Key_Return);
        QCOMPARE(shown<QLabel>("status").text(), "Rows: 4");
        desk.click("labButton");
        desk.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!desk.document().isModified());
        QCOMPARE(shown<QLabel>("status").text(), "");
    }
};

EMBERFORGE_TEST(FindingTheWayTest)
#include "finding_the_way_test.moc"
