// Unsaved edits and changes on disk are joined, and only a true conflict is one.
#include "core/storage/merge.h"
#include "tests/core/exchange/exchanging.h"
#include "tests/support/projects.h"

using namespace emberforge;
using namespace emberforge::test;

class MergeTest : public QObject {
    Q_OBJECT

    /// A letter is an actor, and a digit after it is its hp.
    static Project mapOf(const QString& words) {
        std::vector<std::string> entities;
        for (const QString& word : words.split(' ', Qt::SkipEmptyParts)) {
            entities.push_back(QString("actor: %1, hp: 1%2").arg(word.left(1), word.mid(1)).toStdString());
        }
        return sample("starter", {{"maps/in.yaml", mapYaml(".", entities)}});
    }

private slots:
    void tacticsMergeByLine() {
        const auto tactic = [](const char* text) { return sample("starter", {{"tactics/t.txt", text}}); };
        const Project base = tactic("a\nb\nc\n");
        const Merged apart = merge(base, tactic("A\nb\nx\nc\n"), tactic("a\nc\nx\n"), Favour::Mine);
        QCOMPARE(*apart.project.assets().at("tactics/t.txt"), "A\nx\nc\nx\n");
        QVERIFY(apart.conflicts.empty());
        const Merged clash = merge(base, tactic("A\nb\nc\nmine\n"), tactic("a\nb\nC\ntheirs\n"), Favour::Mine);
        QCOMPARE(*clash.project.assets().at("tactics/t.txt"), "A\nb\nC\nmine\n");
        QCOMPARE(clash.conflicts.size(), 1U);
    }

    void entitiesKeepTheirTurns_data() {
        for (const char* column : {"mine", "theirs", "favouringMine", "favouringTheirs"}) {
            QTest::addColumn<QString>(column);
        }
        QTest::addRow("neighbours edited") << "a1 b c" << "a b2 c" << "a1 b2 c" << "a1 b2 c";
        QTest::addRow("edited beside a removal") << "b1 c" << "a b c2" << "b1 c2" << "b1 c2";
        QTest::addRow("both remove, one edits the next") << "b1 c" << "b c" << "b1 c" << "b1 c";
        QTest::addRow("both remove, one adds") << "a b d" << "a b" << "a b d" << "a b d";
        QTest::addRow("both add") << "a b c d" << "a b c e" << "a b c e d" << "a b c e d";
        QTest::addRow("both add the same") << "a b c d" << "a1 b c d" << "a1 b c d" << "a1 b c d";
        QTest::addRow("all removed") << "" << "a b c d" << "d" << "d";
        QTest::addRow("one edited twice") << "a1 b1 c" << "a b2 c2" << "a1 b1 c2" << "a1 b2 c2";
        QTest::addRow("edited and removed") << "a b1 c" << "a c d" << "a b1 c d" << "a c d";
    }
    void entitiesKeepTheirTurns() {
        QFETCH(QString, mine);
        QFETCH(QString, theirs);
        QFETCH(QString, favouringMine);
        QFETCH(QString, favouringTheirs);
        for (const auto& [favour, expected] :
             {std::pair(Favour::Mine, favouringMine), std::pair(Favour::Theirs, favouringTheirs)}) {
            const Merged merged = merge(mapOf("a b c"), mapOf(mine), mapOf(theirs), favour);
            QCOMPARE(entitiesOf(merged.project), entitiesOf(mapOf(expected)));
            QCOMPARE(merged.conflicts.empty(), favouringMine == favouringTheirs);
        }
    }
};

EMBERFORGE_TEST(MergeTest)
#include "merge_test.moc"
