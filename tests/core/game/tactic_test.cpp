// The tactic language, and the tactics that the samples ship.
#include "core/game/tactic.h"
#include "tests/support/game.h"

using namespace emberforge;
using namespace emberforge::test;

class TacticTest : public QObject {
    Q_OBJECT

    struct Run {
        State state;
        Events events;
        Result<std::int64_t> actions;
    };
    static Run play(const Rules& rules, const Tactic& tactic, std::uint64_t seed = 1, const Start& start = {}) {
        SeededDice dice{Seed{seed}};
        SeededDice own = tacticDiceFor(Seed{seed});
        Run run{must(startGame(rules, start, dice)), {}, 0};
        run.actions = playTactic(rules, run.state, tactic, dice, own, usualRoundLimit, &run.events);
        return run;
    }
    static std::shared_ptr<const Rules> corridor() {
        return compile(arena("profane-capital", std::string(30, '.'),
                             {"actor: unkindled, at: [0, 0]", "weapon: storm_ruler, at: [20, 0]",
                              "actor: yhorm, at: [29, 0], behaviour: idle"}));
    }
    static int wins(const Rules& rules, const char* id, const Start& start,
                    const std::function<bool(const Run&)>& counts = {}) {
        const auto tactic = must(loadTactic(rules, Id(id)));
        int count = 0;
        for (std::uint64_t seed = 1000; seed < 1200; ++seed) {
            const Run run = play(rules, *tactic, seed, start);
            count += run.state.outcome == Outcome::Won && (!counts || counts(run)) ? 1 : 0;
        }
        return count;
    }

private slots:
    /// Each walks the player as many cells east as it says.
    void language_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<int>("steps");
        const auto row = [](const char* name, const char* source, int steps) {
            QTest::addRow("%s", name) << source << steps;
        };
        row("sequence", "BEGIN\n MOVE e\n MOVE TOWARD target // nearer\nEND\n", 2);
        row("assignment", "a = 2\nb <- a * 3\nSET c TO b - 1\nMOVE TO c, 0", 5);
        row("for", "FOR i = 1 TO 3\n MOVE east\nNEXT i", 3);
        row("for down", "for i = 10 to 1 step -3\n move e\nendfor", 4);
        row("for never", "FOR i = 1 TO 0\n MOVE e\nEND FOR", 0);
        row("nested", "FOR i = 1 TO 3\n FOR j = 1 TO i\n  MOVE e\n NEXT\nNEXT", 6);
        row("while", "While self.x < 7 Do\r\n Move e\r\nEnd While\r\n", 7);
        row("repeat", "REPEAT\n MOVE e\nUNTIL self.x >= 0", 1);
        row("selection",
            "n = 2\nIF n = 1 THEN\n MOVE TO 1, 0\nELSE IF n <> 2 OR NOT true THEN\n MOVE TO 2, 0\nELSE\n MOVE TO [3, "
            "0]\nEND IF",
            3);
        row("one line", "IF round > 1 THEN WAIT ELSE MOVE e\nMOVE e", 2);
        row("stop", "MOVE e\nSTOP\nMOVE e", 1);
        row("to a thing", "MOVE TO storm_ruler", 20);
        row("beside an actor", "MOVE TO yhorm\nMOVE AWAY FROM target", 27);
        row("questions", "MOVE TO distance(storm_ruler) / 2 + count(yhorm) + count(undead), 0", 11);
        row("can", "IF CAN(estus_flask) AND NOT CAN(charge) THEN MOVE e", 1);
    }
    void language() {
        QFETCH(QString, source);
        QFETCH(int, steps);
        const auto rules = corridor();
        const Run run = play(*rules, *must(compileTactic(*rules, source.toStdString())));
        QCOMPARE(run.state[thePlayer].cell.x, steps);
        QCOMPARE(run.state.outcome, Outcome::Draw);
    }

    void errors_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* source, const char* message) {
            QTest::addRow("%s", message) << source << message;
        };
        row("WAIT\nWHILE 1 > 0\n WAIT\n", ":4:1: error: expected ENDWHILE to close the block of line 2");
        row("IF 1 > 0 WAIT", ":1:10: error: expected THEN before 'WAIT'");
        row("FOR i = 1 3\nNEXT", ":1:11: error: expected TO");
        row("FOR i = 1 TO 3\nNEXT j", ":2:6: error: expected NEXT i");
        row("WAIT\n  x = 1 +\n", ":2:10: error: expected a number or a name at the end of the line");
        row("ATACK", ":1:1: error: expected a statement such as ATTACK");
        row("USE chrage", ":1:5: error: there is no ability 'chrage'; did you mean 'charge'?");
        row("x = 2 * (1 + hpp)", ":1:14: error: 'hpp' names nothing");
        row("PRESS jump", ":1:7: error: expected attack or special");
        row("ENDIF", ":1:1: error: expected a statement, or END");
    }
    void errors() {
        QFETCH(QString, source);
        QFETCH(QString, message);
        VERIFY_CONTAINS(QString::fromStdString(compileTactic(sample(), source.toStdString()).error().text()), message);
    }

    void aFileMayEndItsLinesInAnyWay() {
        for (const char* text : {"// Two\nWAIT\nWAIT", "\xEF\xBB\xBF// Two\r\nWAIT\r\nWAIT", "// Two\rWAIT\rWAIT"}) {
            const auto rules = compile(sample("starter", {{"tactics/two.txt", text}}));
            QCOMPARE(play(*rules, *must(loadTactic(*rules, Id("two")))).state.round(), 3);
        }
    }

    void anEndlessLoopIsStoppedAtItsLine() {
        const auto rules = corridor();
        const Run run =
            play(*rules, *must(compileTactic(*rules, "WAIT\nWHILE true\n FOR i = 1 TO 3\n  n = i\n NEXT\nENDWHILE")));
        QCOMPARE(run.actions.error().place.line, 2);
    }

    void whatIsNotLegalPassesTheTurnUntilTheRoundsRunOut() {
        const auto rules = corridor();
        const Run run = play(*rules, *must(compileTactic(*rules, "WHILE true\n USE wind_slash\nENDWHILE")));
        QCOMPARE(std::pair(run.state.outcome, must(run.actions)), std::pair(Outcome::Draw, std::int64_t{2000}));
        QCOMPARE(describe(run.events.front()), "Unkindled lets the turn pass: Wind Slash is not at hand (line 2).");
    }

    void chargingAndSlashingKillsYhorm() {
        const auto rules = corridor();
        const Run run =
            play(*rules,
                 *must(compileTactic(
                     *rules, "MOVE TO storm_ruler\nTAKE\nWHILE target.hp > 0\n FOR i = 1 TO 3\n  USE charge\n NEXT i\n"
                             " WHILE distance > 1\n  MOVE TOWARD target\n ENDWHILE\n USE wind_slash\nENDWHILE")));
        QCOMPARE(std::pair(run.state.outcome, run.state.round()),
                 std::pair(Outcome::Won, std::int64_t{20 + 1 + 8 + 16}));
    }

    void pressHoldsAMove() {
        const auto rules =
            compile(arena("smash-arena", "..........",
                          {"actor: ness, at: [0, 0]", "actor: kirby, at: [1, 0], behaviour: idle, dodge: 0%"}));
        QCOMPARE(
            play(*rules, *must(compileTactic(*rules, "PRESS attack + side HOLD 1 + 1"))).state[ActorIndex(1)].wounds,
            30);
    }

    void anEnemyFollowsItsTacticOverAndOver() {
        Game game(arena("starter", "......",
                        {"actor: hero, at: [0, 0]", "actor: rat, at: [1, 0], tactic: dart, hit: 100%"},
                        {{"tactics/dart.txt", "ATTACK\nMOVE AWAY FROM target\nMOVE TOWARD target\n"}}));
        QCOMPARE(game.play("wait, wait").rows(), "@.r...");
        QCOMPARE(game.play("wait, wait").hp("hero"), 100 - 2 * 8);
    }

    void eachSamplesDefaultTacticWinsMostSeeds() {
        for (const char* name : {"profane-capital", "tiered-dungeon", "smash-arena"}) {
            QVERIFY2(wins(*compile(sample(name)), "", {}) >= 100, name);
        }
    }

    void theFinisherLandsAllFiveMovesAndKnocksOutEitherOpponent() {
        const auto rules = compile(sample("smash-arena"));
        const auto landsAll = [](const Run& run) {
            return std::ranges::all_of(
                std::array{"pk_fire", "pk_flash", "pk_thunder", "batter_up", "pk_starstorm"}, [&](const char* move) {
                    return std::ranges::any_of(run.events, [&](const Event& event) {
                        return event.type == EventType::Damage && event.sourceIndex == thePlayer &&
                               !event.target->neutral && event.subject != nullptr && event.subject->id == Id(move);
                    });
                });
        };
        for (const char* map : {"arena", "ramparts"}) {
            QVERIFY2(wins(*rules, "finisher", {.map = Id(map)}, landsAll) >= 160, map);
        }
    }
};

EMBERFORGE_TEST(TacticTest)
#include "tactic_test.moc"
