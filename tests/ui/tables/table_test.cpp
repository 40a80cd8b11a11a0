// The table as a spreadsheet: typing, sorting, filtering, ranges, columns, and the records' commands.
#include "core/model/record_fields.h"
#include "tests/ui/fields/panel_desk.h"
#include "ui/tables/range_text.h"

#include <QClipboard>
#include <QHeaderView>
#include <QListWidget>
#include <QScrollBar>
#include <QTableView>

#include <rapidcheck.h>

using namespace emberforge;
using namespace emberforge::test;

class TableTest : public QObject {
    Q_OBJECT

    struct Weapons : PanelDesk {
        explicit Weapons(std::string_view name = "profane-capital") : PanelDesk(sampleStore(name)) {
            openTable(TableKind::Weapons);
        }
        void enterCell(const QString& name, const QString& heading, const QString& text) const {
            clickCell(name, heading);
            type(text);
            press(Qt::Key_Return);
        }
        void clickHeading(int column) const {
            const QHeaderView& header = *table().horizontalHeader();
            QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {header.sectionViewportPosition(column) + 20, 8});
        }
    };

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void everyTableShowsEveryFieldOfEverySample() {
        for (const char* name : {"profane-capital", "tiered-dungeon", "smash-arena"}) {
            PanelDesk desk(sampleStore(name));
            for (const TableKind table : allTables | std::views::take(9)) {
                desk.openTable(table);
                QCOMPARE(desk.table().model()->rowCount(), std::ssize(desk.project().table(table)));
                QCOMPARE(desk.table().model()->columnCount(), std::ssize(desk.project().schema().fields(table)));
            }
        }
    }

    void theTableAndTheInspectorShareRecordsAndHistory() {
        Weapons desk;
        desk.enterCell("Storm Ruler", "Damage", "75");
        QCOMPARE(desk.document.history().undoText(), "Set Damage of Storm Ruler");
        desk.clickCell("Storm Ruler", "Damage");
        QCOMPARE(textOf(desk.inspector, "damage"), "75");
        enter(desk.inspector, "hit", "90");
        QCOMPARE(desk.cell("Storm Ruler", "Hit").data(), "90%");
        desk.document.history().undo();
        desk.document.history().undo();
        QCOMPARE(desk.cell("Storm Ruler", "Damage").data(), "70");
        QVERIFY(!desk.document.isModified());
    }

    void whatIsTypedButNotEnteredCounts() {
        Weapons desk;
        desk.clickCell("Storm Ruler", "Damage");
        type("75");
        QVERIFY(desk.document.commitTyping());
        QCOMPARE(desk.number("weapons/storm_ruler/damage"), 75);
        type("76");
        desk.clickCell("Broadsword", "Damage");
        QCOMPARE(desk.number("weapons/storm_ruler/damage"), 76);
        QCOMPARE(desk.number("weapons/broadsword/damage"), 30);
    }

    void aWrongEntryStaysAndIsExplained_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("explanation");
        QTest::newRow("unknown") << "prize + 1" << "did you mean 'price'";
        QTest::newRow("circular") << "damage + 1" << "circular";
        QTest::newRow("zero") << "1 / 0" << "zero";
        QTest::newRow("range") << "9999999" << "out of range";
    }
    void aWrongEntryStaysAndIsExplained() {
        QFETCH(QString, typed);
        QFETCH(QString, explanation);
        Weapons desk;
        desk.enterCell("Storm Ruler", "Damage", typed);
        desk.clickCell("Broadsword", "Price");
        QCOMPARE(textOf(desk.page, "cellEntry"), typed);
        VERIFY_CONTAINS(textOf(desk.page, "cellNote"), explanation);
        QVERIFY(!desk.document.commitTyping());
        QVERIFY(!desk.document.isModified());
        press(Qt::Key_Escape);
        QVERIFY(desk.document.commitTyping());
    }

    void typingSurvivesAnotherRowGoing() {
        Weapons desk;
        desk.clickCell("Storm Ruler", "Damage");
        type("15");
        press(Qt::Key_Left);
        Project edited = desk.project();
        edited.editTable(TableKind::Weapons).remove(0);
        desk.document.apply("Elsewhere", edited);
        type("2");
        press(Qt::Key_Return);
        QCOMPARE(desk.number("weapons/storm_ruler/damage"), 125);
    }

    void aDecimalCommaSavesTheSameBytes() {
        const auto saved = [](QLocale::Language language, const QString& typed) {
            QLocale::setDefault(QLocale(language));
            Weapons desk;
            desk.enterCell("Broadsword", "Delay", typed);
            const Folder folder;
            must(desk.document.saveAs(folder.path()));
            return std::pair(folder.contents(), desk.cell("Broadsword", "Delay").data().toString());
        };
        const auto [german, shown] = saved(QLocale::German, "1,5");
        QCOMPARE(shown, "1,5");
        QVERIFY(german.at("weapons.yaml").find("delay: 1.5\n") != std::string::npos);
        QVERIFY(german == saved(QLocale::English, "1.5").first);
    }

    void aTemplatesFormulaReachesItsHeirs() {
        Weapons desk("tiered-dungeon");
        QCOMPARE(desk.cell("Great Maul", "Max").data(), "75");
        QVERIFY(desk.cell("Glaive", "Strength").data(Qt::ForegroundRole).isValid());
        QVERIFY(desk.cell("War Hammer", "Strength").data(Qt::FontRole).value<QFont>().bold());
        desk.clickCell("Melee Weapon", "Strength");
        type("10 * tie");
        press(Qt::Key_Tab);
        press(Qt::Key_Return);
        QCOMPARE(desk.cell("Glaive", "Strength").data(), "40");
        QCOMPARE(desk.cell("War Hammer", "Strength").data(), "18");
        desk.clickCell("War Hammer", "Strength");
        desk.page->perform(EditCommand::Delete);
        QCOMPARE(desk.cell("War Hammer", "Strength").data(), "40");
    }

    void headingsSortAndTheFilterNarrows() {
        Weapons desk;
        const int price = desk.cell("Broadsword", "Price").column();
        desk.clickCell("Broadsword", "Price");
        desk.clickHeading(price);
        QCOMPARE(desk.column("Price"), QStringList({"500", "1000", "2000", "N/A"}));
        desk.clickHeading(price);
        QCOMPARE(desk.column("Price"), QStringList({"2000", "1000", "500", "N/A"}));
        QVERIFY(desk.table().selectionModel()->isSelected(desk.cell("Broadsword", "Price")));
        typeInto(desk.page, "filter", "CRITICAL sword");
        QCOMPARE(desk.column("Name"), QStringList({"Storm Ruler", "Broadsword"}));
        typeInto(desk.page, "filter", "damage > 60");
        QCOMPARE(desk.column("Damage"), QStringList({"70", "95"}));
        QVERIFY(!desk.document.isModified());
    }

    void theNameStaysInViewAndTakesClicks() {
        Weapons desk("tiered-dungeon");
        desk.table().horizontalScrollBar()->setValue(600);
        QCOMPARE(desk.table().visualRect(desk.cell("Sai", "Name")).left(), 0);
        desk.clickCell("Sai", "Name");
        QCOMPARE(desk.table().currentIndex(), desk.cell("Sai", "Name"));
        QCOMPARE(desk.table().horizontalScrollBar()->value(), 600);
    }

    void manyRowsChangeAsOneStep() {
        Weapons desk;
        desk.clickCell("Broadsword", "Damage");
        desk.clickCell("Storm Ruler", "Damage", Qt::ShiftModifier);
        type("+10%");
        press(Qt::Key_Return);
        QCOMPARE(desk.column("Damage"), QStringList({"33", "55", "77", "95"}));
        click(desk.page, "fillDownButton");
        QCOMPARE(desk.column("Damage"), QStringList({"33", "33", "33", "95"}));
        QCOMPARE(desk.document.history().count(), 2);
    }

    void pickedCellsAndFlags() {
        Weapons desk;
        desk.enterCell("Broadsword", "Skills", "spin");
        QCOMPARE(desk.text("weapons/broadsword/skills"), "critical_strike, spin_attack");
        desk.clickCell("Giant Axe", "Player only");
        QCOMPARE(desk.text("weapons/giant_axe/player_only"), "true");
    }

    void rangesGoToASpreadsheetAndBack() {
        Weapons desk;
        desk.enterCell("Broadsword", "Price", "damage * 10");
        desk.enterCell("Broadsword", "Name", "=1+2");
        desk.clickCell("Giant Axe", "Price", Qt::ShiftModifier);
        desk.page->perform(EditCommand::Copy);
        const QString copied = QGuiApplication::clipboard()->text();
        QCOMPARE(copied, "'=1+2\tsword\t300\nGiant Axe\taxe\t1000\n");
        const Project before = desk.project();
        QGuiApplication::clipboard()->setText(copied);
        desk.page->perform(EditCommand::Paste);
        QVERIFY(desk.project() == before);

        desk.clickCell("=1+2", "Price");
        desk.page->perform(EditCommand::Copy);
        desk.clickCell("Giant Axe", "Price");
        desk.page->perform(EditCommand::Paste);
        QCOMPARE(desk.number("weapons/giant_axe/price"), 500);
    }

    void pastingAddsRowsOrChangesNothing() {
        Weapons desk;
        QGuiApplication::clipboard()->setText("Club\tblunt\t5\r\nPike\tspear\tlots\r\n");
        desk.page->perform(EditCommand::Paste);
        VERIFY_CONTAINS(desk.announced, "'lots'");
        QVERIFY(!desk.document.isModified());
        QGuiApplication::clipboard()->setText("Name\tKind\tPrice\r\nClub\tblunt\t5\r\nPike\tspear\t1,200\r\n");
        desk.page->perform(EditCommand::Paste);
        QCOMPARE(desk.table().model()->rowCount(), 6);
        QCOMPARE(desk.number("weapons/pike/price"), 1200);
    }

    void anyTextSurvivesTheClipboard() {
        QVERIFY(rc::check([] {
            const auto text = rc::gen::container<std::string>(rc::gen::elementOf(std::string("a1 '\"=+-@\t\r\n,")));
            CellRows rows;
            for (const auto& cells : *rc::gen::container<std::vector<std::vector<std::string>>>(
                     2, rc::gen::container<std::vector<std::string>>(3, rc::gen::resize(5, text)))) {
                std::ranges::transform(cells, std::back_inserter(rows.emplaceBack()), QString::fromStdString);
            }
            RC_ASSERT(bool(fromTabSeparated(toTabSeparated(rows)) == rows));
        }));
    }

    void aNewRecordTakesItsIdFromItsName() {
        Weapons desk;
        click(desk.page, "addRecordButton");
        type("War Pick");
        press(Qt::Key_Return);
        QCOMPARE(desk.document.selection(), Selection{Path("weapons/war_pick")});
        desk.enterCell("Storm Ruler", "Name", "Gale");
        QCOMPARE(desk.text("weapons/storm_ruler/name"), "Gale");
    }

    void aColumnOfOnesOwn() {
        Weapons desk;
        click(desk.page, "addColumnButton");
        typeInto(dialog(), "name", "Damage");
        VERIFY_CONTAINS(textOf(dialog(), "problem"), "already have");
        typeInto(dialog(), "name", "Mean damage");
        typeInto(dialog(), "default", "damage * hit");
        answer("confirm");
        QCOMPARE(desk.column("Mean damage"), QStringList({"24", "40", "42", "57"}));
        desk.document.history().undo();
        QCOMPARE(desk.table().model()->headerData(1, Qt::Horizontal), "Kind");
    }

    void deletingListsTheUsesFirst() {
        Weapons desk;
        desk.clickCell("Broadsword", "Name");
        desk.page->perform(EditCommand::Delete);
        const auto* uses = dialog()->findChild<QListWidget*>("uses");
        for (const char* use : {"Unkindled › Weapon", "Skeleton › Weapon", "Vendor › Sells"}) {
            QCOMPARE(uses->findItems(use, Qt::MatchExactly).size(), 1);
        }
        QVERIFY(!desk.document.isModified());
        answer("confirm");
        QCOMPARE(desk.text("objects/vendor/sells"), "giant_axe");
        QCOMPARE(desk.text("actors/skeleton/weapon"), "");
        desk.document.history().undo();
        QVERIFY(!desk.document.isModified());
    }

    void renamingCarriesTheReferences() {
        Weapons desk;
        desk.clickCell("Storm Ruler", "Name");
        desk.page->perform(EditCommand::Rename);
        dialog();
        type("Gale Blade");
        answer("confirm");
        QCOMPARE(desk.text("actors/yhorm/weak_to"), "gale_blade");
        QCOMPARE(desk.text("project/design_rules/0/weapon"), "gale_blade");
        QCOMPARE(desk.table().currentIndex(), desk.cell("Gale Blade", "Name"));
        QCOMPARE(desk.document.history().count(), 1);
    }

    void enterAddsTheColumnThatIsNamed() {
        const Weapons desk;
        click(desk.page, "addColumnButton");
        typeInto(dialog(), "name", "Reach");
        press(Qt::Key_Return);
        QCOMPARE(desk.number("weapons/broadsword/reach"), 0);
        QTRY_VERIFY(
            desk.table().viewport()->rect().contains(desk.table().visualRect(desk.cell("Broadsword", "Reach"))));
    }

    void aNewRowIsBasedOnWhatMostRowsAre() {
        const Weapons desk("tiered-dungeon");
        click(desk.page, "addRecordButton");
        type("Cleaver");
        press(Qt::Key_Tab);
        type("8");
        press(Qt::Key_Return);
        QCOMPARE(desk.number("weapons/cleaver/max_damage"), 66);
        QGuiApplication::clipboard()->setText("Cleaver\t8\nPike\t9");
        desk.clickCell("Cleaver", "Name");
        desk.page->perform(EditCommand::Paste);
        QCOMPARE(desk.number("weapons/pike/max_damage"), 82);
    }

    void anInheritedFormulaIsEditedInItsTemplate() {
        const Weapons desk("tiered-dungeon");
        desk.clickCell("Sword", "Tier");
        QCOMPARE(textOf(desk.page, "editSourceButton"), "");
        desk.clickCell("Sword", "Max");
        click(desk.page, "editSourceButton");
        press(Qt::Key_A, Qt::ControlModifier);
        type("tier * 10");
        press(Qt::Key_Return);
        QCOMPARE(desk.number("weapons/sword/max_damage"), 30);
        QCOMPARE(desk.number("weapons/dagger/max_damage"), 20);
    }
};

EMBERFORGE_TEST(TableTest)
#include "table_test.moc"
