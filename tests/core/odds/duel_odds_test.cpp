// The odds of duels: the rules' own figures, what best play does, draws, and that all ways of working them out agree.
#include "core/game/behaviour.h"
#include "core/odds/blow_for_blow.h"
#include "core/odds/duel_graph.h"
#include "core/odds/duel_odds.h"
#include "core/odds/sampled_duels.h"
#include "core/odds/simulation.h"
#include "tests/support/game.h"

#include <rapidcheck.h>

#include <cmath>

using namespace emberforge;
using namespace emberforge::test;

namespace {

Matchup matchup(std::string_view player, std::string_view enemy, std::string_view tactic = "attack") {
    return {duellistFromText(player), duellistFromText(enemy), Id(tactic)};
}

Project withAll(Project project, const std::vector<std::pair<std::string, std::string>>& changes) {
    for (const auto& [path, typed] : changes) {
        project = with(std::move(project), path, typed);
    }
    return project;
}

double usesOf(const Odds& odds, std::string_view name) {
    const auto habit = std::ranges::find(odds.habits, name, &Habit::name);
    return habit == odds.habits.end() ? 0 : habit->uses;
}

template <typename Property>
bool holdsForGenerated(int cases, Property property) {
    rc::detail::TestParams parameters;
    parameters.seed = 7;
    parameters.maxSuccess = cases;
    const rc::detail::TestResult result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
    if (!result.template is<rc::detail::SuccessResult>()) {
        rc::detail::printResultMessage(result, std::cerr);
    }
    return result.template is<rc::detail::SuccessResult>();
}

std::string between(int least, int most) {
    return std::to_string(*rc::gen::resize(100, rc::gen::inRange(least, most + 1)));
}

} // namespace

class DuelOddsTest : public QObject {
    Q_OBJECT

private slots:
    void theRulesDuels_data() {
        QTest::addColumn<QString>("player");
        QTest::addColumn<QString>("enemy");
        QTest::addColumn<QString>("tactic");
        QTest::addColumn<int>("hp");
        QTest::addColumn<double>("win");
        QTest::addColumn<double>("rounds");
        // clang-format off
        QTest::newRow("undead") << "unkindled:broadsword" << "undead" << "attack" << 100 << 0.999681997 << 2.249585561;
        QTest::newRow("dull") << "unkindled:storm_ruler" << "undead" << "attack" << 100 << 0.991699219 << 2.984863281;
        QTest::newRow("skeleton") << "unkindled" << "skeleton" << "attack" << 100 << 0.327666147 << 3.994693283;
        QTest::newRow("axe") << "unkindled" << "skeleton:giant_axe" << "attack" << 100 << 0.187657152 << 3.208358341;
        QTest::newRow("yhorm") << "unkindled:storm_ruler" << "yhorm" << "attack" << 100 << 0.000187169 << 0.0;
        QTest::newRow("yhorm, best") << "unkindled:storm_ruler" << "yhorm" << "best" << 100 << 0.003406671 << 0.0;
        QTest::newRow("600") << "unkindled:storm_ruler" << "yhorm" << "attack" << 600 << 0.317018895 << 0.0;
        QTest::newRow("600, best") << "unkindled:storm_ruler" << "yhorm" << "best" << 600 << 0.479937929 << 0.0;
        // clang-format on
    }
    void theRulesDuels() {
        QFETCH(QString, player);
        QFETCH(QString, enemy);
        QFETCH(QString, tactic);
        QFETCH(int, hp);
        QFETCH(double, win);
        QFETCH(double, rounds);
        const Odds odds = must(oddsOf(with(sample(), "actors/unkindled/hp", std::to_string(hp)),
                                      matchup(player.toStdString(), enemy.toStdString(), tactic.toStdString())));
        QVERIFY(odds.isExact());
        COMPARE_NEAR(odds.win, win, 1e-8);
        COMPARE_NEAR(odds.win + odds.lose, 1, 1e-10);
        if (rounds != 0) {
            COMPARE_NEAR(odds.rounds, rounds, 1e-8);
        }
    }

