// Weapons side by side, curves, solving for a value, and keeping the odds as a design rule.
#include "core/checks/checks.h"
#include "core/edit/records.h"
#include "core/odds/armoury.h"
#include "core/odds/duel_odds.h"
#include "core/odds/duel_rule.h"
#include "core/odds/roster.h"
#include "core/odds/tuning.h"
#include "tests/support/game.h"

using namespace emberforge;
using namespace emberforge::test;

class TuningTest : public QObject {
    Q_OBJECT

    const Matchup undead{{Id("unkindled")}, {Id("undead")}};
    const Matchup boss{{Id("unkindled"), Id("storm_ruler")}, {Id("yhorm")}, Id("best")};

    /// One hit kills either, so at a hit chance of h he wins h / (h + (1 - h) / 2).
    static Project suddenDeath() { return with(with(sample(), "actors/undead/hp", "1"), "actors/unkindled/hp", "1"); }

    static Solution solve(const Project& project, std::string_view path, const Matchup& matchup, double target) {
        return must(solveFor(project, matchup, must(Dial::of(project, Path(path))), target));
    }

private slots:
    void weaponsHaveTheirMeanDamage() {
        const std::vector<Id> weapons = weaponsOf(sample());
        for (const auto& [enemy, stormRuler] : {std::pair("yhorm", 50.4), {"undead", 25.2}}) {
            std::vector<std::optional<WeaponFigures>> figures(weapons.size());
            must(weighWeapons(sample(), {{Id("unkindled")}, {Id(enemy)}}, weapons, {},
                              [&](std::size_t weapon, const WeaponFigures& found) { figures[weapon] = found; }));
            COMPARE_NEAR(figures[0]->damagePerRound, 28.8, 1e-9);
            COMPARE_NEAR(figures[1]->damagePerRound, 40, 1e-9);
            COMPARE_NEAR(figures[2]->damagePerRound, stormRuler, 1e-9);
            // The axe needs a hit for each 50 hit points, and hits 80% of the time.
            COMPARE_NEAR(*figures[1]->roundsToKill, stormRuler > 50 ? 12.5 : 1.25, 1e-8);
            QVERIFY(!figures[3]);
        }
    }

    void theMatrixHasEveryWeaponAgainstEveryEnemy() {
        const Matrix matrix = must(matrixOf(sample(), usualMatchup(sample())));
        QCOMPARE(matrix.rows.size(), 3U);
        QCOMPARE(matrix.enemies, (std::vector{Id("undead"), Id("skeleton"), Id("yhorm")}));
        COMPARE_NEAR(matrix.at(0, 1).win, 0.327666147, 1e-8);
        COMPARE_NEAR(matrix.at(2, 0).win, 0.991699219, 1e-8);
        COMPARE_NEAR(matrix.find(boss.player, Id("yhorm"))->win, 0.000187169, 1e-8);
    }

    void aWeaponIsOutclassedOnlyInEveryWay() {
        const Matrix matrix{
            {{}, {}, {}, {}}, {Id("a"), Id("b")}, {{0.5}, {0.5}, {0.4}, {0.5}, {0.1}, {0.6}, {0.1}, {0.1}}};
        using Rivals = std::vector<std::optional<std::size_t>>;
        QCOMPARE(outclassedBy(matrix, std::vector<std::optional<double>>{10, 10, 20, 5}), (Rivals{{}, 0, {}, {}}));
        QCOMPARE(outclassedBy(matrix, std::vector<std::optional<double>>{{}, 10, 20, 50}), (Rivals{{}, {}, {}, 1}));
    }

    void aCurveFollowsTheField() {
        const Dial hit = must(Dial::of(suddenDeath(), Path("weapons/broadsword/hit")));
        const std::vector<CurvePoint> curve = must(curveOf(suddenDeath(), undead, hit, 0, 100, 5));
        QCOMPARE(curve.size(), 6U); // and the present 80%
        for (const CurvePoint& point : curve) {
            const double h = hit.valueAt(point.notch).toDouble();
            COMPARE_NEAR(point.win, h / (h + (1 - h) / 2), 1e-10);
        }
    }

