// The engine's own rules, whatever the rule set.
#include "core/game/action_text.h"
#include "core/game/actors.h"
#include "core/game/forecast.h"
#include "core/storage/built_in.h"
#include "tests/support/game.h"

#include <rapidcheck.h>

using namespace emberforge;
using namespace emberforge::test;
using Amounts = std::vector<std::int64_t>;

class EngineTest : public QObject {
    Q_OBJECT

    /// The hero at [0, 0], with a sword that always hits and these abilities, beside an idle rat of 1000 hit points.
    static Project withAbilities(const std::string& yaml, const std::string& ids, const std::string& ratsIds = "") {
        return with(arena("starter", "......|......",
                          {"actor: hero, at: [0, 0], abilities: [" + ids + "]",
                           "actor: rat, at: [1, 0], hp: 1000, behaviour: idle, abilities: [" + ratsIds + "]"},
                          {{"abilities.yaml", yaml}}),
                    "weapons/sword/hit", "100%");
    }

    static void requireInvariants(const Rules& rules, const State& state) {
        std::set<Cell> cells;
        std::int32_t foes = 0;
        for (const ActorIndex index : livingActors(rules, state)) {
            const Actor& actor = state[index];
            RC_ASSERT(cells.insert(actor.cell).second);
            RC_ASSERT(state.level.actorAt(actor.cell) == index);
            RC_ASSERT(rules.terrainAt(state.level.map, actor.cell).blocks != Blocks::Everyone);
            RC_ASSERT(!rules.actors[actor.kind].hp || hpOf(rules, actor) > 0);
            Actor afresh = actor;
            gatherMarks(rules, afresh);
            RC_ASSERT(afresh.marks == actor.marks);
            foes += index != thePlayer && !rules.actors[actor.kind].neutral ? 1 : 0;
        }
        RC_ASSERT(state.level.foes == foes);
    }

private slots:
    void aDiagonalStepNeedsOnlyItsTarget() {
        Game game(arena("starter", ".#|#.", {"actor: hero, at: [0, 0]"}));
        VERIFY_CONTAINS(game.refusal("n"), "edge of the map");
        QCOMPARE(game.play("se").rows(), ".#|#@");
    }

    void thePlayerActsFirstThenTheMapsOrder() {
        Project project = arena("starter", "...",
                                {"actor: rat, at: [2, 0], damage: 1, hit: 100%", "actor: hero, at: [1, 0]",
                                 "actor: rat, at: [0, 0], damage: 2, hit: 100%"});
        Game game(with(project, "weapons/sword/hit", "100%"));
        QCOMPARE(game.play("attack e").amounts(EventType::Damage), (Amounts{20, 1, 2}));
        QCOMPARE(game.state().round(), 2);
        QCOMPARE(livingActors(game.rules(), game.state()), (std::vector{ActorIndex(1), thePlayer, ActorIndex(2)}));
    }

    void aChanceIsATrueChance() {
        SeededDice dice(Seed{7});
        constexpr int rolls = 200'000;
        int wins = 0;
        for (int roll = 0; roll < rolls; ++roll) {
            wins += dice.succeeds(Chance(Number::fraction(4, 5))) ? 1 : 0;
            QVERIFY(dice.succeeds(Chance(Number::fraction(3, 2))) && !dice.succeeds(Chance(-1)) &&
                    !dice.succeeds(Chance(0)));
        }
        // Four standard deviations.
        COMPARE_NEAR(wins / double{rolls}, 0.8, 0.0036);
    }

    void damageTakesSetsThenAdditionsThenMultipliersAndRoundsOnce() {
        Game game(withAbilities("odd: {trigger: always, modifiers: [{change: damage, times: 0.5}, {change: damage, "
                                "plus: 2}, {change: damage, to: 5}, {change: damage, times: 3}]}",
                                "odd"));
        QCOMPARE(game.play("attack e").amounts(EventType::Damage), Amounts{10});
        QCOMPARE(game.events().front().detail, "× 0.5 Odd, + 2 Odd, set to 5 Odd, × 3 Odd");
    }