    void spreadsFollowFromTheChances() {
        // One hit kills either: he wins round 1 at 80%, loses it at 20% x 50%, and else they go again.
        const Odds odds = must(oddsOf(withAll(sample(), {{"actors/undead/hp", "1"}, {"actors/unkindled/hp", "7"}}),
                                      matchup("unkindled", "undead")));
        COMPARE_NEAR(odds.byRound.at(1).won, 0.8, 1e-12);
        COMPARE_NEAR(odds.byRound.at(1).lost, 0.1, 1e-12);
        COMPARE_NEAR(odds.byRound.at(3).won, 0.008, 1e-12);
        COMPARE_NEAR(odds.healthLeft.at(7), 8.0 / 9, 1e-12);
        COMPARE_NEAR(odds.enemyHealthLeft.at(1), 1.0 / 9, 1e-12);
    }

    void bestPlayChargesOnlyWhereItPays() {
        const Project project = with(sample(), "actors/unkindled/hp", "600");
        const Odds boss = must(oddsOf(project, matchup("unkindled:storm_ruler", "yhorm", "best")));
        QVERIFY(usesOf(boss, "Wind Slash") > 0);
        QVERIFY(usesOf(boss, "Charge") >= 3 * usesOf(boss, "Wind Slash") - 1e-9);
        const Odds undead = must(oddsOf(sample(), matchup("unkindled:storm_ruler", "undead", "best")));
        COMPARE_NEAR(undead.win, 0.991699219, 1e-8);
        QCOMPARE(undead.habits.size(), 1U);
        COMPARE_NEAR(usesOf(undead, "Attack"), 2.984863281, 1e-8);
    }

    void bestPlayGetsOnWithASureWin() {
        // Only Wind Slash hurts him, and he hurts nobody: waiting is as safe as the 16 actions that win.
        const Project project = withAll(sample(), {{"weapons/storm_ruler/hit", "0%"},
                                                   {"weapons/great_machete/damage", "0"},
                                                   {"weapons/great_machete/skills", ""}});
        const Odds odds = must(oddsOf(project, matchup("unkindled:storm_ruler", "yhorm", "best")));
        COMPARE_NEAR(odds.win, 1, 1e-12);
        COMPARE_NEAR(odds.rounds, 16, 1e-9);
    }

    void aWatchedFightIsPlayedAsTheOddsSuppose() {
        const Project project = withAll(sample(), {{"weapons/storm_ruler/hit", "0%"}, {"actors/unkindled/hp", "5000"}});
        const DuelReplay replay = must(replayOf(project, matchup("unkindled:storm_ruler", "yhorm", "best"), Seed{4}));
        const auto rules = compile(replay.project);
        SeededDice dice(replay.seed);
        State state = must(startGame(*rules, replay.start, dice));
        for (const Action& action : replay.actions) {
            QVERIFY(!refusalOf(*rules, state, action));
            step(*rules, state, action, dice);
            playOthers(*rules, state, dice);
        }
        QCOMPARE(state.outcome, Outcome::Won);
        QCOMPARE(std::ranges::count(replay.actions, Action::Kind::Use, &Action::kind), 16);
    }

    void aWrittenTacticIsExactToo() {
        const Project project =
            sample("profane-capital", {{"tactics/swing.txt", "WHILE target.hp > 0\n ATTACK\nENDWHILE\n"},
                                       {"tactics/twice.txt", "ATTACK\nATTACK\n"}});
        const Odds swing = must(oddsOf(project, matchup("unkindled", "skeleton", "swing")));
        QVERIFY(swing.isExact());
        COMPARE_NEAR(swing.win, 0.327666147, 1e-8);
        // A critical first; else a plain hit and any hit; else a miss and a critical. Then the tactic ends.
        const Odds twice = must(oddsOf(project, matchup("unkindled", "undead", "twice")));
        COMPARE_NEAR(twice.win, 0.16 + 0.64 * 0.8 + 0.2 * 0.16, 1e-12);
        COMPARE_NEAR(twice.draw, 1 - twice.win, 1e-12);
    }

