// The tools that paint terrain, by mouse and by keyboard.
#include "tests/ui/map/map_desk.h"

#include <QSpinBox>

using namespace emberforge;
using namespace emberforge::test;

class PaintingTest : public QObject {
    Q_OBJECT

    static constexpr auto empty = ".....|.....|.....|.....|.....";

private slots:
    void aQuickDragLeavesNoGapAndIsOneNamedStep() {
        MapDesk desk(empty);
        desk.choose("terrain/wall");
        desk.press({0, 0});
        desk.hover({4, 0});
        desk.release({4, 2});
        QCOMPARE(desk.rows(), "#####|....#|....#|.....|.....");
        QCOMPARE(desk.steps(), 1);
        QCOMPARE(desk.document.history().undoText(), "Paint Wall");
        desk.document.history().undo();
        QCOMPARE(desk.rows(), empty);
    }

    void escapeCancelsADragOfAnyTool() {
        for (const Qt::Key tool : {Qt::Key_B, Qt::Key_E, Qt::Key_P, Qt::Key_O, Qt::Key_C}) {
            MapDesk desk("____|____|____");
            desk.key(tool);
            desk.press({0, 0});
            desk.hover({3, 2});
            desk.key(Qt::Key_Escape);
            desk.release({3, 1});
            QCOMPARE(desk.rows(), "____|____|____");
            QCOMPARE(desk.steps(), 0);
        }
    }

    void theBrushGrowsAndStopsAtTheEdge() {
        MapDesk desk(empty);
        desk.choose("terrain/wall");
        desk.key(Qt::Key_BracketRight);
        desk.key(Qt::Key_BracketRight);
        QCOMPARE(desk.find<QSpinBox>("brushSize").value(), 3);
        desk.click({4, 1});
        QCOMPARE(desk.rows(), "...##|...##|...##|.....|.....");
    }

    void shiftDrawsLinesFromClickToClick() {
        MapDesk desk(empty);
        desk.choose("terrain/wall");
        desk.click({0, 0}, Qt::ShiftModifier);
        desk.click({3, 3}, Qt::ShiftModifier);
        desk.hover({0, 3});
        desk.drag({0, 4}, {2, 4}, Qt::ShiftModifier);
        QCOMPARE(desk.rows(), "#....|.#...|..#..|...#.|###..");
    }

    void mirrorsRepeatAStroke() {
        MapDesk desk(empty);
        desk.choose("terrain/wall");
        desk.clickButton("flip-horizontal");
        desk.click({0, 0});
        desk.clickButton("flip-vertical");
        desk.click({1, 1});
        QCOMPARE(desk.rows(), "#...#|.#.#.|.....|.#.#.|.....");
    }

    void theEraserTakesWhatIsOnTopWhereItStarts() {
        MapDesk desk("____|____",
                     {"actor: undead, at: [0, 0]", "object: bonfire, at: [2, 0]", "actor: undead, at: [3, 1]"});
        desk.key(Qt::Key_E);
        desk.drag({0, 0}, {3, 0});
        desk.drag({1, 1}, {3, 1});
        QCOMPARE(desk.rows(), "____|_...");
        QCOMPARE(desk.entities(), "undead 3,1");
        QCOMPARE(desk.steps(), 2);
    }

    void aDiagonalWallHoldsAFillButNotReplaceAll() {
        MapDesk desk("..#.|.#..|#...");
        desk.choose("terrain/floor");
        desk.key(Qt::Key_F);
        desk.click({0, 0});
        QCOMPARE(desk.rows(), "__#.|_#..|#...");
        desk.key(Qt::Key_A);
        desk.choose("terrain/valley");
        desk.click({2, 0});
        QCOMPARE(desk.rows(), "__+.|_+..|+...");
    }

    void shapes_data() {
        QTest::addColumn<QStringList>("buttons");
        QTest::addColumn<QString>("rows");
        QTest::newRow("rectangle") << QStringList() << "#####|#####|#####|#####|#####";
        QTest::newRow("its outline") << QStringList{"outline"} << "#####|#...#|#...#|#...#|#####";
        QTest::newRow("ellipse") << QStringList{"ellipse"} << ".###.|#####|#####|#####|.###.";
        QTest::newRow("ring") << QStringList{"ellipse", "outline"} << ".###.|##.##|#...#|##.##|.###.";
        QTest::newRow("line") << QStringList{"line"} << "....#|...#.|..#..|.#...|#....";
    }
    void shapes() {
        QFETCH(QStringList, buttons);
        QFETCH(QString, rows);
        MapDesk desk(empty);
        desk.choose("terrain/wall");
        desk.key(Qt::Key_P);
        for (const QString& button : buttons) {
            desk.clickButton(qPrintable(button));
        }
        desk.drag({4, 0}, {0, 4});
        QCOMPARE(desk.rows(), rows);
        QCOMPARE(desk.steps(), 1);
    }

