// The inspector: records, entities and settings, typing that is never lost, pickers and pictures.
#include "tests/ui/fields/panel_desk.h"
#include "ui/fields/picture_picker.h"
#include "ui/fields/record_commands.h"

#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

using namespace emberforge;
using namespace emberforge::test;

class InspectorTest : public QObject {
    Q_OBJECT

    struct Desk : PanelDesk {
        explicit Desk(const char* selected)
            : PanelDesk(sampleStore("profane-capital",
                                    {{"maps/room.yaml", mapYaml("..#|...", {"actor: skeleton, at: [0, 0]"})}})) {
            document.select({Path(selected)});
        }
    };

private slots:
    void everyRecordOfEverySampleFitsTheNarrowestPanel() {
        for (const char* name : {"profane-capital", "tiered-dungeon", "smash-arena"}) {
            PanelDesk desk(sampleStore(name));
            Selection all{settingsPath()};
            for (const TableKind table : allTables) {
                for (const Record& record : desk.project().table(table).records()) {
                    all.push_back(RecordKey{table, record.id}.path());
                }
            }
            for (const Path& path : all) {
                desk.document.select({path});
                QCOMPARE(textOf(desk.inspector, "name").toStdString(), desk.text((path / "name").text()));
                QCOMPARE(desk.inspector->findChild<QScrollArea*>()->horizontalScrollBar()->maximum(), 0);
            }
            QVERIFY(!desk.document.isModified());
        }
    }

    void typingGoesToTheRecordThatItWasFor() {
        Desk desk("weapons/storm_ruler");
        typeInto(desk.inspector, "damage", "75");
        desk.document.select({Path("weapons/broadsword")});
        QCOMPARE(desk.number("weapons/storm_ruler/damage"), 75);
        QCOMPARE(textOf(desk.inspector, "damage"), "30");

        typeInto(desk.inspector, "damage", "31");
        desk.document.apply("Elsewhere", with(desk.project(), "actors/undead/hp", "5"),
                            {.select = Selection{Path("actors/undead")}});
        QTRY_COMPARE(desk.number("weapons/broadsword/damage"), 31);
        QCOMPARE(desk.number("actors/undead/damage"), 20);
    }

    void anotherChangeDisturbsNoTyping() {
        Desk desk("weapons/storm_ruler");
        typeInto(desk.inspector, "damage", "15");
        press(Qt::Key_Left);
        desk.document.apply("Elsewhere", with(desk.project(), "weapons/storm_ruler/price", "1"));
        type("2");
        QCOMPARE(textOf(desk.inspector, "price"), "1");
        QVERIFY(desk.document.commitTyping());
        QCOMPARE(desk.number("weapons/storm_ruler/damage"), 125);
    }

    void aWrongEntryIsExplainedAsItIsTyped() {
        Desk desk("weapons/storm_ruler");
        typeInto(desk.inspector, "damage", "price / 100");
        QCOMPARE(textOf(desk.inspector, "damageNote"), "= 20");
        type(" / 0");
        VERIFY_CONTAINS(textOf(desk.inspector, "damageNote"), "zero");
        QVERIFY(!desk.document.commitTyping());
        QCOMPARE(textOf(desk.inspector, "damage"), "price / 100 / 0");
        press(Qt::Key_Escape);
        QCOMPARE(textOf(desk.inspector, "damage"), "70");
    }

    void aFormulaTooLongForItsBoxIsShownWholeBelowIt() {
        Desk desk("weapons/storm_ruler");
        const QString formula = QString("price / 1000 + ").repeated(20) + "1";
        enter(desk.inspector, "damage", formula);
        QTRY_COMPARE(textOf(desk.inspector, "damageNote"), formula + " = 41");
        enter(desk.inspector, "damage", "price / 1000 + 1000 / 8");
        QTRY_COMPARE(textOf(desk.inspector, "damageNote"), "= 127");
    }

    void typingReplacesADimValueThatWasClicked() {
        Desk desk("maps/room/entities/0");
        click(desk.inspector, "hp");
        type("4");
        press(Qt::Key_Return);
        QCOMPARE(desk.number("maps/room/entities/0/hp"), 4);
    }

    void thePlayerStaysThePlayerAsAnotherActor() {
        Desk desk("maps/profane_capital/entities/0");
        pick(desk.inspector, "actor", "skel");
        QCOMPARE(desk.text("maps/profane_capital/entities/0/actor"), "skeleton");
        QCOMPARE(desk.text("maps/profane_capital/entities/0/behaviour"), "player");
    }

    void aFaultInAFileShowsAtItsField() {
        PanelDesk desk(
            sampleStore("starter", {{"weapons.yaml", "sword: {damage: price, price: damage, skills: [nope]}"}}));
        desk.document.select({Path("weapons/sword")});
        VERIFY_CONTAINS(textOf(desk.inspector, "damageNote"), "circular");
        QTRY_VERIFY(textOf(desk.inspector, "skillsNote").contains("'nope'"));
    }

