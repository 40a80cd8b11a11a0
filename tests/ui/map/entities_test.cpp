// Placing, selecting, moving and linking entities.
#include "core/model/owner.h"
#include "tests/ui/map/map_desk.h"
#include "ui/document/record_drag.h"

#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>

using namespace emberforge;
using namespace emberforge::test;

class EntitiesTest : public QObject {
    Q_OBJECT

    const Id room{"room"};
    static constexpr auto hall = ".....|.....|....#";
    const std::vector<std::string> three{"actor: undead, at: [0, 0]", "actor: skeleton, at: [1, 1], weapon: giant_axe",
                                         "object: bonfire, at: [3, 0]"};

private slots:
    void aClickPlacesWhatThePaletteGave() {
        MapDesk desk(hall);
        desk.choose("actors/yhorm");
        desk.click({1, 1});
        desk.choose("weapons/storm_ruler");
        desk.click({1, 1});
        QCOMPARE(desk.entities(), "yhorm 1,1; storm_ruler 1,1");
        QCOMPARE(desk.document.history().undoText(), "Place Storm Ruler");
        QCOMPARE(desk.document.selection(), Selection{entityPath(room, 1)});
        QCOMPARE(desk.status, "1, 1  Dirt  Yhorm the Giant  Storm Ruler");
    }

    void thePlayerMovesInsteadOfDoubling() {
        MapDesk desk(hall, {"actor: unkindled, at: [0, 0]"});
        desk.choose("actors/unkindled");
        desk.click({2, 2});
        QCOMPARE(desk.entities(), "unkindled 2,2");
    }

    void noActorIsPlacedOnAnotherOrInAWall() {
        MapDesk desk(hall, three);
        desk.choose("actors/yhorm");
        for (const auto& [cell, reason] :
             {std::pair(Cell{0, 0}, "already stands"), std::pair(Cell{4, 2}, "inside Wall")}) {
            desk.hover(cell);
            VERIFY_CONTAINS(desk.find<QLabel>("cursorNote").text(), reason);
            desk.click(cell);
            VERIFY_CONTAINS(desk.message, reason);
        }
        QCOMPARE(desk.steps(), 0);
    }

    void aDroppedRecordIsPlaced() {
        MapDesk desk(hall);
        const std::unique_ptr<QMimeData> data(mimeDataOf({TableKind::Objects, Id("vendor")}));
        QDragEnterEvent enter(desk.page->pointOf({0, 0}), Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QCoreApplication::sendEvent(desk.page->canvas(), &enter);
        QDropEvent drop(desk.page->pointOf({3, 1}), Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QCoreApplication::sendEvent(desk.page->canvas(), &drop);
        QCOMPARE(desk.entities(), "vendor 3,1");
    }

    void thePaletteHidesTemplatesAndIsSearched() {
        MapDesk desk(hall, {}, {{"objects.yaml", "urn: {name: Urn}\nbase_urn: {name: Base Urn, template: true}\n"}});
        auto& palette = desk.find<QWidget>("palette");
        QTest::keyClicks(palette.findChild<QLineEdit*>(), "urn");
        const QAbstractItemModel& model = *palette.findChild<QListView*>()->model();
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(model.index(0, 0).data(), "Objects");
        QCOMPARE(model.index(1, 0).data(), "Urn");
    }

    void aFrameSelectsManyAndADragMovesThemInOneStep() {
        MapDesk desk(hall, three);
        desk.drag({2, 2}, {0, 0});
        QCOMPARE(desk.document.selection(), (Selection{entityPath(room, 0), entityPath(room, 1)}));
        desk.drag({0, 0}, {1, 1});
        QCOMPARE(desk.entities(), "undead 1,1; skeleton 2,2; bonfire 3,0");
        QCOMPARE(desk.steps(), 1);
        desk.drag({1, 1}, {3, 1});
        VERIFY_CONTAINS(desk.message, "inside Wall");
        QCOMPARE(desk.entities(), "undead 1,1; skeleton 2,2; bonfire 3,0");
    }

    void shiftTogglesAndClicksGoThroughACell() {
        MapDesk desk(hall, {"weapon: giant_axe, at: [0, 0]", "actor: undead, at: [0, 0]", "actor: undead, at: [2, 0]"});
        desk.click({0, 0});
        QCOMPARE(desk.document.selection(), Selection{entityPath(room, 1)});
        desk.click({0, 0});
        QCOMPARE(desk.document.selection(), Selection{entityPath(room, 0)});
        desk.click({2, 0}, Qt::ShiftModifier);
        QCOMPARE(desk.document.selection(), (Selection{entityPath(room, 0), entityPath(room, 2)}));
        desk.click({2, 0}, Qt::ShiftModifier);
        QCOMPARE(desk.document.selection(), Selection{entityPath(room, 0)});
    }

    void arrowsNudgeUntilSomethingIsInTheWay() {
        MapDesk desk(hall, three);
        desk.click({1, 1});
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right}) {
            desk.key(key);
        }
        QCOMPARE(desk.entities(), "undead 0,0; skeleton 3,2; bonfire 3,0");
        QCOMPARE(desk.steps(), 1);
    }

