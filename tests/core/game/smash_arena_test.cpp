// The rules of Smash Arena, as docs/rules.md gives them.
#include "core/game/actors.h"
#include "tests/support/game.h"

using namespace emberforge;
using namespace emberforge::test;
using Amounts = std::vector<std::int64_t>;

class SmashArenaTest : public QObject {
    Q_OBJECT

    static Project on(std::string_view rows, const std::vector<std::string>& entities) {
        return arena("smash-arena", rows, entities);
    }
    /// Ness at [0, 2] of a wide stage, and an idle Kirby who never dodges.
    static Project nessAndKirbyAt(const std::string& cell) {
        return on("................|................|................|................|................",
                  {"actor: ness, at: [0, 2]", "actor: kirby, behaviour: idle, dodge: 0%, at: " + cell});
    }
    static std::string moveName(Game& game, Button button, Stick stick) {
        return game.rules().abilities[moveOn(game.rules(), game.state(), thePlayer, {button, stick})].id.text();
    }

private slots:
    void unchargedBatterUp() {
        const std::vector<std::tuple<const char*, int, int, double, int>> table{
            {"ness", 94, 0, 107.59, 2},    {"ness", 94, 50, 165.61, 4},  {"ness", 94, 100, 223.63, 5},
            {"ness", 94, 150, 281.65, 7},  {"kirby", 79, 0, 109.73, 2},  {"kirby", 79, 50, 172.61, 4},
            {"kirby", 79, 100, 235.49, 5}, {"kirby", 79, 150, 298.38, 7}};
        for (const auto& [id, weight, percent, knockback, cells] : table) {
            Game game(on("............", {"actor: ness, at: [0, 0]",
                                          fmt::format("actor: {}, at: [1, 0], behaviour: idle, dodge: 0%", id)}));
            Actor& target = game.state()[ActorIndex(1)];
            target.wounds = percent;
            game.play("use batter_up e");
            QCOMPARE(std::pair(target.wounds, target.cell.x), std::pair(percent + 22, 1 + cells));
            COMPARE_NEAR(game.value(fmt::format("knockback({}, 22, {}, 70, 67)", percent + 22, weight)).toDouble(),
                         knockback, 0.005);
        }
    }

    void holdingChargesAMoveAndTakesTurns() {
        for (const auto& [move, hold, damage] :
             {std::tuple("batter_up", 1, 26), std::tuple("batter_up", 2, 30), std::tuple("pk_flash", 0, 11),
              std::tuple("pk_flash", 1, 16), std::tuple("pk_flash", 2, 21)}) {
            Game game(nessAndKirbyAt("[1, 2]"));
            QCOMPARE(game.play(fmt::format("use {} e hold {}", move, hold)).amounts(EventType::Damage),
                     Amounts{damage});
            QCOMPARE(game.state().round(), 2 + hold);
        }
        VERIFY_CONTAINS(Game(nessAndKirbyAt("[1, 2]")).refusal("use batter_up e hold 3"), "0 to 2 turns");
    }

    void aLaunchStopsAtAWallAndPastTheEdgeIsOut() {
        Game walled(on("...#.", {"actor: ness, at: [0, 0]", "actor: kirby, at: [1, 0], behaviour: idle, dodge: 0%"}));
        QCOMPARE(walled.play("use batter_up e").rows(), "N.K#.");
        Game open(on("...", {"actor: ness, at: [0, 0]", "actor: kirby, at: [1, 0], behaviour: idle, dodge: 0%"}));
        QCOMPARE(open.play("use batter_up e").state().outcome, Outcome::Won);
    }

    void kirbyGetsBackFromFiveCellsAndNotFromSix() {
        for (const auto& [cells, survives] : {std::pair(5, true), std::pair(6, false)}) {
            Game game(
                on(".#....~~~~~~~", {"actor: ness, at: [0, 0]", fmt::format("actor: kirby, at: [{}, 0]", 5 + cells)}));
            game.play("wait, wait, wait, wait, wait, wait, wait, wait");
            QCOMPARE(game.actor("kirby").alive, survives);
            QCOMPARE(game.value("target.jumps_left", "kirby"), survives ? 5 : 0);
        }
    }

    void nessHasTwoSlowJumps() {
        Game game(on(".~~~", {"actor: ness, at: [0, 0]"}));
        QCOMPARE(game.play("e, w").state().now, Ticks{250});
        QCOMPARE(game.play("e, e").state().outcome, Outcome::Playing);
        QCOMPARE(game.play("w").state().outcome, Outcome::Lost);
    }

    void pkFireBurnsAndRootsTheFirstInALineOfThree() {
        Game game(on("........", {"actor: ness, at: [0, 0]",
                                  "actor: kirby, at: [3, 0], dodge: 0%, move_set: N/A, damage: 0, walk_delay: 1",
                                  "actor: game_and_watch, at: [4, 0], behaviour: idle"}));
        QCOMPARE(game.play("press special + side e").rows(), "N..KG...");
        QCOMPARE(game.play("wait").rows(), "N.K.G...");
        game.play("wait, wait");
        QCOMPARE(game.amounts(EventType::Damage, "ness"), (Amounts{6, 3, 3}));
        QCOMPARE(game.refusal("use pk_fire"), "");
        VERIFY_CONTAINS(Game(nessAndKirbyAt("[4, 2]")).refusal("use pk_fire"), "no foe is within its reach");
    }

    void pkFlashBurstsWithinFourAndKnocksOutAtFullCharge() {
        Game game(nessAndKirbyAt("[5, 2]"));
        VERIFY_CONTAINS(game.refusal("use pk_flash at 5 2"), "reaches 1 to 4");
        QCOMPARE(game.play("use pk_flash at 4 2 hold 3").amounts(EventType::Damage), Amounts{27});
        QCOMPARE(game.state().outcome, Outcome::Won);
    }

