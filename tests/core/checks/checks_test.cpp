// Each check: make the fault, find it, fix it.
#include "core/checks/checks.h"
#include "core/storage/built_in.h"
#include "tests/support/game.h"
#include "tests/support/random_edits.h"

#include <rapidcheck.h>

using namespace emberforge;
using namespace emberforge::test;

class ChecksTest : public QObject {
    Q_OBJECT

    static void findsAndFixes(const Project& project, Severity severity, const QString& message) {
        const std::vector<Finding> findings = checkProject(project);
        QVERIFY2(findings.size() == 1, findings.empty() ? "nothing was found" : findings.back().problem.text().c_str());
        QCOMPARE(findings[0].problem.severity, severity);
        VERIFY_CONTAINS(QString::fromStdString(findings[0].problem.message), message);
        QVERIFY(findings[0].fix);
        const std::vector<Finding> left = checkProject(findings[0].fix->apply(project));
        QVERIFY2(left.empty(), left.empty() ? "" : left[0].problem.text().c_str());
    }

private slots:
    void onAMap_data() {
        QTest::addColumn<QStringList>("entities");
        QTest::addColumn<bool>("isError");
        QTest::addColumn<QString>("message");
        const QString player = "actor: unkindled, at: [0, 0]";
        const auto row = [](const char* message, bool isError, const QStringList& entities) {
            QTest::addRow("%s", message) << entities << isError << message;
        };
        row("has no player", true, {});
        row("a second player", true, {player, "actor: undead, at: [1, 0], behaviour: player"});
        row("is inside Wall", true, {player, "actor: undead, at: [3, 0]"});
        row("is off the map", true, {player, "actor: undead, at: [-1, 9]"});
        row("where another already stands", true, {player, "actor: undead, at: [0, 0]"});
        row("where something already lies", true,
            {player, "object: bonfire, at: [1, 1]", "weapon: giant_axe, at: [1, 1]"});
        row("Skeleton may not hold Storm Ruler", true, {player, "actor: skeleton, at: [1, 0], weapon: storm_ruler"});
        row("Unkindled may not hold Yhorm's", true, {player + ", weapon: great_machete"});
        row("did you mean 'skeleton'", true, {player, "actor: skelton, at: [1, 0]"});
        row("out of range", true, {player + ", hp: 0"});
        row("leads nowhere", false, {player, "object: fog_door, at: [1, 0]"});
        row("which is Wall", true, {player, "object: fog_door, at: [1, 0], to_map: test, to_cell: [3, 0]"});
        row("cannot reach Giant Axe", false, {player, "weapon: giant_axe, at: [5, 0]"});
        row("cannot reach Skeleton", false, {player, "actor: skeleton, at: [5, 1], boss: true"});
        row("cannot reach Fog Door", false, {player, "object: fog_door, at: [5, 1], to_map: test, to_cell: [0, 1]"});
        row("Storm Ruler next to Yhorm", false,
            {player, "actor: yhorm, at: [2, 0]", "weapon: storm_ruler, at: [0, 1]"});
    }
    void onAMap() {
        QFETCH(QStringList, entities);
        QFETCH(bool, isError);
        QFETCH(QString, message);
        std::vector<std::string> lines;
        std::ranges::transform(entities, std::back_inserter(lines), &QString::toStdString);
        // The only gap in the wall is deadly.
        findsAndFixes(arena("profane-capital", "...#..|...+..", lines), isError ? Severity::Error : Severity::Warning,
                      message);
    }

    void aDoorMakesAPlaceReachable() {
        QVERIFY(checkProject(arena("profane-capital", "..#..",
                                   {"actor: unkindled, at: [0, 0]",
                                    "object: fog_door, at: [1, 0], to_map: test, to_cell: [3, 0]",
                                    "weapon: giant_axe, at: [4, 0]"}))
                    .empty());
    }

    void anUnknownGlyph() {
        findsAndFixes(sample("starter", {{"maps/m.yaml", mapYaml(".?|?.")}}), Severity::Error,
                      "no terrain has the glyph '?', at [1, 0] and 1 more");
    }

    void aMisspeltKey() {
        findsAndFixes(sample("starter", {{"weapons.yaml", "sword: {damge: 3}"}}), Severity::Warning,
                      "did you mean 'damage'");
    }

    void twoEnchantments() {
        findsAndFixes(with(sample("tiered-dungeon"), "weapons/sword/skills", "blazing, grim"), Severity::Error,
                      "at most one enchantment");
    }

    void triggersThatLoop() {
        findsAndFixes(sample("starter", {{"abilities.yaml", "again: {trigger: hitting, effects: [{attack: 1}]}"}}),
                      Severity::Warning, "triggers loop");
    }

    void anEnemysMissingTactic() {
        findsAndFixes(with(sample("starter"), "actors/rat/tactic", "fihgt"), Severity::Error, "did you mean 'fight'");
    }

    void anInheritedFormulaFailsAtTheRecordThatBreaksIt() {
        const std::vector<Finding> findings = checkProject(with(sample("tiered-dungeon"), "weapons/sai/acu", "0"));
        QVERIFY(std::ranges::any_of(
            findings, [](const Finding& finding) { return finding.problem.path == Path("weapons/sai/max_damage"); }));
        QVERIFY(std::ranges::all_of(
            findings, [](const Finding& finding) { return finding.problem.path.startsWith(Path("weapons/sai")); }));
    }

    void aFormulaThatIsCircularThroughTheFighters() {
        const std::vector<Finding> findings =
            checkProject(with(sample("starter"), "weapons/sword/damage", "weapon.damage + 1"));
        QCOMPARE(findings.at(0).problem.path, Path("weapons/sword/damage"));
    }

    void noEditsMakeTheChecksOrTheGameCrash() {
        QVERIFY(rc::check([] {
            const ProjectStore store = sampleStore(*rc::gen::elementOf(sampleNames()));
            SeededDice dice{Seed{*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())}};
            Project project = store.project();
            for (int edit = 0; edit < 15; ++edit) {
                project = randomEdit(project, dice);
            }
            for (const Finding& finding : checkProject(project, store)) {
                RC_ASSERT(!finding.problem.message.empty() && !finding.problem.place.file.empty());
                RC_ASSERT(bool(!finding.fix || finding.fix->apply(project) != project));
            }
            const std::shared_ptr<const Rules> rules = compile(project);
            Result<State> state = startGame(*rules, {}, dice);
            for (int turn = 0; state && state->outcome == Outcome::Playing && turn < 20; ++turn) {
                const std::vector<Action> legal = legalActions(*rules, *state);
                step(*rules, *state, legal.at(dice.below(legal.size())), dice);
                playOthers(*rules, *state, dice);
            }
        }));
    }
};

EMBERFORGE_TEST(ChecksTest)
#include "checks_test.moc"
