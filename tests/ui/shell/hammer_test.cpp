// The walk-through of docs/abilities.md in the whole editor, from a new project to playing it.
#include "tests/ui/fields/panel_desk.h"
#include "tests/ui/shell/editor_desk.h"
#include "ui/play/game_session.h"
#include "ui/play/play_view.h"

using namespace emberforge;
using namespace emberforge::test;

class HammerTest : public QObject {
    Q_OBJECT

private slots:
    void aHammerIsMadeBoundPlacedAndPlayed() {
        EditorDesk desk;
        desk.click("newProjectButton");
        const auto page = [] { return &shown<QWidget>("pages"); };
        const auto inspector = [] { return &shown<QWidget>("inspectorDock"); };
        desk.goTo("Weapons");
        click(page(), "addRecordButton");
        type("Hammer");
        press(Qt::Key_Return);
        pick(inspector(), "move_set", "Hammer moves");
        click(inspector(), "move_setOpen");
        pick(control(page(), "special_down"), "bind", "Quake");
        pick(control(page(), "special_down"), "hold", "2");
        click(control(page(), "special_down"), "move");
        pick(page(), "area", "Burst");
        pick(page(), "effects", "push");
        type("2");
        pick(page(), "effects", "cover");
        pick(page(), "only_on", "dirt");
        enter(page(), "rounds", "hold + 1");

        desk.goTo("First Room");
        desk.choose("actors/hero");
        desk.clickCell({7, 9});
        desk.choose("weapons/hammer");
        desk.clickCell({7, 9});
        desk.key(Qt::Key_F5);
        // The rat from [10, 8] comes up while he takes the hammer and charges it.
        desk.key(Qt::Key_G);
        auto& view = shown<PlayView>();
        QTest::keyPress(&view, Qt::Key_X);
        QTest::keyClick(&view, Qt::Key_Down);
        QTest::keyRelease(&view, Qt::Key_X);
        desk.keys({Qt::Key_Plus, Qt::Key_Return});

        QCOMPARE(desk.game().run().entries().back().text, "use quake hold 1");
        VERIFY_CONTAINS(desk.log(), "Rat flies 2 cells");
        QCOMPARE(desk.game().state().level.patches.size(), 8U);
    }
};

EMBERFORGE_TEST(HammerTest)
#include "hammer_test.moc"
