// Looking at a map: zoom, panning, screen scales, overlays and marks.
#include "core/edit/records.h"
#include "tests/ui/map/map_desk.h"
#include "ui/document/live_checks.h"
#include "ui/map/map_canvas.h"
#include "ui/map/markings.h"
#include "ui/map/tools/tools.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QProcess>

using namespace emberforge;
using namespace emberforge::test;

class CanvasTest : public QObject {
    Q_OBJECT

    static std::string field(std::size_t width, std::size_t height) {
        std::string rows(width, '.');
        for (std::size_t row = 1; row < height; ++row) {
            rows += '|' + std::string(width, '.');
        }
        return rows;
    }

private slots:
    void aLargeMapOpensOnThePlayerAndASmallOneWhole() {
        const MapDesk large(field(300, 200), {"actor: unkindled, at: [250, 150]"});
        QVERIFY(large.page->canvas()->rect().contains(large.page->pointOf({250, 150})));
        QVERIFY(large.page->view().zoom() >= 0.5);
        MapDesk small(field(30, 20));
        QVERIFY(small.page->view().visibleCells().contains(QRectF(0, 0, 30, 20)));
        small.window.resize(900, 550);
        QTRY_VERIFY(small.page->width() < 700);
        QVERIFY(small.page->view().visibleCells().contains(QRectF(0, 0, 30, 20)));
    }

