// Making, resizing and exporting maps, and the overview of them.
#include "tests/ui/map/map_desk.h"
#include "ui/map/map_dialogs.h"
#include "ui/map/overview_page.h"
#include "ui/render/text.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

using namespace emberforge;
using namespace emberforge::test;

class MapDialogsTest : public QObject {
    Q_OBJECT

    static void setSize(const MapDesk& desk, int width, int height) {
        desk.find<QSpinBox>("width").setValue(width);
        desk.find<QSpinBox>("height").setValue(height);
    }

private slots:
    void aNewMapIsWalledHasThePlayerAndIsOpened() {
        MapDesk desk(".");
        Path revealed;
        connect(&desk.document, &Document::revealRequested, this, [&](const Path& path) { revealed = path; });
        desk.key(Qt::Key_M, Qt::ControlModifier);
        QTest::keyClicks(&desk.find<QLineEdit>("name"), "Boss Hall");
        setSize(desk, 5, 3);
        QTest::keyClick(&desk.find<QLineEdit>("name"), Qt::Key_Return);
        QCOMPARE(revealed, Path("maps/boss_hall"));
        desk.open("boss_hall");
        QCOMPARE(desk.rows(), "#####|#...#|#####");
        QCOMPARE(desk.entities(), "unkindled 2,1");
    }

    void growingKeepsTheEntitiesOnTheEdges() {
        MapDesk desk("__|__", {"actor: undead, at: [0, 0]", "actor: skeleton, at: [1, 1]"});
        desk.trigger("resizeMap");
        setSize(desk, 4, 3);
        desk.clickButton("anchor7");
        desk.find<QDialog>("resizeDialog").accept();
        QCOMPARE(desk.rows(), "....|.__.|.__.");
        QCOMPARE(desk.entities(), "undead 1,1; skeleton 2,2");
    }

    void shrinkingNamesWhatWouldBeLostFirst() {
        MapDesk desk("___", {"actor: undead, at: [0, 0]", "actor: yhorm, at: [2, 0]"});
        desk.trigger("resizeMap");
        setSize(desk, 2, 1);
        QTRY_COMPARE(desk.find<QLabel>("losses").text(), "This removes Yhorm the Giant at [2, 0].");
        QCOMPARE(desk.steps(), 0);
        desk.find<QDialog>("resizeDialog").accept();
        QCOMPARE(desk.entities(), "undead 0,0");
        desk.document.history().undo();
        QVERIFY(!desk.document.isModified());
    }

    void aPngHas32PixelsToACell() {
        const Folder folder;
        const QString file = fromFilePath(folder.path() / "map.png");
        must(exportPng(sample(), Id("catacombs"), file));
        QCOMPARE(QImage(file).size(), QSize(44 * 32, 18 * 32));
        VERIFY_CONTAINS(messageOf(exportPng(sample(), Id("catacombs"), file + "/inside.png")), "could not be written");
    }

    void theOverviewFollowsDoorsFromTheStartAndOpensAMap() {
        MapDesk desk(".");
        OverviewPage overview(desk.document);
        overview.resize(900, 700);
        overview.show();
        const QPoint start = overview.pointOf(Id("profane_capital"));
        QVERIFY(overview.pointOf(Id("catacombs")).x() > start.x());
        QVERIFY(overview.pointOf(Id("room")).y() > start.y());
        Path revealed;
        connect(&desk.document, &Document::revealRequested, this, [&](const Path& path) { revealed = path; });
        QTest::mouseClick(overview.canvas(), Qt::LeftButton, {}, overview.pointOf(Id("catacombs")));
        QCOMPARE(revealed, Path("maps/catacombs"));
    }
};

EMBERFORGE_TEST(MapDialogsTest)
#include "map_dialogs_test.moc"
