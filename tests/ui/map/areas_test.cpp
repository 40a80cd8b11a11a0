// Selecting areas, and moving, turning, copying and pasting them.
#include "tests/ui/map/map_desk.h"

#include <QClipboard>
#include <QInputDialog>

using namespace emberforge;
using namespace emberforge::test;

class AreasTest : public QObject {
    Q_OBJECT

    static void select(MapDesk& desk, Cell from, Cell to) {
        desk.key(Qt::Key_R);
        desk.drag(from, to);
    }

private slots:
    void selectionsAddSubtractAndIntersect() {
        MapDesk desk("..#.|..#.");
        select(desk, {0, 0}, {1, 1});
        QCOMPARE(desk.area(), "xx--|xx--");
        desk.drag({1, 0}, {3, 0}, Qt::ShiftModifier);
        QCOMPARE(desk.area(), "xxxx|xx--");
        desk.key(Qt::Key_W);
        desk.click({0, 0}, Qt::ControlModifier);
        QCOMPARE(desk.area(), "--xx|----");
        desk.key(Qt::Key_S);
        desk.click({0, 0}, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(desk.area(), "---x|----");
        desk.click({0, 0});
        QCOMPARE(desk.area(), "xx-x|xx-x");
        desk.key(Qt::Key_Escape);
        QCOMPARE(desk.area(), "");
    }

    void anAreaMovesWithItsEntities() {
        MapDesk desk("#_cc|cccc", {"actor: undead, at: [1, 0]", "actor: skeleton, at: [3, 0]"});
        select(desk, {0, 0}, {1, 0});
        desk.drag({0, 0}, {2, 1});
        QCOMPARE(desk.rows(), "..cc|cc#_");
        QCOMPARE(desk.entities(), "undead 3,1; skeleton 3,0");
        QCOMPARE(desk.area(), "----|--xx");
        QCOMPARE(desk.steps(), 1);
    }

    void aNudgedAreaSparesWhatItPassesOver() {
        MapDesk desk("#ccc|_ccc");
        select(desk, {0, 0}, {0, 1});
        for (const Qt::Key key : {Qt::Key_V, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right}) {
            desk.key(key);
        }
        QCOMPARE(desk.rows(), ".cc#|.cc_");
    }

    void flipsAndRotatesWithEntities() {
        MapDesk desk("#_c|...|...", {"actor: undead, at: [2, 0]"});
        select(desk, {0, 0}, {2, 2});
        desk.key(Qt::Key_Z);
        QCOMPARE(desk.rows(), "..#|.._|..c");
        desk.key(Qt::Key_X);
        QCOMPARE(desk.rows(), "#..|_..|c..");
        desk.key(Qt::Key_Y);
        QCOMPARE(desk.rows(), "c..|_..|#..");
        QCOMPARE(desk.entities(), "undead 0,0");
    }

    void cutAndPasteBetweenMaps() {
        MapDesk desk("#_c", {"actor: undead, at: [1, 0], hp: 7"}, {{"maps/crypt.yaml", mapYaml("+++|+++")}});
        select(desk, {0, 0}, {1, 0});
        desk.page->perform(EditCommand::Cut);
        QCOMPARE(desk.rows(), "..c");
        QCOMPARE(desk.entities(), "");
        QCOMPARE(QGuiApplication::clipboard()->text(), "#u\n");
        desk.open("crypt");
        desk.page->perform(EditCommand::Paste);
        desk.click({2, 1});
        QCOMPARE(desk.rows(), "+++|+#_");
        QCOMPARE(desk.entities(), "undead 2,1");
        QCOMPARE(numberAt(desk.document.project(), "maps/crypt/entities/0/hp"), Number(7));
    }

    void inAnotherProjectDirtStaysDirtAndWhatIsMissingIsNamed() {
        {
            MapDesk source(".#c", {"actor: yhorm, at: [0, 0]"});
            select(source, {0, 0}, {2, 0});
            source.page->perform(EditCommand::Copy);
        }
        MapDesk desk("___", {},
                     {{"terrain.yaml", "floor: {glyph: _}\nwall: {glyph: \".\"}\ndirt: {glyph: \"#\"}\n"},
                      {"actors.yaml", "undead: {}\n"}});
        desk.page->perform(EditCommand::Paste);
        VERIFY_CONTAINS(desk.message, "terrain Cemetery");
        VERIFY_CONTAINS(desk.message, "actor Yhorm");
        desk.click({1, 0});
        QCOMPARE(desk.rows(), "#._");
        QCOMPARE(desk.entities(), "");
    }

    void aPasteThatPutsTwoActorsOnACellChangesNothing() {
        MapDesk desk("#_..", {"actor: undead, at: [1, 0]", "actor: skeleton, at: [3, 0]"});
        select(desk, {0, 0}, {1, 0});
        desk.page->perform(EditCommand::Copy);
        desk.page->perform(EditCommand::Paste);
        desk.click({3, 0});
        VERIFY_CONTAINS(desk.message, "already stands");
        QVERIFY(!desk.document.isModified());
    }

    void glyphTextFromAnotherProgramIsPasted() {
        MapDesk desk("ccc|ccc|ccc");
        QGuiApplication::clipboard()->setText("  ###\r\n  #s\r\n   _#\r\n");
        desk.page->perform(EditCommand::Paste);
        desk.click({1, 1});
        QCOMPARE(desk.rows(), "###|#.c|c_#");
        QCOMPARE(desk.entities(), "skeleton 1,1");
    }

    void textThatIsNoMapGetsAMessageAndChangesNothing_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("prose") << "##\n#?" << "'?' in row 2, column 2";
        QTest::newRow("blank") << " \n\n" << "no map to paste";
        QTest::newRow("too wide") << QString(9000, '#') << "at most 8192";
    }
    void textThatIsNoMapGetsAMessageAndChangesNothing() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        MapDesk desk("...");
        QGuiApplication::clipboard()->setText(text);
        desk.page->perform(EditCommand::Paste);
        VERIFY_CONTAINS(desk.message, message);
        desk.click({1, 0});
        QVERIFY(!desk.document.isModified());
    }

    void aStampIsSavedWithTheProjectAndUsedFromThePalette() {
        MapDesk desk("#_..", {"object: bonfire, at: [1, 0]"});
        select(desk, {0, 0}, {1, 0});
        desk.trigger("saveStamp");
        auto* dialog = desk.window.findChild<QInputDialog*>();
        dialog->setTextValue("Shrine");
        dialog->accept();
        const Folder folder;
        must(desk.document.saveAs(folder.path()));
        QCOMPARE(folder.read("stamps/shrine.yaml"), "name: Shrine\n" + mapYaml("#_", {"object: bonfire, at: [1, 0]"}));
        desk.click({3, 0});
        desk.choose("stamps/shrine");
        desk.click({3, 0});
        QCOMPARE(desk.rows(), "#_#_");
        QCOMPARE(desk.entities(), "bonfire 1,0; bonfire 3,0");
    }
};

EMBERFORGE_TEST(AreasTest)
#include "areas_test.moc"
