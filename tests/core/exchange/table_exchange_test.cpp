// Tables as CSV, TSV and Markdown, in and out.
#include "core/model/record_fields.h"
#include "tests/core/exchange/exchanging.h"

#include <QStringEncoder>

#include <rapidcheck.h>

using namespace emberforge;
using namespace emberforge::test;

class TableExchangeTest : public QObject {
    Q_OBJECT

    const Project capital = sample();
    const Project dungeon = sample("tiered-dungeon");

    Result<Imported> rows(std::string_view csv, const ImportChoices& choices = {}) const {
        return importText(capital, "rows.csv", csv, choices);
    }

private slots:
    void everyWayOfSavingGivesTheSameRecords_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); };
        row("plain", "Name,Price,Damage,Hit\nPike,1500,40,80%\nÉpée,N/A,18,62.5%\n");
        row("semicolons", "Name;Price;Damage;Hit\r\nPike;1.500;40;0,8\r\nÉpée;n/a;18;62,5 %\r\n");
        row("tabs", "Name\tPrice\tDamage\tHit\rPike\t$1,500.00\t40\t80\rÉpée\t\t18\t0.625");
        row("titles", "\xEF\xBB\xBF\"Arms, spring\",,,,\n,,,,\n, NAME ,price [gold],Damage,Hit "
                      "(%)\n,Pike,\"1,500\",40,80\n\n,Épée ,-,18,62.5\n");
        row("stated delimiter", "sep=|\nHit|Weapon|Damage|Price\n80%|Pike|4E+01|1 500 €\n62.5%|Épée|=6*3|#N/A\n");
        row("headings again",
            "Name,Price,Damage,Hit\nPike,1500,40,80%\nName,Price,Damage,Hit\n\"Épée\",\"N/A\",\"18\",\"62.5%\"");
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(
            QString("Name\tPrice\tDamage\tHit\r\nPike\t1500\t40\t80%\r\nÉpée\tN/A\t18\t62.5%\r\n")));
    }
    void everyWayOfSavingGivesTheSameRecords() {
        QFETCH(QByteArray, bytes);
        const Imported imported = must(rows(bytes.toStdString()));
        const Project& project = imported.project;
        QCOMPARE(imported.added, (std::vector{Id("pike"), Id("epee")}));
        QCOMPARE(numberAt(project, "weapons/pike/price"), 1500);
        QCOMPARE(numberAt(project, "weapons/pike/damage"), 40);
        QCOMPARE(numberAt(project, "weapons/pike/hit"), Number::fraction(4, 5));
        QCOMPARE(textAt(project, "weapons/epee/name"), "Épée");
        QCOMPARE(textAt(project, "weapons/epee/price"), "N/A");
        QCOMPARE(numberAt(project, "weapons/epee/damage"), 18);
        QCOMPARE(numberAt(project, "weapons/epee/hit"), Number::fraction(5, 8));
        QCOMPARE(warningsOf(imported.warnings), "");
    }

    void unitsAndTotalsAreNoRecords() {
        const Imported imported = must(rows("Name,Price,Damage\n,gold,hp\nPike,7,1\nTotal:,7,1\nSee the wiki\n"));
        QCOMPARE(imported.added, (std::vector{Id("pike"), Id("see_the_wiki")}));
        for (const char* warning : {"row 2 is taken for units", "row 4 is taken for a total", "row 5 has only"}) {
            VERIFY_CONTAINS(warningsOf(imported.warnings), warning);
        }
    }

    void aTotalUnderTheIdsIsNoRecordEither() {
        const Imported imported = must(rows("id,name,damage\nbroadsword,Broadsword,30\nTotal,,30\n"));
        QVERIFY(imported.project == capital);
        VERIFY_CONTAINS(warningsOf(imported.warnings), "row 3 is taken for a total");
    }

    void aRowWithNoIdKeepsItsTemplateWhenImportedAgain() {
        const std::string_view csv = "id,name,tier,inherits\n,Titan Axe,8,\n";
        const Project once = must(importText(dungeon, "rows.csv", csv)).project;
        QCOMPARE(textAt(once, "weapons/titan_axe/inherits"), "melee_weapon");
        QVERIFY(must(importText(once, "rows.csv", csv)).project == once);
        VERIFY_CONTAINS(
            warningsOf(must(importText(dungeon, "rows.csv", "id,name,inherits\nsun_axe,Sun Axe,\n")).warnings),
            "row 2 inherits nothing; put melee_weapon");
    }

    void aSheetThatIsOlderThanItsTemplateIsWarnedOf() {
        const std::string_view csv =
            "id,strength\nmelee_weapon,7 + 2 * tier\nknuckles,8 + 2 * tier\nsai,8 + 2 * tier\ndagger,8 + 2 * tier\n";
        const Imported first = must(importText(dungeon, "rows.csv", csv));
        QVERIFY(first.warnings.empty());
        QCOMPARE(numberAt(first.project, "weapons/sai/strength"), 9);
        VERIFY_CONTAINS(warningsOf(must(importText(first.project, "rows.csv", csv)).warnings),
                        "3 rows get '8 + 2 * tier' as their own strength");
        QVERIFY(must(importText(dungeon, "rows.csv", "id,strength\nmelee_weapon,9\nknuckles,9\nsai,9\ndagger,9\n"))
                    .warnings.empty());
    }

    void aCodePageMustBeNamed() {
        const Folder folder;
        folder.write("a.csv", "Name,Damage\n\xC9p\xE9"
                              "e,18\n");
        const Result<Draft> guessed = readDraft(folder.path() / "a.csv");
        QVERIFY(!guessed);
        QCOMPARE(guessed.error().missing, encodingChoice);
        QCOMPARE(guessed.error().place.line, 2);
        const Draft named = must(readDraft(folder.path() / "a.csv", "windows-1252"));
        QCOMPARE(textAt(must(applyImport(capital, named)).project, "weapons/epee/name"), "Épée");
    }

    void anAmbiguousNumberIsAskedAbout() {
        const std::string csv = "Name;Price\nPike;1.500\n";
        VERIFY_CONTAINS(faultOf(rows(csv)), "2: row 2, Price: '1.500' could");
        QCOMPARE(numberAt(must(rows(csv, {.decimalMark = DecimalMark::Comma})).project, "weapons/pike/price"), 1500);
        QCOMPARE(numberAt(must(rows(csv, {.decimalMark = DecimalMark::Point})).project, "weapons/pike/price"),
                 Number::fraction(3, 2));
    }

    void aRowUpdatesTheRecordWithItsIdOrName() {
        const Imported imported = must(
            rows("Id,Name,Damage,Skills\nbroadsword,Old Sword,31,\n,giant AXE,51,\"Charge, dullness\"\nlance,,9,\n"));
        QCOMPARE(imported.updated, (std::vector{Id("broadsword"), Id("giant_axe")}));
        QCOMPARE(imported.added, std::vector{Id("lance")});
        QCOMPARE(textAt(imported.project, "weapons/broadsword/name"), "Old Sword");
        QCOMPARE(textAt(imported.project, "weapons/broadsword/skills"), "");
        QCOMPARE(numberAt(imported.project, "weapons/broadsword/price"), 500);
        QCOMPARE(textAt(imported.project, "weapons/giant_axe/name"), "Giant Axe");
        QCOMPARE(textAt(imported.project, "weapons/giant_axe/skills"), "charge, dullness");
    }

    void anUnknownColumnBecomesTheProjects() {
        const Project project =
            must(rows("Name,Weight (kg),Parry,Rare,Maker,Reach\nPike,3.5,10%,yes,Andre,=weight * 2\nAwl,,,no,,\n"))
                .project;
        const auto field = [&](const char* key) {
            return *findField(project.schema().fields(TableKind::Weapons), key);
        };
        QCOMPARE(numberAt(project, "weapons/pike/weight"), Number::fraction(7, 2));
        QCOMPARE(field("weight").unit, "kg");
        QCOMPARE(field("parry").kind, FieldKind::Chance);
        QCOMPARE(field("rare").kind, FieldKind::Flag);
        QCOMPARE(field("maker").kind, FieldKind::Text);
        QCOMPARE(textAt(project, "weapons/pike/reach"), "=weight * 2");
    }

    void columnsCanBeToldOtherwise() {
        const Project project =
            must(rows("Title,Cost,Junk\nPike,7,x\n", {.readings = {{"Title", {Reading::Kind::Existing, Path("name")}},
                                                                   {"Cost", {Reading::Kind::Existing, Path("price")}},
                                                                   {"Junk", {Reading::Kind::Skip}}}}))
                .project;
        QCOMPARE(numberAt(project, "weapons/pike/price"), 7);
        QVERIFY(project.settings() == capital.settings());
    }

    void aFormulaMayNameALaterRow() {
        const Project project = must(rows("Name,Damage\nPike,weapons.awl.damage * 2\nAwl,4\n")).project;
        QCOMPARE(numberAt(project, "weapons/pike/damage"), 8);
    }

    void whatCannotBeReadIsNamed() {
        VERIFY_CONTAINS(faultOf(rows("Name,Notes,Damage\nPike,\"a\nb\",1\n\nAwl,,2K\n")), "5: row 4, Damage: '2K'");
        VERIFY_CONTAINS(faultOf(rows("Name,Hit\nPike,120%\n")), "row 2, Hit: 120% is out of range");
        VERIFY_CONTAINS(faultOf(rows("Name,Damage\nPike,(5)\n")), "-5 is out of range");
        VERIFY_CONTAINS(faultOf(rows("Name,Skills\nPike,chrage\n")), "did you mean 'charge'");
        VERIFY_CONTAINS(faultOf(rows("Name,Price\nPike,1,500\n")), "row 2: '500' stands past the last heading");
        VERIFY_CONTAINS(faultOf(rows("Name,Price\n\"Pike,1\nAwl,2\n")), "row 2: a quote opens");
        VERIFY_CONTAINS(faultOf(rows("Name,Price\nPike,1\npike,2\n")), "row 3: row 2 is 'Pike' too");
        VERIFY_CONTAINS(faultOf(rows("Name,Price\n,1\n")), "row 2: it has no name");
        VERIFY_CONTAINS(faultOf(rows("Name,Hit,hit\nPike,1,1\n")), "both mean hit");
        VERIFY_CONTAINS(faultOf(rows("Price,Damage\n1,2\n")), "no column is headed Name or Id");
        VERIFY_CONTAINS(faultOf(rows("Name" + std::string(300, ',') + "x\n")), "at most 256 columns");
        VERIFY_CONTAINS(faultOf(rows("Name,Effects\nZap,[{heal: 1O}]\n", {.table = TableKind::Abilities})),
                        "row 2, Effects");
    }

    void everyTableComesBackWithNoByteChanged() {
        for (const char* name : {"profane-capital", "tiered-dungeon", "smash-arena"}) {
            const Project project = sample(name);
            for (const TableKind table : allTables) {
                for (const char* file : {"t.csv", "t.tsv"}) {
                    if (!infoOf(table).filePerRecord) {
                        const std::string text = exportTo(project, infoOf(table).key, Folder(), file);
                        QVERIFY2(must(importText(project, file, text, {.table = table})).project == project,
                                 text.c_str());
                    }
                }
            }
        }
    }

    void anEmptiedTableIsFilledAgainWithItsInheritanceAndSteps() {
        for (const TableKind table : {TableKind::Weapons, TableKind::Abilities, TableKind::Actors}) {
            Project emptied = dungeon;
            emptied.editTable(table) = {};
            const std::string csv = exportTo(dungeon, infoOf(table).key, Folder(), "t.csv");
            const Project filled = must(importText(emptied, "t.csv", csv, {.table = table})).project;
            QCOMPARE(exportTo(filled, infoOf(table).key, Folder(), "t.csv"), csv);
            QCOMPARE(RecordView::find(filled, {TableKind::Weapons, Id("sai")})->origin(fields::weapon::damage),
                     Origin::Inherited);
        }
    }

    void manyNewRowsAreSavedAfterWhatTheFileHad() {
        std::string csv = "Name,Damage\nOld,2\n";
        for (int row = 0; row < 300; ++row) {
            csv += fmt::format("Blade #{},{}\n", row, row);
        }
        for (const char* file :
             {"# ours\nold:\n  damage: 1\n", "# ours\r\nold:\r\n  damage: 1", "# ours\n{old: {damage: 1}}\n",
              "# ours\n  old:\n    damage: 1\n", "# ours\nold:\n  damage: 1\n...\n"}) {
            const ProjectStore store = sampleStore("starter", {{"weapons.yaml", file}});
            const Project project = must(importText(store.project(), "t.csv", csv)).project;
            const Files files = must(store.filesOf(project));
            QVERIFY2(ProjectStore::fromFiles({files, {}}).project() == project, file);
            QVERIFY(files.at("weapons.yaml")->starts_with("# ours"));
        }
    }

    void aTemplateThatIsEditedStillPassesItsValueOn() {
        QString csv = QString::fromStdString(exportTo(dungeon, "weapons", Folder(), "t.csv"));
        const QString formula = "8 + 2 * tier";
        csv.replace(csv.indexOf(formula), formula.size(), "77");
        const Imported imported = must(importText(dungeon, "t.csv", csv.toStdString()));
        QCOMPARE(imported.updated, std::vector{Id("melee_weapon")});
        QCOMPARE(numberAt(imported.project, "weapons/sai/strength"), 77);
    }

    void textThatLooksLikeAFormulaStaysText() {
        const Project project = with(capital, "weapons/broadsword/name", "=1+2");
        VERIFY_CONTAINS(QString::fromStdString(exportTo(project, "weapons", Folder(), "t.csv")),
                        "\r\nbroadsword,'=1+2,");
    }

    void anyTextComesBack() {
        const std::vector<std::string> pieces{"=", "+", "-", "@", "'", "\"", ",", ";", "\t", "\n", " ", "1", "a", "巨"};
        QVERIFY(rc::check([&] {
            std::string notes;
            for (int count = *rc::gen::inRange(0, 6); count > 0; --count) {
                notes += *rc::gen::elementOf(pieces);
            }
            notes += "z";
            const Project project = with(capital, "weapons/broadsword/notes", notes);
            const std::string csv = exportTo(project, "weapons", Folder(), "t.csv");
            RC_ASSERT(textAt(must(rows(csv)).project, "weapons/broadsword/notes") == notes);
        }));
    }

    void markdownHasFormulasWorkedOutAndNoMarkup() {
        const Project project = sample(
            "starter",
            {{"weapons.yaml", "a:\n  name: \"<b>|*x*\"\n  damage: 6 * 7\n  hit: 0.5\n  notes: \"one\\ntwo\"\n"}});
        QCOMPARE(exportTo(project, "weapons", Folder(), "t.md"),
                 "| Name | Damage | Hit | Notes |\n| --- | ---: | ---: | --- |\n| &lt;b&gt;\\|\\*x\\* | 42 | 50% | "
                 "one<br>two |\n");
    }
};

EMBERFORGE_TEST(TableExchangeTest)
#include "table_exchange_test.moc"