    void anEnemyTakesTheShortestWayRoundAWall() {
        Game game(arena("starter", ".#..|.#..|.#..|....", {"actor: hero, at: [0, 0]", "actor: rat, at: [2, 0]"}));
        QCOMPARE(game.play("wait, wait, wait, wait, wait").actor("rat").cell, (Cell{0, 1}));
    }

    void anEnemyWandersUntilItNoticesAndAnIdleOneNever() {
        const auto moves = [](const std::string& rat) {
            const Game game(arena("starter", "...........|...........|...........",
                                  {"actor: hero, at: [0, 1]", "actor: rat, " + rat}));
            return game.mean("wait", [](Game& after) { return after.actor("rat").cell.x; });
        };
        COMPARE_NEAR(moves("at: [9, 1]"), 9.0, 1e-12);
        COMPARE_NEAR(moves("at: [5, 1]"), 4.0, 1e-12);
        COMPARE_NEAR(moves("at: [5, 1], behaviour: idle"), 5.0, 1e-12);
        Game game(arena("starter", "...........|...........|...........",
                        {"actor: hero, at: [0, 1]", "actor: rat, at: [9, 1]"}));
        QCOMPARE(game.play("wait").amounts(EventType::Move).size(), 1U);
    }

    void aPushStopsAtAWallOrAnActor() {
        const Texts shove{{"abilities.yaml", "shove: {area: burst, effects: [{push: 3}]}"}};
        Game game(arena("starter", "#.......",
                        {"actor: hero, at: [3, 0], abilities: [shove]", "actor: rat, at: [2, 0], behaviour: idle",
                         "actor: rat, at: [4, 0], behaviour: idle", "actor: rat, at: [7, 0], behaviour: idle"},
                        shove));
        QCOMPARE(game.play("use shove").rows(), "#r.@..rr");
    }

    void effectsOnTheUserRunOnceWhateverTheTargets() {
        const Texts sweep{{"abilities.yaml", "sweep: {area: burst, effects: [{damage: 1}, {grow: 5, to: self}]}"}};
        Game game(arena("starter", "...",
                        {"actor: hero, at: [1, 0], abilities: [sweep]", "actor: rat, at: [0, 0], behaviour: idle",
                         "actor: rat, at: [2, 0], behaviour: idle"},
                        sweep));
        QCOMPARE(game.play("use sweep").amounts(EventType::Damage), (Amounts{1, 1}));
        QCOMPARE(game.value("self.max_hp"), 105);
    }

    void teleportGiveCureAndOneOf() {
        Game game(withAbilities("blink: {aim: cell, range: 4, effects: [{teleport: aim}]}\n"
                                "gamble: {aim: actor, effects: [{one_of: [{damage: 1}, {damage: 2}, {damage: 9}]}]}\n"
                                "arm: {aim: actor, effects: [{give: sword}, {status: burning}, {cure: burning}]}",
                                "blink, gamble, arm"));
        COMPARE_NEAR(game.mean("use gamble", [](Game& after) { return 1000 - after.hp("rat"); }), 4.0, 1e-12);
        QCOMPARE(game.play("use arm").value("holds(target, sword) AND NOT has(target, burning)", "rat"), 1);
        VERIFY_CONTAINS(game.refusal("use blink at 5 0"), "reaches 1 to 4");
        QCOMPARE(game.play("use blink at 4 1").rows(), ".r....|....@.");
    }

    void aRenewedStatusKeepsActing() {
        Game game(withAbilities("ignite: {aim: actor, effects: [{status: burning, rounds: 2}]}", "ignite"));
        QCOMPARE(game.play("use ignite, use ignite, wait, wait, wait, wait").hp("rat"), 1000 - 3 * 10);
    }

    void triggersThatLoopStopAndAreReported() {
        Game game(withAbilities("riposte: {trigger: hurt, effects: [{repeat: 100, then: [{attack: 0}]}]}", "riposte",
                                "riposte"));
        QVERIFY(!game.play("attack e").amounts(EventType::Problem).empty());
        QCOMPARE(game.state().outcome, Outcome::Playing);
    }