    void aFormulaMayReadTheRound() {
        const Project project = withAll(sample(), {{"weapons/giant_axe/damage", "if(round >= 4, 50, 0)"},
                                                   {"weapons/giant_axe/hit", "100%"},
                                                   {"actors/undead/damage", "40"}});
        for (const char* tactic : {"attack", "best"}) {
            // He wins in round 4 unless all three blows before it hit.
            const Odds odds = must(oddsOf(project, matchup("unkindled:giant_axe", "undead", tactic)));
            QVERIFY(odds.isExact());
            COMPARE_NEAR(odds.win, 7.0 / 8, 1e-12);
        }
    }

    void anEnemyKeepsAbilitiesThatAreNoItems() {
        const Project project = withAll(sample(), {{"actors/undead/abilities", "spin_attack, estus_flask"},
                                                   {"actors/undead/flasks", "3"},
                                                   {"actors/undead/hit", "0%"},
                                                   {"actors/undead/behaviour", "idle"},
                                                   {"weapons/broadsword/hit", "0%"},
                                                   {"actors/unkindled/hp", "10"}});
        // Half of his turns are a Spin Attack for 10; with the flask it would be a third.
        COMPARE_NEAR(must(oddsOf(project, matchup("unkindled", "undead"))).rounds, 2, 1e-9);
    }

