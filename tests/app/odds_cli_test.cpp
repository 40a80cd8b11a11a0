// odds, sim, solve and finisher, as scripts call them.
#include "tests/support/cli.h"
#include "tests/support/game.h"

#include <QJsonArray>

using namespace emberforge;
using namespace emberforge::test;

class OddsCliTest : public QObject {
    Q_OBJECT

    std::optional<Folder> folder_;

    CliResult run(const QString& line) const { return runCli(*folder_, line.split(' ')); }

private slots:
    void init() {
        folder_.emplace();
        QCOMPARE(run("new . --from profane-capital").exit, 0);
    }

    void oddsAreExact() {
        const QJsonValue odds = run("odds . unkindled:broadsword skeleton:giant_axe --json").json();
        COMPARE_NEAR(odds["win"].toDouble(), 0.187657152, 1e-8);
        COMPARE_NEAR(odds["rounds"].toDouble(), 3.208358341, 1e-8);
        QCOMPARE(odds["exact"], true);
        const CliResult best = run("odds . unkindled:storm_ruler yhorm --tactic best");
        VERIFY_CONTAINS(best.out, "wins 0.3407%");
        VERIFY_CONTAINS(best.out, "Charge: ");
        QCOMPARE(best.err, "");
    }

    void anErrorOnAMapIsNoObstacleToADuel() {
        folder_->write("maps/profane_capital.yaml", mapYaml("##", {"actor: unkindled, at: [0, 0]"}));
        QCOMPARE(run("odds . unkindled undead").exit, 0);
        QCOMPARE(run("sim . --runs 1").exit, 1);
    }

    void aSimulationPlaysTheGamesOfItsSeeds() {
        int wins = 0;
        for (const int seed : {7, 8, 9, 10}) {
            wins +=
                run(QString("play . --tactic careful --seed %1 --json").arg(seed)).json()["outcome"] == "won" ? 1 : 0;
        }
        const CliResult one = run("sim . --runs 4 --seed 7 --threads 1 --json");
        QCOMPARE(one.json()["runs"], 4);
        QCOMPARE(one.json()["wins"], wins);
        QCOMPARE(run("sim . --runs 4 --seed 7 --threads 3 --json").out, one.out);
    }

    void solvingChangesNothing() {
        // One hit kills either, so at 25% he wins 25 / (25 + 75 / 2) of the time.
        QCOMPARE(run("set . actors/undead/hp 1 actors/unkindled/hp 1").exit, 0);
        const Texts before = folder_->contents();
        for (const char* chance : {"40%", "0.4", "40"}) {
            const QJsonValue solved =
                run(QString("solve . weapons/broadsword/hit unkindled undead --json --win ") + chance).json();
            QCOMPARE(solved["value"], 0.25);
            COMPARE_NEAR(solved["win"].toDouble(), 0.4, 1e-9);
        }
        VERIFY_CONTAINS(run("solve . actors/undead/damage unkindled undead --win 20%").out, "No value reaches 20.0%");
        QVERIFY(folder_->contents() == before);
    }

    void aSavedFinisherHasTheOddsThatWereReported() {
        QCOMPARE(run("set . actors/unkindled/weapon giant_axe").exit, 0);
        const QJsonValue found = run("finisher . unkindled skeleton --moves 1 --save whirl --json").json();
        QCOMPARE(found["moves"], QJsonArray{"spin_attack"});
        QCOMPARE(found["script"].toString().toStdString(), folder_->read("tactics/whirl.txt"));
        QCOMPARE(run("odds . unkindled skeleton --tactic whirl --json").json()["win"], found["knockout"]);
    }

    void mistakesHaveTheirExitCodes() {
        for (const char* line :
             {"odds . unkindled", "sim .", "sim . --runs 0", "sim . --runs 1 --threads 0",
              "solve . actors/yhorm/hp unkindled yhorm --win often",
              "solve . actors/yhorm/hp unkindled yhorm --win 120%", "finisher . unkindled yhorm --save ../x"}) {
            QVERIFY2(run(line).exit == 2, line);
        }
        for (const char* line :
             {"odds . unkindled dragon", "odds . unkindled undead --tactic none", "sim . --runs 1 --map nowhere",
              "solve . actors/yhorm/name unkindled yhorm --win 50%", "finisher . unkindled yhorm"}) {
            const CliResult result = run(line);
            QVERIFY2(result.exit == 1 && result.out.isEmpty() && result.err.contains("error: "), line);
        }
    }
};

EMBERFORGE_TEST(OddsCliTest)
#include "odds_cli_test.moc"
