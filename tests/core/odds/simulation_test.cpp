// Whole levels played by a tactic, and the search for a finisher.
#include "core/model/tactic_files.h"
#include "core/odds/duel_odds.h"
#include "core/odds/finisher.h"
#include "core/odds/simulation.h"
#include "tests/support/game.h"

using namespace emberforge;
using namespace emberforge::test;

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void eachRunIsTheGameOfItsSeed() {
        for (const char* name : {"profane-capital", "tiered-dungeon", "smash-arena"}) {
            const auto rules = compile(sample(name));
            const auto tactic = must(loadTactic(*rules, {}));
            const Simulation simulation = must(simulate(rules->project, {.runs = 20, .seed = 40}));
            std::int64_t actions = 0;
            for (std::uint64_t run = 0; run < 20; ++run) {
                SeededDice dice(Seed{40 + run});
                SeededDice tacticDice = tacticDiceFor(Seed{40 + run});
                State state = must(startGame(*rules, {}, dice));
                actions += must(playTactic(*rules, state, *tactic, dice, tacticDice));
                QCOMPARE(simulation.listed[run].outcome, state.outcome);
            }
            QCOMPARE(simulation.actions, actions);
        }
    }

    void threadsMakeNoDifferenceAndRangesAddUp() {
        const Project project = sample("tiered-dungeon");
        const Simulation whole = must(simulate(project, {.runs = 30, .threads = 1}));
        QVERIFY(whole == must(simulate(project, {.runs = 30, .threads = 4})));
        const Simulation first = must(simulate(project, {.runs = 12}));
        const Simulation rest = must(simulate(project, {.runs = 18, .seed = 13}));
        QCOMPARE(first.wins + rest.wins, whole.wins);
        QCOMPARE(first.actions + rest.actions, whole.actions);
    }

    void deathsHaveTheirKillerAndCell() {
        const Texts tactics{{"tactics/stand.txt", "WHILE true\n WAIT\nENDWHILE\n"},
                            {"tactics/leap.txt", "MOVE TOWARD west\n"}};
        const Project project =
            arena("profane-capital", "+..", {"actor: unkindled, at: [1, 0]", "actor: undead, at: [2, 0]"}, tactics);
        const Simulation stood = must(simulate(project, {.tactic = Id("stand"), .runs = 50}));
        QCOMPARE(stood.deadliest().front().first.id, Id("undead"));
        QCOMPARE(stood.deadliest().front().second, 50);
        QCOMPARE(stood.suffering.at(Id("test")).at({1, 0}), (Suffering{50, 50 * 100}));
        QCOMPARE(must(simulate(project, {.tactic = Id("leap"), .runs = 1})).listed[0].killer, "Valley");
        QCOMPARE(must(simulate(project, {.tactic = Id("stand"), .runs = 9, .roundLimit = 4})).draws(), 9);
        const Project brink = arena("smash-arena", "~.....",
                                    {"actor: ness, at: [0, 0]", "actor: kirby, at: [5, 0], behaviour: idle"}, tactics);
        QCOMPARE(must(simulate(brink, {.tactic = Id("stand"), .runs = 1})).listed[0].killer, "Fall");
    }

    void aLevelNeedsNoWrittenTactic() {
        const Project project =
            with(arena("profane-capital", ".....",
                       {"actor: unkindled, at: [0, 0]", "actor: undead, at: [4, 0], behaviour: idle"}),
                 "project/goal", "foes = 0");
        QCOMPARE(must(simulate(project, {.tactic = Id(attackTactic), .runs = 20})).wins, 20);
    }

    void aFailingTacticNamesItsLineAndSeed() {
        const Project project = sample("profane-capital", {{"tactics/bad.txt", "WAIT\nx = 1 / self.souls\n"}});
        const Problem problem = simulate(project, {.tactic = Id("bad"), .seed = 5}).error();
        QCOMPARE(problem.place.line, 2);
        VERIFY_CONTAINS(QString::fromStdString(problem.message), "seed 5");
    }

    void theFinisherMatchesTheShippedOne() {
        const Project project = sample("smash-arena");
        const Matchup shipped{{Id("ness")}, {Id("kirby")}, Id("finisher")};
        const Finisher found = must(findFinisher(project, shipped, 5));
        QCOMPARE(found.moves.size(), 5U);
        QVERIFY(found.odds.win >= must(oddsOf(project, shipped)).win);
        QVERIFY(found.complete > 0.5);
        QCOMPARE(must(oddsOf(withFinisher(project, shipped.tactic, found), shipped)).win, found.odds.win);
    }

    void theFinisherFollowsTheData() {
        // With normal attacks that never hit, only three charges and a Wind Slash can win.
        Project project = with(with(sample(), "weapons/storm_ruler/hit", "0%"), "actors/yhorm/hp", "140");
        project = with(with(project, "actors/unkindled/hp", "300"), "weapons/great_machete/hit", "100%");
        const Matchup matchup{{Id("unkindled"), Id("storm_ruler")}, {Id("yhorm")}};
        const Finisher found = must(findFinisher(project, matchup, 2));
        COMPARE_NEAR(found.odds.win, 1, 1e-12);
        QCOMPARE(found.damage, 140.0);
        QCOMPARE(found.moves, (std::vector{Id("charge"), Id("wind_slash")}));
        VERIFY_CONTAINS(messageOf(findFinisher(project, matchup, 3)), "has 2 different moves");
    }
};

EMBERFORGE_TEST(SimulationTest)
#include "simulation_test.moc"
