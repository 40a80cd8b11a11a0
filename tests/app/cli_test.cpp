// The command line as scripts use it: results, exit codes and messages.
#include "tests/support/cli.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace emberforge;
using namespace emberforge::test;

class CliTest : public QObject {
    Q_OBJECT

    std::optional<Folder> folder_;
    CliResult cli(const QStringList& arguments) { return runCli(*folder_, arguments); }
    QJsonValue get(const QString& path) { return cli({"get", ".", path}).json(); }

private slots:
    void init() {
        folder_.emplace();
        QCOMPARE(cli({"new", ".", "--from", "profane-capital"}).exit, 0);
        folder_->write("maps/hall.yaml",
                       mapYaml("#######|#..__.#|#.....#|#######",
                               {"actor: unkindled, at: [1, 1]", "actor: yhorm, at: [3, 2], hp: 260, behaviour: idle",
                                "weapon: storm_ruler, at: [2, 2]"}));
    }

    void newMakesAPlayableStarterAndOverwritesNothing() {
        const Folder empty;
        QCOMPARE(runCli(empty, {"new", "game"}).exit, 0);
        QCOMPARE(runCli(empty, {"check", "game/project.yaml"}).out, "No problems.\n");
        QCOMPARE(runCli(empty, {"play", "game", "--tactic", "fight", "--json"}).json()["outcome"], "won");
        const Texts before = empty.contents();
        QCOMPARE(runCli(empty, {"new", "game", "--from", "smash-arena"}).exit, 1);
        VERIFY_CONTAINS(runCli(empty, {"new", "other", "--from", "nothing"}).err, "profane-capital");
        QCOMPARE(empty.contents(), before);
    }

    void getWorksValuesOut() {
        QCOMPARE(get("weapons/broadsword/hit"), 0.8);
        QCOMPARE(get("weapons/great_machete/price"), QJsonValue::Null);
        QCOMPARE(get("weapons/broadsword")["delay"], 1);
        QCOMPARE(get("actors")["yhorm"]["souls"], 5000);
        QCOMPARE(get("maps/hall/rows")[1], "#..__.#");
        QCOMPARE(get("maps/hall/entities")[1],
                 (QJsonObject{{"actor", "yhorm"}, {"at", QJsonArray{3, 2}}, {"hp", 260}, {"behaviour", "idle"}}));
        QCOMPARE(get("abilities/wind_slash/effects/0/attack"), "2 * weapon.damage");
        VERIFY_CONTAINS(cli({"get", ".", "weapons/broadsord"}).err, "did you mean 'broadsword'");
    }

    void setChangesOneLineOrNothing() {
        const Texts before = folder_->contents();
        const CliResult refused =
            cli({"set", ".", "weapons/broadsword/damage", "31", "weapons/broadsword/hit", "160%"});
        QCOMPARE(refused.exit, 1);
        VERIFY_CONTAINS(refused.err, "weapons.yaml:6:8: error: weapons/broadsword/hit: 160% is out of range");
        QCOMPARE(cli({"set", ".", "weapons/broadsword/damage", "-5"}).exit, 1);
        QCOMPARE(folder_->contents(), before);

        QCOMPARE(cli({"set", ".", "weapons/storm_ruler/damage", "60 + 15"}).exit, 0);
        Texts expected = before;
        expected["weapons.yaml"].replace(expected["weapons.yaml"].find("damage: 70"), 10, "damage: 60 + 15");
        QCOMPARE(folder_->contents(), expected);
        QCOMPARE(cli({"set", ".", "weapons/giant_axe/skills", "[charge, Critical Strike]", "weapons/giant_axe/damage",
                      "+10%"})
                     .exit,
                 0);
        QCOMPARE(get("weapons/giant_axe/skills"), (QJsonArray{"charge", "critical_strike"}));
        QCOMPARE(get("weapons/giant_axe/damage"), 55);
    }

    void paintAndFill() {
        QCOMPARE(cli({"paint", ".", "hall", "wall", "5,1"}).exit, 0);
        QCOMPARE(cli({"paint", ".", "hall", "cemetery", "3,1", "--fill"}).exit, 0);
        QCOMPARE(get("maps/hall/rows")[1], "#..cc##");
        VERIFY_CONTAINS(cli({"paint", ".", "hall", "wall", "7,1"}).err, "off the map");
    }