    void aCurveJumpsWhereOneBlowBecomesEnough() {
        const Project project = with(with(suddenDeath(), "actors/undead/hp", "166"), "weapons/broadsword/skills", "");
        const Dial damage = must(Dial::of(project, Path("weapons/broadsword/damage")));
        const std::vector<CurvePoint> curve = must(curveOf(project, undead, damage, 100, 400, 11));
        const auto enough = std::ranges::find(curve, 166, &CurvePoint::notch);
        QVERIFY(enough != curve.end());
        QCOMPARE(enough[-1].notch, 165);
        COMPARE_NEAR(enough->win, 8.0 / 9, 1e-10);
        COMPARE_NEAR(enough[-1].win, curve.front().win, 1e-10);
    }

    void solvingFindsTheNearestValue() {
        const Solution solution = solve(suddenDeath(), "weapons/broadsword/hit", undead, 0.4);
        QVERIFY(solution.reached);
        QCOMPARE(solution.nearest.notch, 25);
    }

    void ofEqualValuesTheSmallestChangeIsTaken() {
        // From 1 to 20 hit points one blow kills him (8 / 9), and from 21 to 40 two (80 / 81).
        const Project project = with(suddenDeath(), "actors/unkindled/hp", "100");
        QCOMPARE(solve(project, "actors/unkindled/hp", undead, 0.89).nearest.notch, 20);
        QCOMPARE(solve(suddenDeath(), "actors/unkindled/hp", undead, 0.98).nearest.notch, 21);
    }

    void aTargetOutOfReachIsSaidToBe() {
        const Solution solution = solve(suddenDeath(), "actors/undead/damage", undead, 0.2);
        QVERIFY(!solution.reached);
        QCOMPARE(solution.nearest.notch, 20);
        COMPARE_NEAR(solution.nearest.win, 8.0 / 9, 1e-10);
    }

    void dialsAreTheNumbersOfTheDuel() {
        const std::vector<Path> dials = dialsOf(sample(), boss);
        for (const char* path :
             {"weapons/storm_ruler/damage", "actors/yhorm/hp", "weapons/great_machete/hit",
              "abilities/critical_strike/modifiers/0/chance", "statuses/burning_ground/each_round/0/damage"}) {
            QVERIFY2(std::ranges::count(dials, Path(path)) == 1, path);
        }
        for (const char* idle :
             {"weapons/broadsword/damage", "actors/yhorm/souls", "actors/yhorm/flasks", "actors/yhorm/walk_delay"}) {
            QVERIFY2(std::ranges::count(dials, Path(idle)) == 0, idle);
        }
        QVERIFY(std::ranges::none_of(
            dials, [](const Path& path) { return path.text().find("bonfire") != std::string::npos; }));
        const Project dungeon = sample("tiered-dungeon");
        const std::vector<Path> delving = dialsOf(dungeon, {{Id("adventurer")}, {Id("golem")}});
        QCOMPARE(std::ranges::count(delving, Path("actors/adventurer/strength")), 1);
        QCOMPARE(std::ranges::count(delving, Path("actors/adventurer/potions")), 0);
        VERIFY_CONTAINS(messageOf(Dial::of(sample(), Path("weapons/broadsword/kind"))), "no number");
        QCOMPARE(must(Dial::of(sample("tiered-dungeon"), Path("weapons/sword/dly"))).textAt(125), "1.25");
    }

    void aKeptTargetIsChecked() {
        const Project kept = keepOdds(keepOdds(with(sample(), "actors/unkindled/hp", "600"), boss, 0.9), boss, 0.48);
        QCOMPARE(textAt(kept, "project/design_rules/1/at_least"), "43%");
        QVERIFY(checkProject(kept).empty());
        QCOMPARE(textAt(must(renameRecord(kept, {TableKind::Weapons, Id("storm_ruler")}, Id("gale"))),
                        "project/design_rules/1/holding"),
                 "gale");

        const Project broken = with(kept, "actors/unkindled/hp", "100");
        const std::vector<Finding> findings = checkProject(broken);
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings[0].problem.severity, Severity::Warning);
        VERIFY_CONTAINS(QString::fromStdString(findings[0].problem.message),
                        "0.3% of the time, and a design rule asks for at least 43%");
        QVERIFY(checkProject(findings[0].fix->apply(broken)).empty());
    }
};

EMBERFORGE_TEST(TuningTest)
#include "tuning_test.moc"