    void aHitOnNessCancelsPkFlash() {
        Game game(on("....", {"actor: ness, at: [0, 0]", "actor: kirby, at: [1, 0], move_set: N/A"}));
        QCOMPARE(game.play("use pk_flash e hold 3").amounts(EventType::Cancel).size(), 1U);
        QVERIFY(game.amounts(EventType::Damage, "ness").empty());
    }

    void pkThunderIsSteeredAndLaunchesAlongItsLastStep() {
        Game game(nessAndKirbyAt("[3, 2]"));
        VERIFY_CONTAINS(game.refusal("use pk_thunder via ne e e e e e e"), "reaches 1 to 6");
        QCOMPARE(game.play("use pk_thunder via ne e e s").amounts(EventType::Damage), Amounts{11});
        // ((1.1 + 6.05) * 200 / 179 * 1.4 + 18) * 0.55 + 70 is 86.05: two cells.
        QCOMPARE(game.actor("kirby").cell, (Cell{3, 4}));
        QCOMPARE(game.state().round(), 3);
    }

    void threeHitsOnTheSmashBallReadyStarstorm() {
        Game game(on("...", {"actor: ness, at: [0, 0]", "actor: smash_ball, at: [1, 0]",
                             "actor: kirby, at: [2, 0], behaviour: idle"}));
        game.play("attack e, use batter_up e");
        QCOMPARE(moveName(game, Button::Special, Stick::Neutral), "pk_flash");
        game.play("attack e");
        QCOMPARE(moveName(game, Button::Special, Stick::Neutral), "pk_starstorm");
        QCOMPARE(game.state().outcome, Outcome::Playing);
    }

    void theMeterFillsFromDamageDealtAndTaken() {
        Game game(on("..", {"actor: ness, at: [0, 0]", "actor: kirby, at: [1, 0], dodge: 0%, move_set: N/A"}));
        QCOMPARE(game.play("attack e").value("self.meter"), 4 + 3);
    }

    void starstormUsuallyKnocksOutAndEmptiesTheMeter() {
        const Game game(
            with(with(sample("smash-arena"), "actors/ness/meter", "200"), "actors/kirby/behaviour", "idle"));
        QVERIFY(game.mean("press special", [](Game& after) { return after.state().outcome == Outcome::Won; }) > 0.5);
        COMPARE_NEAR(game.mean("press special", [](Game& after) { return after.value("self.meter").toDouble(); }), 0.0,
                     1e-12);
    }

    void theSmallOnesDodge() {
        for (const auto& [id, dodge] : {std::pair("kirby", 0.2), std::pair("game_and_watch", 0.25)}) {
            const Game game(
                on("..", {"actor: ness, at: [0, 0]", fmt::format("actor: {}, at: [1, 0], behaviour: idle", id)}));
            COMPARE_NEAR(
                game.mean("attack e",
                          [](Game& after) { return static_cast<double>(after.amounts(EventType::Miss).size()); }),
                dodge, 1e-12);
        }
    }

    void kirbyWalksSlowlyInhalesAndHammers() {
        Game game(on("................",
                     {"actor: kirby, at: [0, 0], behaviour: player", "actor: ness, at: [2, 0], behaviour: idle"}));
        QCOMPARE(game.play("e").state().now, Ticks{120});
        QCOMPARE(Game(game).play("use hammer e").amounts(EventType::Damage), Amounts{19});
        QCOMPARE(Game(game).play("use hammer e hold 1").amounts(EventType::Damage), Amounts{35});
        game.play("press special e");
        QCOMPARE(moveName(game, Button::Special, Stick::Neutral), "pk_flash");
        QCOMPARE(game.refusal("use pk_flash"), "");
    }

    void judgeDealsOneOfNineAndAerialsGuardTheEdge() {
        const auto dealt = [](Game& after) { return static_cast<double>(after.amounts(EventType::Damage).at(0)); };
        const auto against = [](const char* rows) {
            return Game(on(rows, {"actor: game_and_watch, at: [0, 0], behaviour: player",
                                  "actor: ness, at: [1, 0], behaviour: idle"}));
        };
        COMPARE_NEAR(against("......").mean("use judge e", dealt), (2 + 4 + 6 + 8 + 12 + 12 + 14 + 13 + 32) / 9.0,
                     1e-12);
        QVERIFY(against(".~~~~~").mean("use turtle e", dealt) > against("......").mean("use turtle e", dealt));
    }

    void everyFighterHasFiveMovesAndCanBeThePlayer() {
        const std::shared_ptr<const Rules> rules = compile(sample("smash-arena"));
        for (const auto& [id, finalSmash] : {std::pair("ness", "pk_starstorm"), std::pair("kirby", "ultra_sword"),
                                             std::pair("game_and_watch", "octopus")}) {
            SeededDice dice(Seed{1});
            State state = must(startGame(*rules, {.actor = Id(id)}, dice));
            QCOMPARE(rules->actors[state[thePlayer].kind].id, Id(id));
            QVERIFY(state[nearestFoe(*rules, state, thePlayer)].kind != state[thePlayer].kind);
            QVERIFY(movesOf(*rules, state, thePlayer).size() >= 5);
            state[thePlayer].counters[*rules->project.schema().counterIndex(TableKind::Actors, "meter")] = 200;
            QCOMPARE(rules->abilities[moveOn(*rules, state, thePlayer, {Button::Special, Stick::Neutral})].id,
                     Id(finalSmash));
        }
    }
};

EMBERFORGE_TEST(SmashArenaTest)
#include "smash_arena_test.moc"