    void playPrintsTheGame() {
        const QJsonValue game = cli({"play", ".", "--map", "hall", "--json", "--actions",
                                     "se, take, use charge, use charge, use charge, use wind_slash"})
                                    .json();
        QCOMPARE(game["round"], 7);
        QCOMPARE(game["outcome"], "playing");
        QCOMPARE(game["rows"][2], "#.@Y..#");
        QCOMPARE(game["actors"][0]["weapon"], "storm_ruler");
        QCOMPARE(game["actors"][1]["hp"], 120);
        QVERIFY(game["legal"].toArray().contains("attack e") && game["legal"].toArray().contains("use charge"));
        const QJsonArray events = game["events"].toArray();
        const auto blow = std::find_if(events.begin(), events.end(), [](const QJsonValue& event) {
                              return event["type"] == "damage";
                          })->toObject();
        QCOMPARE(std::tuple(blow["round"], blow["source"], blow["target"], blow["amount"]),
                 std::tuple(6, "unkindled", "yhorm", 140));
    }

    void anIllegalActionFailsWithItsReason() {
        const CliResult result = cli({"play", ".", "--map", "hall", "--actions", "wait, n"});
        QCOMPARE(result.exit, 1);
        VERIFY_CONTAINS(result.err, "action 2, 'n', is not legal in round 2: Wall is in the way");
    }

    void anErrorStopsPlayButNotEditing() {
        QCOMPARE(cli({"paint", ".", "hall", "wall", "1,1"}).exit, 0);
        const CliResult play = cli({"play", ".", "--map", "hall", "--actions", "wait"});
        QCOMPARE(play.exit, 1);
        VERIFY_CONTAINS(play.err,
                        "maps/hall.yaml:7:5: error: maps/hall/entities/0: Unkindled at [1, 1] is inside Wall");
        QCOMPARE(cli({"check", "."}).exit, 1);
        QCOMPARE(cli({"play", ".", "--actions", "wait"}).exit, 0);
        QCOMPARE(cli({"set", ".", "weapons/broadsword/damage", "1"}).exit, 0);
    }

    void aBrokenFileIsNamedAndLeftAlone() {
        folder_->write("weapons.yaml", "club:\n  name: [Club\n  damage: 5\n");
        const Texts before = folder_->contents();
        for (const QStringList& command :
             {QStringList{"check", "."}, {"get", ".", "weapons"}, {"set", ".", "weapons/club/damage", "6"}}) {
            const CliResult result = cli(command);
            QCOMPARE(result.exit, 1);
            QVERIFY2(result.err.startsWith("weapons.yaml:3:") && result.err.count('\n') == 1, qPrintable(result.err));
        }
        QCOMPARE(get("actors/yhorm/hp"), 500);
        QCOMPARE(folder_->contents(), before);
    }

    void warningsAloneDoNotFail() {
        QCOMPARE(cli({"set", ".", "maps/hall/entities/2/at", "5,1"}).exit, 0);
        const CliResult result = cli({"check", ".", "--json"});
        QCOMPARE(result.exit, 0);
        QCOMPARE(result.json()["warnings"], 1);
        VERIFY_CONTAINS(result.err, "warning: maps/hall/entities/1: a design rule asks for Storm Ruler next to Yhorm");
    }

    void aRecordedPlaytestFailsWhenTheFightBreaks() {
        QCOMPARE(cli({"play", ".", "--map", "hall", "--record", "Two slashes", "--actions",
                      "se, take" + QString(", use charge, use charge, use charge, use wind_slash").repeated(2)})
                     .exit,
                 0);
        QCOMPARE(cli({"test", "."}).exit, 0);
        QCOMPARE(cli({"set", ".", "weapons/storm_ruler/damage", "60"}).exit, 0);
        const CliResult result = cli({"test", "."});
        QCOMPARE(result.exit, 1);
        VERIFY_CONTAINS(
            result.err,
            "playtests/two_slashes: it should end won, and ends playing in round 11; it first differs in round 6");
    }

    void aTacticsMistakeHasItsPlace() {
        folder_->write("tactics/spin.txt", "WAIT\nWHILE true\nENDWHILE\n");
        VERIFY_CONTAINS(cli({"play", ".", "--tactic", "spin"}).err,
                        "tactics/spin.txt:2:1: error: this loop goes on without acting");
    }

    void wrongUsageIsExitTwo() {
        for (const QStringList& command : {QStringList{},
                                           {"dance"},
                                           {"get", "."},
                                           {"set", ".", "weapons/broadsword/damage"},
                                           {"paint", ".", "hall", "wall", "3"},
                                           {"play", "."},
                                           {"play", ".", "--actions", "wait", "--tactic", "careful"}}) {
            QCOMPARE(cli(command).exit, 2);
        }
    }
};

EMBERFORGE_TEST(CliTest)
#include "cli_test.moc"