    void aFormulaThatFailsInPlayIsReportedAndCountsAsZero() {
        Game game(withAbilities("risk: {aim: actor, when: NOT can(risk) OR true, effects: [{damage: 1}]}\n"
                                "split: {aim: actor, effects: [{damage: 10 / (round - 1)}]}",
                                "risk, split"));
        QCOMPARE(game.play("use split, use split").amounts(EventType::Damage), (Amounts{0, 10}));
        QCOMPARE(game.amounts(EventType::Problem).size(), 1U);
        QVERIFY(!legalActions(game.rules(), game.state()).empty());
    }

    void anEnemyThatResetsTheEnemiesDoesNotHang() {
        for (const char* ability : {"again: {urgent: true, effects: [{reset: enemies}]}",
                                    "again: {trigger: turn, effects: [{reset: enemies}]}"}) {
            Game game(arena("starter", "....",
                            {"actor: hero, at: [0, 0]", "actor: rat, at: [3, 0], abilities: [again]"},
                            {{"abilities.yaml", ability}}));
            QCOMPARE(game.play("wait, wait").state().round(), 3);
        }
    }

    void aGoalIsMetAsSoonAsItHolds() {
        const Project project = withAbilities("call: {aim: cell, range: 3, effects: [{spawn: rat}]}", "call");
        const auto outcomeOf = [&](std::string_view goal, std::string_view actions) {
            return Game(with(project, "project/goal", goal)).play(actions).state().outcome;
        };
        QCOMPARE(outcomeOf("foes = 1", "wait"), Outcome::Won);
        QCOMPARE(outcomeOf("foes = 2", "wait, wait"), Outcome::Playing);
        QCOMPARE(outcomeOf("foes = 2", "wait, use call at 3 1"), Outcome::Won);
        QCOMPARE(outcomeOf("foes = 1 AND self.y = 1", "wait, s"), Outcome::Won);
        // It is judged after his action and at the end of the round: 4 tosses.
        const Game tossing(with(project, "project/goal", "foes = roll(0, 1)"));
        COMPARE_NEAR(tossing.mean("wait, wait", [](Game& after) { return after.state().outcome == Outcome::Won; }),
                     15.0 / 16, 1e-12);
    }

    void theForecastIsExact() {
        Game game(arena("profane-capital", "..",
                        {"actor: unkindled, at: [0, 0], weapon: storm_ruler", "actor: undead, at: [1, 0]"}));
        const Forecast forecast = forecastAttack(game.rules(), game.state(), thePlayer, ActorIndex(1));
        QCOMPARE(std::tuple(forecast.hitChance, forecast.leastDamage, forecast.mostDamage), std::tuple(0.6, 35, 70));
    }

    void anyLegalActionsKeepTheInvariantsAndReplayAlike() {
        std::vector<std::shared_ptr<const Rules>> all;
        for (const std::string& name : sampleNames()) {
            all.push_back(compile(sample(name)));
        }
        QVERIFY(rc::check([&] {
            const Rules& rules = **rc::gen::elementOf(all);
            const Start start{
                .map = rules.maps.at(*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, rules.maps.size()))).id};
            const Seed seed{*rc::gen::arbitrary<std::uint64_t>()};
            SeededDice dice(seed);
            SeededDice sameDice(seed);
            SeededDice hand(seed);
            State state = must(startGame(rules, start, dice));
            State replayed = must(startGame(rules, start, sameDice));
            Events events;
            for (int turn = 0; turn < 60 && state.outcome == Outcome::Playing; ++turn) {
                const std::vector<Action> legal = legalActions(rules, state);
                const Action action = legal.at(hand.below(legal.size()));
                // One game has a listener and takes its actions as text; that must change nothing.
                step(rules, replayed, must(parseAction(rules, replayed, toText(rules, state, action))), sameDice,
                     &events);
                playOthers(rules, replayed, sameDice, &events);
                step(rules, state, action, dice);
                playOthers(rules, state, dice);
                requireInvariants(rules, state);
                RC_ASSERT(state == replayed);
                RC_ASSERT(std::hash<State>{}(state) == std::hash<State>{}(replayed));
            }
            RC_ASSERT(std::ranges::count(events, EventType::Problem, &Event::type) == 0);
        }));
    }
};

EMBERFORGE_TEST(EngineTest)
#include "engine_test.moc"