    void aDuplicateKeepsOverridesAndDeleteLeavesTheRest() {
        MapDesk desk(hall, three);
        desk.click({1, 1});
        desk.page->perform(EditCommand::Duplicate);
        QCOMPARE(desk.document.selection(), Selection{entityPath(room, 3)});
        QCOMPARE(textAt(desk.document.project(), "maps/room/entities/3/weapon"),
                 textAt(desk.document.project(), "maps/room/entities/1/weapon"));
        desk.click({1, 1});
        desk.page->perform(EditCommand::Delete);
        QCOMPARE(desk.entities(), "undead 0,0; bonfire 3,0; skeleton 2,1");
        QCOMPARE(desk.document.selection(), Selection{mapPath(room)});
    }

    void lockedEntitiesStay() {
        MapDesk desk(hall, three);
        desk.click({0, 0});
        desk.key(Qt::Key_L);
        desk.page->perform(EditCommand::Delete);
        desk.drag({0, 0}, {0, 1});
        desk.choose("actors/undead");
        desk.click({2, 2});
        QCOMPARE(desk.steps(), 0);
    }

    void hiddenEntitiesAreNotDrawn() {
        MapDesk desk(hall, three);
        desk.key(Qt::Key_H);
        const QImage hidden = desk.pictureOf({1, 1});
        desk.key(Qt::Key_H);
        QVERIFY(desk.pictureOf({1, 1}) != hidden);
        QCOMPARE(MapDesk(hall).pictureOf({1, 1}), hidden);
    }

    void theListFindsAnEntityByItsOverride() {
        MapDesk desk(hall, three);
        auto& list = *desk.find<QWidget>("entities").findChild<QListView*>();
        QTest::keyClicks(desk.find<QWidget>("entities").findChild<QLineEdit*>(), "giant");
        QCOMPARE(list.model()->rowCount(), 1);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(0, 0)).center());
        QCOMPARE(desk.document.selection(), Selection{entityPath(room, 1)});
        desk.click({0, 0});
        QVERIFY(!list.selectionModel()->hasSelection());
    }

    void doorsAreLinkedAcrossMapsAndADoubleClickGoesThrough() {
        MapDesk desk("##|..|##", {"object: fog_door, at: [0, 1]"},
                     {{"maps/crypt.yaml", mapYaml("#.#|#.#", {"object: fog_door, at: [1, 1]"})}});
        desk.click({0, 1});
        desk.key(Qt::Key_K);
        desk.open("crypt");
        desk.click({0, 0});
        VERIFY_CONTAINS(desk.message, "cannot stand");
        desk.click({1, 1});
        const auto field = [&](const char* path) { return must(findFieldAt(desk.document.project(), Path(path))); };
        const FieldAt back = field("maps/crypt/entities/0/to_cell");
        QCOMPARE(back.owner.view.cell(*back.field), std::optional(Cell{1, 1}));
        const FieldAt there = field("maps/room/entities/0/to_cell");
        QCOMPARE(there.owner.view.cell(*there.field), std::optional(Cell{1, 0}));
        QCOMPARE(desk.steps(), 1);

        Path revealed;
        connect(&desk.document, &Document::revealRequested, this, [&](const Path& path) { revealed = path; });
        QTest::mouseDClick(desk.page->canvas(), Qt::LeftButton, {}, desk.page->pointOf({1, 1}));
        QCOMPARE(revealed, mapPath(room));
    }
};

EMBERFORGE_TEST(EntitiesTest)
#include "entities_test.moc"
