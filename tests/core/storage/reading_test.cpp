// Files as people type them read as meant, and bad ones are named with their place.
#include "core/checks/checks.h"
#include "core/model/references.h"
#include "core/script/pseudocode.h"
#include "core/storage/yaml_census.h"
#include "tests/support/projects.h"

#include <QStringEncoder>

#include <rapidcheck.h>

using namespace emberforge;
using namespace emberforge::test;

class ReadingTest : public QObject {
    Q_OBJECT

    static QString problemsWith(const Texts& files) {
        const ProjectStore store = sampleStore("starter", files);
        QStringList lines;
        for (const Finding& finding : checkProject(store.project(), store)) {
            lines << QString::fromStdString(finding.problem.text());
        }
        return lines.join('\n');
    }

    static std::size_t mostEntriesIn(const YamlNode& node) {
        std::size_t most = node.children.size() / (node.value.isList() ? 1 : 2);
        for (const YamlNode& child : node.children) {
            most = std::max(most, mostEntriesIn(child));
        }
        return most;
    }

private slots:
    void weaponsAsTyped_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray clean = "sword:\n  damage: 30\n  hit: 80%\n  player_only: true\n";
        QTest::addRow("clean") << clean;
        QTest::addRow("Windows") << "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n");
        QTest::addRow("old Mac") << QByteArray(clean).replace("\n", "\r");
        QTest::addRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(clean)));
        QTest::addRow("spaces and case") << QByteArray(
            "---\nsword:  \n\n  damage: 030 \n  hit: 80 %\n  player_only: True\n...\n");
        QTest::addRow("flow") << QByteArray("{sword: {damage: '30', hit: 0.8, player_only: yes}}");
        QTest::addRow("alias") << QByteArray(
            "club: {damage: &blow 30}\nsword: {damage: *blow, hit: 80%, player_only: on}");
        QTest::addRow("merge key") << QByteArray(
            "club: &base {damage: 30, hit: 10%}\nsword:\n  <<: *base\n  hit: 80%\n  player_only: true");
    }
    void weaponsAsTyped() {
        QFETCH(QByteArray, text);
        const Texts files{{"weapons.yaml", text.toStdString()}};
        QCOMPARE(problemsWith(files), "");
        const Project project = sample("starter", files);
        QCOMPARE(numberAt(project, "weapons/sword/damage"), 30);
        QCOMPARE(numberAt(project, "weapons/sword/hit") * 100, 80);
        QCOMPARE(numberAt(project, "weapons/sword/player_only"), 1);
    }

    void rowsAsTyped() {
        for (const char* text : {"rows: |\n  #.\n  ~_\n", "rows: |-\r\n    #.  \r\n\r\n    ~_\r\n\r\nname: X",
                                 "rows: ['#.', \"~_\"]", "rows: \"#.\\n~_\"", "rows: | # two\n #.\n ~_"}) {
            QCOMPARE(rowsOf(sample("starter", {{"maps/room.yml", text}}), "room"), "#.|~_");
        }
        QCOMPARE(rowsOf(sample("starter", {{"maps/room.yaml", mapYaml("巨🔥|é.")}}), "room"), "巨🔥|é.");
    }

    void glyphsAreNotCountedAsValues() {
        const QByteArray rows = ("  " + QByteArray(700, ',') + "\n").repeated(700);
        const Project project = sample("starter", {{"maps/room.yaml", "rows: |2\n" + rows.toStdString()}});
        QCOMPARE(MapView::find(project, Id("room"))->grid().height(), 700);
    }

    void anEmptyFileIsAnEmptyTable() {
        for (const char* text : {"", "# nothing yet\n", "---\n", "{}"}) {
            QCOMPARE(problemsWith({{"abilities.yaml", text}}), "");
        }
    }

    void badInputIsNamedWithItsPlace_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* file, const QByteArray& text, const char* message) {
            QTest::addRow("%s", name) << file << text << message;
        };
        row("syntax", "weapons.yaml", "sword:\n  name: a: b\n", "weapons.yaml:2:10: error: this is not valid YAML");
        row("open quote", "weapons.yaml", "sword:\n  name: \"Sword\nclub:\n  damage: 3\n",
            "weapons.yaml:2:9: error: this quote is never closed");
        row("open quote for a key", "weapons.yaml", "sword: {}\n'club: {}\n",
            "weapons.yaml:2:1: error: this quote is never closed");
        row("twice", "weapons.yaml", "sword:\n  hit: 1\n  hit: 0\n",
            "weapons.yaml:3:3: error: the key 'hit' stands twice");
        row("tab", "weapons.yaml", "sword:\n  hit: 1\n\tdamage: 1\n",
            "weapons.yaml:3:1: error: this line is indented with a tab");
        row("only tabs", "weapons.yaml", "sword:\n\tdamage: 1\n",
            "weapons.yaml:2:1: error: this line is indented with a tab");
        row("merge", "weapons.yaml", "sword:\n<<<<<<< HEAD\n  hit: 1\n=======\n  hit: 0\n>>>>>>> other\n",
            "weapons.yaml:2:1: error: a merge conflict");
        row("code page", "weapons.yaml", "sword:\n  name: \xC9stoc\n",
            "weapons.yaml:2:1: error: the text is not UTF-8");
        row("no-break space", "weapons.yaml", "sword:\n  name:\u00A0A\n  hit: 1\n",
            "weapons.yaml:2:8: error: this is a no-break space");
        row("fence", "weapons.yaml", "```yaml\nsword: {}\n```\n",
            "weapons.yaml:1:1: error: this line is a Markdown fence");
        row("list", "weapons.yaml", "- sword\n", "weapons.yaml:1:1: error: this file must hold keys");
        row("range", "weapons.yaml", "sword:\n  name: É\n  hit: 160%\n",
            "weapons.yaml:3:8: error: weapons/sword/hit: 160% is out of range");
        row("words", "weapons.yaml", "sword: {hit: 160 percent}",
            "weapons.yaml:1:14: error: weapons/sword/hit: expected an operator");
        row("bare percent", "weapons.yaml", "sword: {hit: 80}", "for a percentage write 80%");
        row("overflow", "weapons.yaml", "sword: {damage: 99999999999999999999}", "too large");
        row("overflow on the way", "weapons.yaml", "sword: {damage: 2 ^ 62 * 4 / 2 ^ 62}", "too large");
        row("past an int", "weapons.yaml", "sword: {damage: 2 ^ 32 + 5}", "out of range");
        row("circular", "weapons.yaml", "sword: {damage: delay, delay: damage}",
            "weapons/sword/damage: in delay: in damage: the formula is circular");
        row("own template", "weapons.yaml", "sword: {inherits: sword}",
            "weapons/sword/inherits: it is based on itself");
        row("unknown key", "weapons.yaml", "sword:\n  damge: 3\n",
            "weapons.yaml:2:10: warning: weapons/sword/damge: there is no field 'damge' here; did you mean 'damage'?");
        row("unknown id", "maps/m.yaml", "rows: |\n  ..\nentities:\n  - {actor: rta, at: [0, 0]}\n",
            "maps/m.yaml:4:13: error: maps/m/entities/0/actor: there is no actor 'rta'; did you mean 'rat'?");
        row("no cell", "maps/m.yaml", "rows: |\n  ..\nentities:\n  - {actor: rat, at: here}\n",
            "maps/m/entities/0/at: write a cell as two whole numbers");
        row("glyph", "maps/m.yaml", "name: M\nrows: |\n  ...\n  .?.\n",
            "maps/m.yaml:4:4: error: maps/m/rows: no terrain has the glyph '?', at [1, 1]");
        row("short row", "maps/m.yaml", "rows: |\n  ...\n  ..\n",
            "maps/m.yaml:3:5: error: maps/m/rows: there is no glyph at [2, 1]");
        row("no rows", "maps/m.yaml", "name: M\n", "maps/m/rows: it needs a value");
        row("unquoted hash", "terrain.yaml", "wall:\n  glyph: #\n",
            "terrain.yaml:2:9: error: terrain/wall/glyph: it needs a glyph; put one such as # in quotes");
        row("effect", "abilities.yaml", "zap:\n  effects:\n    - {damge: 3}\n",
            "abilities.yaml:3:7: error: abilities/zap/effects/0: this entry does not say what it is; did you mean "
            "'damage'?");
        row("alias loop", "weapons.yaml", "sword: &s {name: *s}", "stands inside what it names");
        row("deep", "weapons.yaml", "sword: " + QByteArray(100'000, '['), "nest more than 64 deep");
        row("deep, and too long to hold", "weapons.yaml", QByteArray(20'000'000, '['), "nest more than 64 deep");
        row("one long line", "weapons.yaml", "[" + ("[" + QByteArray("1,").repeated(1000) + "],").repeated(500) + "]",
            "weapons.yaml:1:1: error: over 400000 values stand between brackets");
        row("endless", "weapons.yaml", QByteArray(4'000'001, '\n'), "at most 4000000 lines");
        row("wide", "maps/m.yaml", "rows: |\n  " + QByteArray(8193, '.'), "at most 8192 by 8192");
        row("crowded", "maps/m.yaml",
            "rows: |\n  .\nentities:\n" + QByteArray("  - {actor: rat, at: [0, 0]}\n").repeated(100'001),
            "at most 100000");
        QByteArray bomb = "a0: &a0 [x, x]\n";
        for (int level = 1; level < 40; ++level) {
            bomb += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(level).arg(level - 1).toLatin1();
        }
        row("alias bomb", "weapons.yaml", bomb, "aliases repeat over");
    }
    void badInputIsNamedWithItsPlace() {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        VERIFY_CONTAINS(problemsWith({{file.toStdString(), text.toStdString()}}), message);
    }

    void entriesAreCountedWithoutReadingThem_data() {
        QTest::addColumn<QByteArray>("text");
        // Each has three in one place, the third of which is marked.
        for (const char* text : {
                 "a: 1\nb:\n  x: 1\n  y: 2\n^c: 3\n",
                 "  1a: {}\r\n  'b': ''\r\n\r\n# note\r\n  ^\"c\":\r\n",
                 "---\na: &x\n  b: 1\nc: *x\n^&k d: 1\n",
                 "a:\n- 1\n- b: 1\n  c: 2\n^- 3\nd: 1\n",
                 "a:\n  -\n    b: 1\n  -\n    - 1\n    - 2\n  ^-\n    b: 1\n",
                 "a:\n  - b: 1\n    c: 2\n    ^d: 3\n",
                 "a: [{b: 1, c: [1, 2]}, {d: 'x, y, z'}, ^{}]\n",
                 "a: [\n  x#, # 1, 2, 3\n  \"]\",\n  ^it's,\n]\n",
                 "{\"a\":\"1,2,3\",\"b\":[1,2,],^\"c\":3}",
                 "a: |\n  - 1\n  - 2\n  - [\nb: it is\n  'long, [a, b, c]\n^c: 1\n",
                 "a: \"x\n  - 1\n  - 2\n  - 3\"\nb: x # [1, 2, 3]\n^c: 1\n",
             }) {
            QTest::addRow("%s", text) << QByteArray(text);
        }
    }
    void entriesAreCountedWithoutReadingThem() {
        QFETCH(QByteArray, text);
        const auto third = static_cast<std::size_t>(text.indexOf('^'));
        const std::string yaml = text.replace("^", "").toStdString();
        QCOMPARE(mostEntriesIn(must(YamlFile::read(std::make_shared<const std::string>(yaml))).root()), 3U);
        QCOMPARE(findEntryPast(yaml, 2), third);
        QCOMPARE(findEntryPast(yaml, 3), std::nullopt);
    }

    void noMoreEntriesAreCountedThanThereAre() {
        const std::vector<std::string> starts{"", "", "", "  ", "  ", "    ", "- ", "  - ", "  - - "};
        const std::vector<std::string> values{"",    "",   "x",   "x, y, z", "[1, 2]", "{a: [], b: 'x, y'}",
                                              "|",   ">-", "&a",  "'a: b'",  "it's [", "# a: b",
                                              "[1,", "2]", "\"a", "b\""};
        QVERIFY(rc::check([&] {
            std::string text;
            // Lines are added for as long as the text stays valid.
            for (int line = 0; line < 40; ++line) {
                const std::string key = *rc::gen::arbitrary<bool>() ? "k" + std::to_string(line) + ": " : "";
                const std::string longer =
                    text + *rc::gen::elementOf(starts) + key + *rc::gen::elementOf(values) + "\n";
                if (const Result<YamlFile> file = YamlFile::read(std::make_shared<const std::string>(longer));
                    file && file->root().value.isMembers()) {
                    text = longer;
                    RC_LOG(text + "\n");
                    RC_ASSERT(!findEntryPast(text, mostEntriesIn(file->root())));
                }
            }
        }));
    }

    void rowsAreMeasuredWithoutReadingThem() {
        using Rows = std::vector<std::string_view>;
        QCOMPARE(rowsAtAGlance("rows: |2\r\n   #.#\r\n\r\n  ...\r\nname: x\n  - no"), (Rows{"#.#", "..."}));
        QCOMPARE(rowsAtAGlance("rows:\n- '#.#'\n- \"..\\x41\"\n- .... # four\nentities:\n- no"),
                 (Rows{"#.#", "..", "...."}));
        QCOMPARE(rowsAtAGlance("rows: [a,\n  - b]"), Rows());
        // The unclosed bracket would be the fault, if the file were parsed.
        const std::string wide = fmt::format("rows:\n  - '{}'\nentities: [", std::string(8193, '.'));
        VERIFY_CONTAINS(sampleStore("starter", {{"maps/wide.yaml", wide}}).problems().front().message.c_str(),
                        "8192 by 8192");
    }

    void anOpenQuoteIsNamedWhereItOpens() {
        for (const char* later : {"\"7\"", "\"#\""}) {
            const std::string text = fmt::format("a:\n  name: \"Axe\n  damage: 1\nb:\n  glyph: {}\n", later);
            const Result<YamlFile> file = YamlFile::read(std::make_shared<const std::string>(text));
            VERIFY_CONTAINS(messageOf(file), "quote is never closed");
            QCOMPARE(file.error().place.line, 2);
        }
    }

    void aMergeMarkerInATacticIsNamed() {
        const auto program = parsePseudocode("WAIT\n<<<<<<< HEAD\nWAIT\n=======\nTAKE\n>>>>>>> theirs\n");
        VERIFY_CONTAINS(messageOf(program), "merge conflict");
        QCOMPARE(program.error().place.line, 2);
    }

    void aNewerFormatIsRefused() {
        const Folder folder;
        for (const std::string format : {"2", "1.1", "2.0.1", "99999999999"}) {
            folder.write("project.yaml", "format: " + format);
            VERIFY_CONTAINS(messageOf(ProjectStore::open(folder.path())), ("has format " + format).c_str());
        }
    }

    void nothingOutsideTheFolderIsRead() {
        const Folder outside;
        outside.write("secret.yaml", "club: {}\n");
        const Folder folder;
        folder.write("project.yaml", "format: 1\n");
        std::filesystem::create_symlink(outside.path() / "secret.yaml", folder.path() / "weapons.yaml");
        std::filesystem::create_directory_symlink(outside.path(), folder.path() / "art");
        const ProjectStore store = must(ProjectStore::open(folder.path()));
        QCOMPARE(store.problems().size(), 2U);
        QVERIFY(store.project().table(TableKind::Weapons).empty() && store.project().assets().empty());
        VERIFY_CONTAINS(problemsWith({{"weapons.yaml", "sword: {sprite: art/../../secret.png}"}}),
                        "the project has no file");
    }

    void aSaveThatAStrangerLeftUnfinishedReachesNothingOutside() {
        const Folder folder;
        folder.write("kept.txt", "kept");
        folder.write("game/project.yaml", "format: 1\n");
        folder.write("game/.git/config", "kept");
        const Texts before = folder.contents();
        // With the fingerprint of what each file holds, as if the save had put that there.
        folder.write("game/.emberforge-save/journal",
                     fmt::format("E{0:016x}../kept.txt{1}E{0:016x}.git/config{1}N{0:016x}../kept.txt{1}N{0:016x}up/"
                                 "kept.txt{1}E{0:016x}project.yaml{1}",
                                 std::hash<std::string>{}("kept"), '\0'));
        folder.write("game/.emberforge-save/0.old", "planted");
        folder.write("game/.emberforge-save/1.old", "planted");
        std::filesystem::create_directory_symlink("..", folder.path() / "game/up");
        must(ProjectStore::open(folder.path() / "game"));
        QCOMPARE(folder.contents(), before);
    }

    void aRenameThatWasLeftHalfDoneIsReported() {
        const Project project = sample();
        int used = 0;
        for (const TableKind table : allTables) {
            for (std::size_t index = 0; index < project.table(table).size(); ++index) {
                const RecordKey key{table, project.table(table)[index].id};
                Project half = project;
                half.editTable(table).rename(index, Id("other"));
                // Maps hold a terrain's glyph, not its id.
                if (table != TableKind::Terrain && !thoseInUse(project, {key}).empty()) {
                    ++used;
                    QVERIFY2(std::ranges::any_of(checkProject(half),
                                                 [&](const Finding& finding) {
                                                     return finding.problem.message.find(key.id.text()) !=
                                                            std::string::npos;
                                                 }),
                             key.id.text().c_str());
                }
            }
        }
        QVERIFY(used > 20);
    }

    void liftingTheRowsChangesNoResultAndNoPlace() {
        const std::vector<std::string> lines{
            "rows: |", "rows: |",   "rows: |-", "  ..#",   "  ..#",     "  #..",
            "   .",    " ..",       "",         "  ",      "\t.",       "# note",
            "  # .",   "name: \"a", "b\"",      "name: x", "entities:", "  - {at: [1, 2]}",
            "- a",     "---",       "bad: [",   "  .. \r"};
        QVERIFY(rc::check([&] {
            std::string text = *rc::gen::arbitrary<bool>() ? "rows: |\n  .#.\n" : "";
            for (const std::string& line :
                 *rc::gen::resize(7, rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(lines)))) {
                text += line + "\n";
            }
            const auto shared = std::make_shared<const std::string>(text);
            const Result<YamlFile> lifted = YamlFile::read(shared, YamlFile::Rows::AsGrid);
            const Result<YamlFile> plain = YamlFile::read(shared, YamlFile::Rows::AsGridUnlifted);
            RC_ASSERT(lifted.has_value() == plain.has_value());
            RC_ASSERT(bool(plain ? lifted->root().value == plain->root().value : lifted.error() == plain.error()));
            for (const char* path : {"rows", "name", "entities/0/at"}) {
                RC_ASSERT(bool(!plain || lifted->placeOf(Path(path), 0, Cell{1, 1}) ==
                                             plain->placeOf(Path(path), 0, Cell{1, 1})));
            }
        }));
    }
};

EMBERFORGE_TEST(ReadingTest)
#include "reading_test.moc"