    void shiftMakesASquare() {
        MapDesk desk(empty);
        desk.key(Qt::Key_P);
        desk.choose("terrain/wall");
        desk.drag({0, 0}, {2, 1}, Qt::ShiftModifier);
        QCOMPARE(desk.rows(), "###..|###..|###..|.....|.....");
    }

    void aRoomIsWallsAroundTheHeldGround() {
        MapDesk desk(empty);
        desk.choose("terrain/floor");
        desk.key(Qt::Key_O);
        desk.drag({0, 0}, {4, 3});
        QCOMPARE(desk.rows(), "#####|#___#|#___#|#####|.....");
    }

    void scatterPaintsOnlyWhatHasWeight() {
        MapDesk desk(empty);
        desk.key(Qt::Key_C);
        desk.find<QSpinBox>("brushSize").setValue(5);
        desk.clickButton("weights");
        desk.find<QSpinBox>("weight_").setValue(0);
        desk.find<QSpinBox>("weight_wall").setValue(1);
        desk.find<QSpinBox>("weight_floor").setValue(1);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        desk.click({2, 2});
        QVERIFY(desk.rows().contains('#') && desk.rows().contains('_'));
        QCOMPARE(desk.rows().count('#') + desk.rows().count('_'), 25);
    }

    void theRightButtonPicksUpTerrainAndStamps() {
        MapDesk desk("#_...|+....|.....");
        desk.click({1, 0}, {}, Qt::RightButton);
        desk.click({4, 0});
        desk.drag({0, 0}, {1, 1}, {}, Qt::RightButton);
        desk.key(Qt::Key_X);
        desk.click({4, 2});
        QCOMPARE(desk.rows(), "#_.._|+.._#|....+");
        desk.key(Qt::Key_Escape);
        desk.click({0, 2});
        QCOMPARE(desk.rows(), "#_.._|+.._#|_...+");
    }

    void aSelectionKeepsPaintInside() {
        MapDesk desk("....|....");
        desk.key(Qt::Key_R);
        desk.drag({1, 0}, {2, 1});
        desk.choose("terrain/wall");
        desk.drag({0, 0}, {3, 0});
        desk.choose("terrain/floor");
        desk.key(Qt::Key_F);
        desk.click({1, 1});
        QCOMPARE(desk.rows(), ".##.|.__.");
    }

    void lockedOrHiddenTerrainIsNotPainted() {
        for (const char* action : {"lockTerrain", "hideTerrain"}) {
            MapDesk desk("___|___");
            desk.trigger(action);
            for (const Qt::Key tool : {Qt::Key_B, Qt::Key_E, Qt::Key_F, Qt::Key_P, Qt::Key_O, Qt::Key_C, Qt::Key_A}) {
                desk.key(tool);
                desk.drag({0, 0}, {2, 1});
            }
            QCOMPARE(desk.steps(), 0);
            VERIFY_CONTAINS(desk.message, "hidden or locked");
        }
    }

    void theKeyboardAloneCanPaint() {
        MapDesk desk(empty, {"actor: unkindled, at: [0, 0]"});
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Right, Qt::Key_Return, Qt::Key_P, Qt::Key_Down, Qt::Key_Down,
                                  Qt::Key_Return, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return}) {
            desk.key(key);
        }
        QCOMPARE(desk.rows(), ".#...|.....|.##..|.##..|.....");
        QCOMPARE(desk.page->cursorCell(), std::optional(Cell{2, 3}));
    }

    void aGhostShowsAClickAndChangesNothing() {
        MapDesk desk(empty);
        desk.choose("terrain/wall");
        desk.key(Qt::Key_F);
        const QImage before = desk.pictureOf({4, 4});
        desk.hover({0, 0});
        QVERIFY(desk.pictureOf({4, 4}) != before);
        desk.hover({-1, 0});
        QCOMPARE(desk.pictureOf({4, 4}), before);
        QCOMPARE(desk.steps(), 0);
    }
};

EMBERFORGE_TEST(PaintingTest)
#include "painting_test.moc"