    void zoomKeepsTheCellUnderTheCursor() {
        const MapDesk desk(field(100, 100));
        const QPoint point = desk.page->pointOf({44, 55});
        const double before = desk.page->view().zoom();
        QWheelEvent wheel(point, point, {}, {0, 240}, Qt::NoButton, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(desk.page->canvas(), &wheel);
        QVERIFY(desk.page->view().zoom() > before);
        QVERIFY((desk.page->pointOf({44, 55}) - point).manhattanLength() <= 2);
    }

    void spaceAndTheMiddleButtonPanWithoutPainting() {
        MapDesk desk(field(100, 100));
        desk.key(Qt::Key_B);
        const QPoint target = desk.page->pointOf({53, 52});
        const auto pull = [&](Cell cell, Qt::MouseButton button) {
            desk.press(cell, {}, button);
            desk.hover(desk.page->view().camera().cellAt(target));
            QTest::mouseRelease(desk.page->canvas(), button, {}, target);
            return desk.page->pointOf(cell);
        };
        QCOMPARE(pull({50, 50}, Qt::MiddleButton), target);
        QTest::keyPress(desk.window.focusWidget(), Qt::Key_Space);
        QCOMPARE(pull({48, 47}, Qt::LeftButton), target);
        QCOMPARE(desk.steps(), 0);
    }

    void theMinimapTakesTheViewToAClick() {
        const MapDesk desk(field(400, 400), {"actor: unkindled, at: [1, 1]"});
        QTest::mouseClick(&desk.find<QWidget>("minimap"), Qt::LeftButton);
        QVERIFY(desk.page->view().visibleCells().contains(QPointF(200, 200)));
    }

    /// theSameAtOtherScreenScales runs this again.
    void tilesHaveNoSeamsAndAClickHitsTheLitCell() {
        MapDesk desk(field(12, 12));
        QCOMPARE(desk.window.devicePixelRatioF(), qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
        desk.key(Qt::Key_B);
        for (const double zoom : {0.41, 0.75, 1.0}) {
            desk.page->view().setZoom(zoom);
            const Camera camera = desk.page->view().camera();
            const QRect map = camera.rectOf(CellRect{0, 0, 12, 12});
            desk.hover({-1, -1});
            QImage expected(desk.page->canvas()->grab().size(), QImage::Format_RGB32);
            MapRenderer renderer;
            renderer.setProject(desk.document.project());
            renderer.setShowsGrid(true);
            QPainter painter(&expected);
            renderer.paintTerrain(painter, camera, desk.page->map().grid(), map);
            painter.end();
            QImage shown = desk.page->canvas()->grab().toImage().convertToFormat(QImage::Format_RGB32);
            shown.setDevicePixelRatio(1);
            QCOMPARE(shown.copy(map), expected.copy(map));

            // The last whole point of the widget that lies in the cell.
            const QRect lit = camera.rectOf(Cell{7, 5});
            const QPoint corner(qFloor(lit.right() / camera.scale), qFloor(lit.bottom() / camera.scale));
            QTest::mouseClick(desk.page->canvas(), Qt::LeftButton, {}, corner);
            QCOMPARE(desk.rows().indexOf('#'), 5 * 13 + 7);
            shown = desk.page->canvas()->grab().toImage();
            for (const QPoint pixel : {lit.topLeft(), lit.topRight(), lit.bottomLeft(), lit.bottomRight()}) {
                QCOMPARE(shown.pixelColor(pixel), marking::cursor);
            }
            QVERIFY(shown.pixelColor(lit.bottomRight() + QPoint(1, 1)) != marking::cursor);
            desk.document.history().undo();
        }
    }

    /// Qt reads the scale once, as a program starts.
    void theSameAtOtherScreenScales() {
        for (const char* scale : {"1.5", "2"}) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("QT_SCALE_FACTOR", scale);
            QProcess test;
            test.setProcessEnvironment(environment);
            test.start(QCoreApplication::applicationFilePath(),
                       {"canvas_test", "tilesHaveNoSeamsAndAClickHitsTheLitCell"});
            QVERIFY(test.waitForFinished(-1));
            QVERIFY2(test.exitStatus() == QProcess::NormalExit && test.exitCode() == 0, test.readAll().constData());
        }
    }

    void lettersTypedIntoAListOrLineChooseNoTool() {
        MapDesk desk("...", {"actor: undead, at: [0, 0]"});
        const auto& panel = desk.find<QWidget>("entities");
        for (QWidget* widget :
             std::initializer_list<QWidget*>{panel.findChild<QListView*>(), panel.findChild<QLineEdit*>()}) {
            widget->setFocus();
            desk.key(Qt::Key_E);
            QCOMPARE(desk.editing.toolbox().settings().tool, &pointerTool());
        }
        QCOMPARE(panel.findChild<QLineEdit*>()->text(), "e");
        desk.page->setFocus();
        desk.editing.setCurrentPage(nullptr);
        desk.key(Qt::Key_E);
        QCOMPARE(desk.editing.toolbox().settings().tool, &pointerTool());
    }

    void theMouseBringsTheKeysFromAListButNotFromALine() {
        const MapDesk desk("...");
        const auto focusAfterEntering = [&](QWidget* from) {
            from->setFocus();
            QEnterEvent enter({}, {}, {});
            QCoreApplication::sendEvent(desk.page->canvas(), &enter);
            return desk.window.focusWidget();
        };
        QCOMPARE(focusAfterEntering(desk.window.findChild<QListView*>()), &desk.page->view());
        QCOMPARE(focusAfterEntering(desk.window.findChild<QLineEdit*>()), desk.window.findChild<QLineEdit*>());
    }

    void aPageOutlivesItsMap() {
        MapDesk desk("...", {"actor: undead, at: [0, 0]"});
        desk.key(Qt::Key_B);
        desk.press({1, 0});
        desk.document.apply("Rename", renameRecord(desk.document.project(), {TableKind::Maps, Id("room")}, Id("hall")));
        const Project renamed = desk.document.project();
        desk.release({2, 0});
        for (QAction* action : desk.editing.toolActions()) {
            action->trigger();
            desk.drag({0, 0}, {1, 0});
            desk.key(Qt::Key_Right);
        }
        for (const EditCommand command : {EditCommand::SelectAll, EditCommand::Cut, EditCommand::Duplicate}) {
            desk.page->perform(command);
        }
        desk.window.grab();
        QVERIFY(desk.document.project() == renamed);
        desk.document.history().undo();
        desk.hover({0, 0});
        QCOMPARE(desk.status, "0, 0  Dirt  Undead");
    }

    void aProblemIsMarkedAndToldOnHover() {
        MapDesk desk("...|...", {"actor: undead, at: [2, 1]"});
        desk.choose("terrain/wall");
        desk.click({2, 1});
        desk.hover({-1, -1});
        // No events have run since the click, so neither have the checks.
        const QImage unmarked = desk.pictureOf({2, 1});
        QTRY_VERIFY(desk.document.checks().isCurrent());
        QVERIFY(desk.pictureOf({2, 1}) != unmarked);
        desk.hover({2, 1});
        VERIFY_CONTAINS(desk.find<QLabel>("cursorNote").text(), "inside Wall");
        desk.hover({0, 0});
        QVERIFY(desk.find<QLabel>("cursorNote").isHidden());
    }

    void distancesGoAroundWallsAndFollowEdits() {
        MapDesk desk(".#.#.|.#.#.|...#.", {"actor: unkindled, at: [0, 0]"});
        const auto statusAt = [&](Cell cell) {
            desk.hover({0, 0});
            desk.hover(cell);
            return desk.status;
        };
        desk.key(Qt::Key_2);
        QTRY_COMPARE(statusAt({2, 0}), "2, 0  Dirt  Steps from the start: 4");
        QCOMPARE(statusAt({4, 0}), "4, 0  Dirt  Out of the player's reach");
        desk.key(Qt::Key_E);
        desk.click({3, 0});
        QTRY_COMPARE(statusAt({4, 0}), "4, 0  Dirt  Steps from the start: 5");
    }

    void enemiesNoticeAndReachAsTheirRecordsSay() {
        const MapDesk desk(".....",
                           {"actor: unkindled, at: [0, 0]", "actor: undead, at: [1, 0]",
                            "actor: undead, at: [2, 0], behaviour: idle",
                            "actor: undead, at: [3, 0], notice: 9, abilities: [bomb]"},
                           {{"abilities.yaml", "bomb: {aim: cell, range: 4, area: burst, radius: 2}\n"}});
        const std::vector<Threat> threats = threatsOn(desk.page->map());
        QCOMPARE(threats.size(), 2U);
        QCOMPARE(std::pair(threats[0].notice, threats[0].reach), std::pair(5, 1));
        QCOMPARE(std::pair(threats[1].notice, threats[1].reach), std::pair(9, 6));
    }

    void theSelectedAbilityIsShownWhereItWouldHit() {
        MapDesk desk(field(9, 1), {"actor: unkindled, at: [4, 0]"});
        const AddedRecord added = addRecord(desk.document.project(), TableKind::Abilities, "Jab");
        desk.document.apply("Add",
                            with(with(added.project, "abilities/jab/aim", "direction"), "abilities/jab/area", "line"),
                            {Selection{added.key.path()}});
        desk.hover({8, 0});
        const QImage near = desk.pictureOf({5, 0});
        const QImage far = desk.pictureOf({7, 0});
        desk.key(Qt::Key_4);
        QCOMPARE(desk.find<QComboBox>("previewedAbility").currentText(), "Jab");
        QVERIFY(desk.pictureOf({5, 0}) != near);
        QCOMPARE(desk.pictureOf({7, 0}), far);
    }
};

EMBERFORGE_TEST(CanvasTest)
#include "canvas_test.moc"