    void aRunOfArrowKeysIsOneStep() {
        Desk desk("weapons/storm_ruler");
        click(desk.inspector, "damage");
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Down}) {
            press(key);
        }
        QCOMPARE(desk.number("weapons/storm_ruler/damage"), 72);
        QCOMPARE(desk.document.history().count(), 1);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(textOf(desk.inspector, "damage"), "70");
    }

    void anEntityOverridesAndResets() {
        Desk desk("maps/room/entities/0");
        enter(desk.inspector, "hp", "260");
        pick(desk.inspector, "weapon", "giant");
        QCOMPARE(desk.text("maps/room/entities/0/weapon"), "giant_axe");
        QCOMPARE(desk.number("maps/room/entities/0/hp"), 260);
        QCOMPARE(desk.number("actors/skeleton/hp"), 100);
        click(desk.inspector, "hpReset");
        click(desk.inspector, "weaponReset");
        QVERIFY(!desk.document.isModified());
        enter(desk.inspector, "at", "2, 0");
        QCOMPARE(desk.text("maps/room/entities/0/at"), "0, 0");
        enter(desk.inspector, "at", "2, 1");
        QCOMPARE(desk.text("maps/room/entities/0/at"), "2, 1");
    }

    void severalRecordsAtOnce() {
        Desk desk("weapons/broadsword");
        desk.document.select({Path("weapons/broadsword"), Path("weapons/giant_axe")});
        QCOMPARE(textOf(desk.inspector, "hit"), "80%");
        QCOMPARE(textOf(desk.inspector, "damage"), "");
        enter(desk.inspector, "damage", "*2");
        pick(desk.inspector, "skills", "dull");
        QCOMPARE(desk.number("weapons/broadsword/damage"), 60);
        QCOMPARE(desk.number("weapons/giant_axe/damage"), 100);
        QCOMPARE(desk.text("weapons/giant_axe/skills"), "spin_attack, dullness");
    }

    void theProjectsSettings() {
        Desk desk("project");
        enter(desk.inspector, "goal", "foes = 0");
        pick(desk.inspector, "start_map", "cata");
        pick(desk.inspector, "design_rules", "keep");
        pick(desk.inspector, "object", "bonfire");
        QCOMPARE(desk.text("project/goal"), "foes = 0");
        QCOMPARE(desk.text("project/start_map"), "catacombs");
        QCOMPARE(desk.text("project/design_rules/1/object"), "bonfire");
        desk.document.select({Path("project/columns/3")});
        enter(desk.inspector, "column", "power");
        QCOMPARE(desk.text("abilities/charge/when"), "weapon.power < 3");
    }

    void usedByLeadsToTheUser() {
        Desk desk("abilities/spin_attack");
        const QWidget* section = desk.inspector->findChild<QWidget*>("usedBy");
        QTRY_VERIFY(section->isVisible());
        QPushButton* link = section->findChild<QPushButton*>();
        QCOMPARE(link->text(), "Giant Axe › Skills");
        QTest::mouseClick(link, Qt::LeftButton);
        QCOMPARE(desk.document.selection(), Selection{Path("weapons/giant_axe")});
    }

    void picturesAreBuiltInOrImported() {
        Desk desk("weapons/broadsword");
        pick(desk.inspector, "sprite", "dagger");
        QCOMPARE(desk.text("weapons/broadsword/sprite"), "dagger");

        const Folder folder;
        const QString file = QString::fromStdString(folder.path() / "My Sheet.png");
        const FieldBinding sprite(desk.document, Path("weapons/broadsword/sprite"));
        folder.write("My Sheet.png", "no picture");
        importPicture(sprite, file, &desk.window);
        VERIFY_CONTAINS(desk.announced, "no PNG or SVG");

        QImage sheet(64, 64, QImage::Format_ARGB32);
        sheet.fill(Qt::red);
        QVERIFY(sheet.save(file));
        importPicture(sprite, file, &desk.window);
        QWidget* view = control(dialog(), "sheet");
        QTest::mouseClick(view, Qt::LeftButton, {}, {view->width() * 3 / 4, view->height() / 4});
        QCOMPARE(desk.text("weapons/broadsword/sprite"), "art/my_sheet.png#32,0,32,32");
        desk.document.history().undo();
        QVERIFY(!desk.project().assets().contains("art/my_sheet.png"));
    }

    void mapsAreDuplicatedRenamedAndDeleted() {
        Desk desk("maps/room");
        duplicateRecords(desk.document, {{TableKind::Maps, Id("room")}});
        click(desk.inspector, "renameRecord");
        typeInto(dialog(), "name", "Cellar");
        answer("confirm");
        QCOMPARE(rowsOf(desk.project(), "cellar"), "..#|...");
        confirmAndDelete(desk.document, {{TableKind::Maps, Id("cellar")}}, &desk.window);
        answer("confirm");
        QVERIFY(!desk.document.isModified());
    }

    void aTacticIsPickedByItsName() {
        const Desk desk("actors/skeleton");
        QCOMPARE(textOf(desk.inspector, "tactic"), "None");
        pick(desk.inspector, "tactic", "care");
        QCOMPARE(desk.text("actors/skeleton/tactic"), "careful");
        QCOMPARE(textOf(desk.inspector, "tactic"), "Careful");
        QVERIFY(control(desk.inspector, "tacticOpen")->isEnabled());
        pick(desk.inspector, "tactic", "none");
        QVERIFY(!desk.document.isModified());
    }

    void aFoldedGroupSaysWhatItHolds() {
        const Desk desk("weapons/storm_ruler");
        click(desk.inspector, "Attack");
        QCOMPARE(control(desk.inspector, "Attack")->accessibleDescription(), "Damage 70, Hit 60%");
    }
};

EMBERFORGE_TEST(InspectorTest)
#include "inspector_test.moc"
