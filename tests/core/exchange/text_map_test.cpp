// Maps as plain text and as Java rows, in and out.
#include "tests/core/exchange/exchanging.h"

#include <QStringEncoder>

#include <rapidcheck.h>

using namespace emberforge;
using namespace emberforge::test;

class TextMapTest : public QObject {
    Q_OBJECT

    const Project capital = sample();
    const std::string room = "#####|#.__#|#####";

private slots:
    void everyWayOfSavingGivesTheSameMap_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("plain") << QByteArray("#####\n#.__#\n#####\n");
        QTest::newRow("no final line end") << QByteArray("#####\n#.__#\n#####");
        QTest::newRow("Windows") << QByteArray("\xEF\xBB\xBF#####\r\n#.__#\r\n#####\r\n\r\n");
        QTest::newRow("old Mac") << QByteArray("#####\r#.__#\r#####\r");
        QTest::newRow("indented") << QByteArray("\n\t #####  \n\t #.__#\t\n\t #####\n");
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
            QString("#####\r\n#.__#\r\n#####")));
        QTest::newRow("Java rows") << QByteArray("\t\t\"#####\",\n\t\t\"#.__#\",\n\t\t\"#####\");\n");
        QTest::newRow("Java, with comments")
            << QByteArray("// the \"hall\"\nList<String> map = Arrays.asList(\"#####\", // top\n/* \"....\", */ "
                          "\"#.\\u005f_#\",\n\"#####\"\n);");
        QTest::newRow("Java, joined") << QByteArray("\"#####\\n\" +\n\"#.__#\\n\" +\n\"#####\\n\";");
        QTest::newRow("Java, on one line") << QByteArray("String[] rows = {\"#####\", \"#.__#\", \"#####\"};");
    }
    void everyWayOfSavingGivesTheSameMap() {
        QFETCH(QByteArray, bytes);
        const Imported imported = must(importText(capital, "room.TXT", bytes.toStdString()));
        QCOMPARE(rowsOf(imported.project, "in"), room);
        QCOMPARE(warningsOf(imported.warnings), "");
    }

    void aThingsGlyphBecomesAnEntityOnTheGroundAroundIt() {
        const Project project = must(importText(capital, "a.txt", "___#...\n_B_#.@.\n___#+7+\n")).project;
        QCOMPARE(rowsOf(project, "in"), "___#...|___#...|___#+.+");
        QCOMPARE(entitiesOf(project),
                 "object: bonfire, at: [1, 1]|actor: unkindled, at: [5, 1]|weapon: storm_ruler, at: [5, 2]");
    }

    void anUnknownGlyphBecomesTerrainUnlessToldOtherwise() {
        const Imported imported = must(importText(capital, "a.txt", "...\n.C🌲\n"));
        QCOMPARE(rowsOf(imported.project, "in"), "...|.C🌲");
        QCOMPARE(imported.added.size(), 2U);
        VERIFY_CONTAINS(warningsOf(imported.warnings), "2: nothing has the glyph 'C'");

        const Imported told = must(importText(
            capital, "a.txt", "...\n.C?\n",
            {.readings = {{"C", {Reading::Kind::Existing, Path("terrain/cemetery")}}, {"?", {Reading::Kind::Skip}}}}));
        QCOMPARE(rowsOf(told.project, "in"), "...|.c.");
        QVERIFY(told.added.empty());
    }

    void quotesCanBeGlyphs() {
        QCOMPARE(rowsOf(must(importText(capital, "a.txt", "\"..\"\n\"\".\"\n")).project, "in"), "\"..\"|\"\".\"");
    }

    void aRaggedRowIsPaddedAndNamed() {
        const Imported imported = must(importText(capital, "a.txt", "\n####\n##\n# ##\n"));
        QCOMPARE(rowsOf(imported.project, "in"), "####|##..|#.##");
        VERIFY_CONTAINS(warningsOf(imported.warnings), "3: row 2 has 2 of 4 glyphs");
        VERIFY_CONTAINS(warningsOf(imported.warnings), "4: row 3 has spaces");
    }

    void whatCannotBeReadIsNamed() {
        VERIFY_CONTAINS(faultOf(importText(capital, "a.txt", "\n\n")), "no rows");
        VERIFY_CONTAINS(faultOf(importText(capital, "a.txt", "..\n.\xE9\n")), "2: the text is not UTF-8");
        VERIFY_CONTAINS(faultOf(importText(capital, "a.txt", "..\n.\t.\n")), "2: a tab");
        VERIFY_CONTAINS(faultOf(importText(capital, "a.txt", std::string(8193, '.'))), "at most 8192");
        VERIFY_CONTAINS(faultOf(importText(capital, "a.txt", "\"..\",\n\"..,\n\"..\",\n\"..\");")),
                        "2: this row's string has no closing");
        VERIFY_CONTAINS(faultOf(importText(capital, "a.java", "a(\".\",\n\".\");\nb(\"#\",\n\"#\");")),
                        "3: a second list");
        VERIFY_CONTAINS(faultOf(importText(capital, "a.xlsx", "PK")), ".csv");
        VERIFY_CONTAINS(faultOf(importText(capital, "a.txt", ".", {.map = Id("../up")})), "cannot be an id");
    }

    void aMapOfTheSameNameIsKeptUnlessItIsNamed() {
        const Folder folder;
        folder.write("catacombs.txt", "..\n");
        const Draft draft = must(readDraft(folder.path() / "catacombs.txt"));
        const Imported beside = must(applyImport(capital, draft));
        QCOMPARE(beside.path, Path("maps/catacombs_2"));
        QCOMPARE(rowsOf(beside.project, "catacombs"), rowsOf(capital, "catacombs"));
        QCOMPARE(rowsOf(must(applyImport(capital, draft, {.map = Id("catacombs")})).project, "catacombs"), "..");
    }

    void textHoldsEntitiesAsGlyphsAndSaysWhatItLoses() {
        const Project project = sample(
            "profane-capital",
            {{"maps/a.yaml", mapYaml("...|...", {"object: bonfire, at: [0, 0]", "actor: undead, at: [0, 0], hp: 5",
                                                 "weapon: giant_axe, at: [2, 1]"})}});
        const Folder folder;
        ExportRequest request{ExportKind::Map, folder.path() / "a.txt", Path("maps/a")};
        const QString warnings = warningsOf(must(exportProject(project, {}, request)).warnings);
        QCOMPARE(folder.read("a.txt"), "u..\n..P\n");
        VERIFY_CONTAINS(warnings, "share a cell: 1");
        VERIFY_CONTAINS(warnings, "cannot hold: 1");
        request.terrainOnly = true;
        must(exportProject(project, {}, request));
        QCOMPARE(folder.read("a.txt"), "...\n...\n");
    }

    void javaEscapesQuotesAndBackslashes() {
        const Project project = must(importText(capital, "a.txt", ".\\\"\n...\n")).project;
        const QString java = QString::fromStdString(exportTo(project, "maps/in", Folder(), "Hall.java"));
        VERIFY_CONTAINS(java, "public final class Hall {");
        VERIFY_CONTAINS(java, "\".\\\\\\\"\",\n            \"...\");");
    }

    void anyRowsComeBackFromJava() {
        const std::vector<std::string> glyphs{".", "#", "\"", "\\", ",", "*", "é", "🌲", "'", ")"};
        QVERIFY(rc::check([&] {
            const int width = *rc::gen::inRange(1, 8);
            std::string java = "List.of(";
            std::string rows;
            for (int y = *rc::gen::inRange(1, 6); y > 0; --y) {
                java += "\n\"";
                for (int x = 0; x < width; ++x) {
                    const std::string glyph = *rc::gen::elementOf(glyphs);
                    java += (glyph == "\"" || glyph == "\\" ? "\\" : "") + glyph;
                    rows += glyph;
                }
                java += y > 1 ? "\"," : "\");";
                rows += y > 1 ? "|" : "";
            }
            const Project project = must(importText(capital, "a.java", java)).project;
            RC_ASSERT(rowsOf(project, "in") == rows);
            RC_ASSERT(must(importText(project, "b.java", exportTo(project, "maps/in", Folder(), "b.java"))).project ==
                      project);
        }));
    }
};

EMBERFORGE_TEST(TextMapTest)
#include "text_map_test.moc"