    void duelsThatNobodyCanWinAreDraws_data() {
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
        QTest::addColumn<QString>("value");
        QTest::newRow("no weapon") << "actors/unkindled/weapon" << "actors/skeleton/weapon" << "N/A";
        QTest::newRow("never hits") << "weapons/broadsword/hit" << "weapons/broadsword/hit" << "0%";
        QTest::newRow("no damage") << "weapons/broadsword/damage" << "weapons/broadsword/damage" << "0";
        QTest::newRow("no hit points") << "actors/unkindled/hp" << "actors/skeleton/hp" << "N/A";
    }
    void duelsThatNobodyCanWinAreDraws() {
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        QFETCH(QString, value);
        const Project project =
            withAll(sample(), {{ours.toStdString(), value.toStdString()}, {theirs.toStdString(), value.toStdString()}});
        for (const char* tactic : {"attack", "best"}) {
            const Odds odds =
                must(oddsOf(project, matchup("unkindled", "skeleton", tactic), {.steps = 50'000, .runs = 40}));
            QCOMPARE(odds.win + odds.lose, 0.0);
            COMPARE_NEAR(odds.draw, 1, 1e-9);
        }
    }

    void tooManyStatesAreSampledAlikeOnAnyThreads() {
        const Matchup skeleton = matchup("unkindled", "skeleton");
        const Odds one = must(oddsOf(sample(), skeleton, {.steps = 10, .threads = 1}));
        const Odds three = must(oddsOf(sample(), skeleton, {.steps = 10, .threads = 3}));
        QCOMPARE(one.runs, 10'000);
        QVERIFY(one.win == three.win && one.rounds == three.rounds && one.healthLeft == three.healthLeft);
        QVERIFY(one.interval().low < 0.327666147 && 0.327666147 < one.interval().high);
        COMPARE_NEAR(one.interval().high - one.interval().low, 2 * 1.96 * std::sqrt(0.3277 * 0.6723 / 10'000), 2e-4);
    }

    void fightersMoveOnTheDuelMap() {
        const Project project = sample("smash-arena");
        const Effort effort{.steps = 1000, .runs = 400};
        // A normal attack launches nobody, so only his moves can win.
        QCOMPARE(must(oddsOf(project, matchup("ness", "kirby"), effort)).win, 0.0);
        const Odds best = must(oddsOf(project, matchup("ness", "kirby", "best"), effort));
        QVERIFY(!best.isExact());
        QVERIFY(best.win > 0.5);
        QVERIFY(usesOf(best, "Walk") > 0);
    }

    void aDuelCompilesJustTheWeaponsThatCanComeIntoIt() {
        const Texts files{{"weapons.yaml", "base: {damage: 1, hit: 100%, template: true}\n"
                                           "stick: {inherits: base, skills: [swap]}\n"
                                           "club: {inherits: base, damage: \"if(holds(target, RELIC), 0, 1000)\"}\n"
                                           "relic: {}\nidle: {inherits: base}\n"},
                          {"abilities.yaml", "swap: {effects: [{give: club, to: self}]}\n"},
                          {"actors.yaml", "hero: {hp: 2, behaviour: player}\nrat: {hp: 10, damage: 1, hit: 100%}\n"}};
        const Duel duel = must(Duel::stage(sample("starter", files), matchup("hero:stick", "rat", "best")));
        const auto has = [&](const char* id) {
            return duel.rules().project.table(TableKind::Weapons).find(Id(id)) != nullptr;
        };
        QVERIFY(has("base") && has("relic") && !has("idle"));
        // He has time to swap, and for one blow.
        QCOMPARE(must(oddsOf(duel)).win, 1.0);
        VERIFY_CONTAINS(messageOf(Duel::stage(sample("starter", files), matchup("hero:idel", "rat"))),
                        "did you mean 'idle'");
    }

    void aFormulaThatFailsInTheFightIsAnError() {
        for (const auto& [formula, message] :
             {std::pair("roll(10, 11) ^ 30", "too large"), std::pair("30 / (round - 2)", "divides by zero")}) {
            const Project project = with(sample(), "weapons/broadsword/damage", formula);
            const Duel duel = must(Duel::stage(project, matchup("unkindled", "yhorm")));
            VERIFY_CONTAINS(messageOf(oddsOf(duel)), message);
            VERIFY_CONTAINS(messageOf(oddsOf(project, matchup("unkindled", "yhorm", "best"))), message);
            VERIFY_CONTAINS(messageOf(sampleDuels(duel, {.runs = 100}, {})), "a formula of Unkindled");
        }
        VERIFY_CONTAINS(messageOf(simulate(with(sample(), "project/goal", "round ^ 30 < 0"), {.runs = 5})),
                        "too large");
    }

    void everyWayAgreesOnGeneratedWeapons() {
        const Project dungeon = sample("tiered-dungeon");
        QVERIFY(holdsForGenerated(16, [&] {
            const std::string skill = *rc::gen::element<std::string>("", "", "lucky", "chilling", "stunning", "blazing",
                                                                     "vampiric", "grim", "eldritch");
            const std::string theirs = *rc::gen::element<std::string>("armour", "armour, chilling", "armour, stunning");
            const Project project =
                withAll(dungeon, {{"weapons/sword/tier", between(1, 2)},
                                  {"weapons/sword/max_damage", between(2, 6)},
                                  {"weapons/sword/acu", "1." + between(0, 5)},
                                  {"weapons/sword/delay", between(1, 4) + " / 2"},
                                  {"weapons/sword/skills", skill},
                                  {"actors/adventurer/hp", between(3, 9)},
                                  {"actors/rat/hp", between(1, 14)},
                                  {"actors/rat/abilities", skill.empty() || skill == "lucky" ? theirs : "armour"},
                                  {"actors/rat/armour", between(0, 2)}});
            const Duel duel = must(Duel::stage(project, matchup("adventurer:sword", "rat")));
            const Odds exact = must(DuelGraph::explore(duel, Effort().steps, {}))->odds();
            const Odds sampled = must(sampleDuels(duel, {.runs = 3000}, {}));
            RC_ASSERT(std::abs(exact.win + exact.lose + exact.draw - 1) < 1e-10);
            RC_ASSERT(std::abs(sampled.win - exact.win) < 4 * std::sqrt(exact.win * (1 - exact.win) / 3000) + 1e-3);
            RC_ASSERT(std::abs(sampled.rounds / exact.rounds - 1) < 0.06);
            const std::optional<Odds> quick = oddsOfExchange(duel, Effort().steps, {});
            RC_ASSERT(quick || !skill.empty());
            // RC_ASSERT would work out both sides of a bare ||.
            RC_ASSERT(bool(!quick || std::abs(quick->win - exact.win) + std::abs(quick->rounds - exact.rounds) < 1e-9));
            for (const auto& [health, chance] : quick ? exact.healthLeft : Odds().healthLeft) {
                RC_ASSERT(std::abs(Odds(*quick).healthLeft[health] - chance) < 1e-10);
            }
            for (const auto& [health, chance] : quick ? exact.enemyHealthLeft : Odds().enemyHealthLeft) {
                RC_ASSERT(std::abs(Odds(*quick).enemyHealthLeft[health] - chance) < 1e-10);
            }
        }));
    }

    void anExchangeMindsWhatDamageDependsOnAndWhatDependsOnIt() {
        // The first hit leaves a mark if it deals 2, and on a marked rat a hit deals 8 more. The rat hits back at 50%.
        const Texts files{
            {"weapons.yaml",
             "stick: {damage: 'roll(1, 2) + if(has(target, marked), 8, 0)', hit: 100%, skills: [mark]}\n"},
            {"abilities.yaml", "mark: {trigger: hitting, when: dealt = 2, effects: [{status: marked, rounds: 5}]}\n"},
            {"statuses.yaml", "marked: {}\n"},
            {"actors.yaml", "hero: {hp: 2, behaviour: player}\nrat: {hp: 9, damage: 1, hit: 50%}\n"}};
        const Duel duel = must(Duel::stage(sample("starter", files), matchup("hero:stick", "rat")));
        Odds odds = oddsOfExchange(duel, Effort().steps, {}).value_or(Odds());
        COMPARE_NEAR(odds.byRound[2].won, 0.5, 1e-12);
        COMPARE_NEAR(odds.byRound[2].lost, 0.5 * 0.25, 1e-12);
        COMPARE_NEAR(odds.byRound[3].won, 0.25 * 0.75, 1e-12);
    }

    void mistakesAreNamed() {
        VERIFY_CONTAINS(messageOf(oddsOf(sample(), matchup("unkindled", "yorm"))), "did you mean 'yhorm'");
        VERIFY_CONTAINS(messageOf(oddsOf(sample(), matchup("unkindled:great_machete", "yhorm"))), "may not hold");
        VERIFY_CONTAINS(messageOf(oddsOf(sample(), matchup("unkindled", "undead:storm_ruler"))), "may not hold");
        VERIFY_CONTAINS(messageOf(oddsOf(sample(), matchup("unkindled", "undead", "carefull"))), "careful");
        const Project endless =
            sample("profane-capital", {{"tactics/spin.txt", "WAIT\nWHILE true\n x = 1\nENDWHILE\n"}});
        QCOMPARE(oddsOf(endless, matchup("unkindled", "undead", "spin")).error().place.line, 2);
    }

    void cancelledWorkGivesNoOdds() {
        QCOMPARE(messageOf(oddsOf(sample("smash-arena"), matchup("ness", "kirby", "best"), {}, {[] { return true; }})),
                 "cancelled");
    }

    void onlyCertaintyReadsAsCertain() {
        QCOMPARE(percentText(0.0001), "<0.1%");
        QCOMPARE(percentText(0.9999), ">99.9%");
        QCOMPARE(percentText(0.479937929), "48.0%");
        QCOMPARE(percentText(1), "100%");
    }
};

EMBERFORGE_TEST(DuelOddsTest)
#include "duel_odds_test.moc"
