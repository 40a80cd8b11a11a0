// The rules of Profane Capital, as docs/rules.md gives them.
#include "tests/support/game.h"

#include <numeric>

using namespace emberforge;
using namespace emberforge::test;
using Amounts = std::vector<std::int64_t>;

class ProfaneCapitalTest : public QObject {
    Q_OBJECT

    static constexpr double exactly = 1e-12;

    static Project on(std::string_view rows, const std::vector<std::string>& entities) {
        return arena("profane-capital", rows, entities);
    }
    /// The player at [1, 1], and the other east of him.
    static Project facing(const std::string& player, const std::string& other) {
        return on(".....|.....|.....", {"actor: unkindled, at: [1, 1], " + player, "at: [2, 1], " + other});
    }
    static Game::Measure damageBy(const std::string& source) {
        return [source](Game& game) {
            const Amounts amounts = game.amounts(EventType::Damage, source);
            return static_cast<double>(std::reduce(amounts.begin(), amounts.end()));
        };
    }
    static Game::Measure count(EventType type) {
        return [type](Game& game) { return static_cast<double>(game.amounts(type).size()); };
    }
    static constexpr auto windSlash = "use charge, use charge, use charge, use wind_slash";

private slots:
    void theWeaponTable() {
        const Project project = sample();
        for (const auto& [id, price, damage, hit] :
             {std::tuple("broadsword", "500", 30, 80), std::tuple("giant_axe", "1000", 50, 80),
              std::tuple("storm_ruler", "2000", 70, 60), std::tuple("great_machete", "N/A", 95, 60)}) {
            QCOMPARE(textAt(project, fmt::format("weapons/{}/price", id)), price);
            QCOMPARE(numberAt(project, fmt::format("weapons/{}/damage", id)), damage);
            QCOMPARE(numberAt(project, fmt::format("weapons/{}/hit", id)) * 100, hit);
        }
    }

    void meanDamageOfANormalAttack() {
        for (const auto& [weapon, target, mean] :
             {std::tuple("broadsword", "undead", 28.8), std::tuple("giant_axe", "undead", 40.0),
              std::tuple("storm_ruler", "yhorm", 50.4), std::tuple("storm_ruler", "undead", 25.2)}) {
            const Game game(
                facing(fmt::format("weapon: {}", weapon), fmt::format("actor: {}, hp: 999, behaviour: idle", target)));
            COMPARE_NEAR(game.mean("attack e", damageBy("unkindled")), mean, exactly);
        }
    }

    void theMacheteBeforeAndInEmberForm() {
        Game game(on("____|__._", {"actor: unkindled, at: [1, 1], hp: 9999", "actor: yhorm, at: [2, 1]"}));
        COMPARE_NEAR(game.mean("wait", damageBy("yhorm")), 57.0, exactly);
        game.actor("yhorm").wounds = 251;
        game.play("wait");
        COMPARE_NEAR(game.mean("wait", damageBy("yhorm")), 85.5, exactly);
    }

    void spinAttackHitsEveryAdjacentFoe() {
        Game game(on(".....|.....|.....",
                     {"actor: unkindled, at: [1, 1], weapon: giant_axe", "actor: undead, at: [0, 0], behaviour: idle",
                      "actor: skeleton, at: [2, 1], behaviour: idle", "actor: yhorm, at: [3, 1], behaviour: idle"}));
        COMPARE_NEAR(game.mean("use spin_attack", damageBy("unkindled")), 50.0, exactly);
        game.play("use spin_attack");
        QCOMPARE((Amounts{game.hp("undead"), game.hp("skeleton"), game.hp("yhorm")}), (Amounts{25, 75, 500}));
        QCOMPARE(Game(on("..", {"actor: unkindled, at: [0, 0], weapon: giant_axe"})).refusal("use spin_attack"), "");
    }

    void anEnemyChoosesEvenlyAndSparesAllies() {
        const Game game(on("...|...", {"actor: unkindled, at: [0, 0]", "actor: skeleton, at: [1, 0], weapon: giant_axe",
                                       "actor: undead, at: [2, 0], behaviour: idle"}));
        COMPARE_NEAR(game.mean("wait", count(EventType::Use)), 0.5, exactly);
        COMPARE_NEAR(game.mean("wait", damageBy("skeleton")), (40.0 + 25.0) / 2, exactly);
        COMPARE_NEAR(game.mean("wait", [](Game& after) { return after.hp("undead"); }), 50.0, exactly);
    }

    void chargingDisarmsUntilTheThird() {
        Game game(facing("weapon: storm_ruler", "actor: yhorm, behaviour: idle"));
        VERIFY_CONTAINS(game.refusal("use wind_slash"), "full charge");
        for (int charge = 1; charge <= 2; ++charge) {
            game.play("use charge");
            VERIFY_CONTAINS(game.refusal("attack e"), "Charge forbids attacking");
            QCOMPARE(game.refusal("w"), "");
        }
        game.play("use charge");
        QCOMPARE(game.refusal("attack e"), "");
        QCOMPARE(game.refusal("use wind_slash e"), "");
        VERIFY_CONTAINS(game.refusal("use charge"), "fully charged");
    }

    void windSlashNeedsYhormBeside() {
        Game game(
            on(".....", {"actor: unkindled, at: [1, 0], weapon: storm_ruler",
                         "actor: undead, at: [0, 0], behaviour: idle", "actor: yhorm, at: [3, 0], behaviour: idle"}));
        game.play("use charge, use charge, use charge");
        QVERIFY(!game.refusal("use wind_slash w").isEmpty());
        QVERIFY(!game.refusal("use wind_slash e").isEmpty());
        QCOMPARE(game.play("e").refusal("use wind_slash"), "");
    }

    void windSlashesAloneKillYhormInSixteenActions() {
        Game game(facing("weapon: storm_ruler", "actor: yhorm, behaviour: idle"));
        COMPARE_NEAR(game.mean(windSlash, damageBy("unkindled")), 140.0, exactly);
        for (const int left : {360, 220, 80, 0}) {
            QCOMPARE(game.play(windSlash).hp("yhorm"), left);
        }
        QCOMPARE(game.state().outcome, Outcome::Won);
        QCOMPARE(game.state().round(), 16);
        QCOMPARE(game.value("self.souls"), 5000);
        QCOMPARE(game.rows(), ".....|.@%..|.....");
    }

    void aStunnedYhormLosesOneAction() {
        Game game(with(facing("weapon: storm_ruler, hp: 9999", "actor: yhorm"), "weapons/great_machete/hit", "100%"));
        QCOMPARE(game.play(windSlash).amounts(EventType::Damage, "yhorm").size(), 3U);
        QCOMPARE(game.play("wait").amounts(EventType::Damage, "yhorm").size(), 4U);
    }

    void swappingWeaponsResetsTheCharge() {
        Game game(on("...", {"actor: unkindled, at: [0, 0], weapon: storm_ruler", "weapon: storm_ruler, at: [0, 0]",
                             "actor: undead, at: [1, 0], behaviour: idle"}));
        QCOMPARE(game.play("use charge, take").value("weapon.charge"), 0);
        QCOMPARE(game.refusal("attack e"), "");
        VERIFY_CONTAINS(game.refusal("take"), "nothing lies here");
    }

    void emberFormComesStrictlyBelowHalfAndOnce() {
        Game game(on("......|.._...|..#...",
                     {"actor: unkindled, at: [0, 0], hp: 9999", "actor: yhorm, at: [3, 1], notice: 0"}));
        game.actor("yhorm").wounds = 250;
        QVERIFY(game.play("wait").amounts(EventType::Use).empty());
        game.actor("yhorm").wounds = 251;
        QCOMPARE(game.play("wait").rows(), "@.vvv.|.._Yv.|..#vv.");
        QCOMPARE(game.play("wait, wait").rows(), "@.vvv.|.._Yv.|..#vv.");
        QCOMPARE(game.play("wait").rows(), "@.....|.._Y..|..#...");
        QCOMPARE(game.play("wait, wait").amounts(EventType::Use).size(), 1U);
    }

    void emberFormsConditionIsData() {
        Game game(with(facing("hp: 9999", "actor: yhorm"), "abilities/ember_form/when", ""));
        QCOMPARE(game.play("wait, wait, wait").amounts(EventType::Use).size(), 1U);
    }

    void standingInTheFireCosts75() {
        Game game(with(facing("hp: 100", "actor: yhorm"), "weapons/great_machete/damage", "0"));
        game.actor("yhorm").wounds = 300;
        for (const int left : {100, 75, 50, 25, 25}) {
            QCOMPARE(game.play("wait").hp("unkindled"), left);
        }
        QCOMPARE(game.hp("yhorm"), 200);
    }

    void whoMayHoldWhat() {
        Game game(on("..", {"actor: unkindled, at: [0, 0]", "weapon: great_machete, at: [0, 0]",
                            "weapon: storm_ruler, at: [1, 0]"}));
        VERIFY_CONTAINS(game.refusal("take"), "Great Machete is not for");
        // The Broadsword is gone, not dropped.
        QCOMPARE(game.play("e, take, w").rows(), "@.");
        QCOMPARE(game.value("holds(self, storm_ruler)"), 1);
    }

    void estusHealsFortyPercentThreeTimes() {
        Game game(on(".", {"actor: unkindled, at: [0, 0]"}));
        game.actor("unkindled").wounds = 90;
        for (const int hp : {50, 90, 100}) {
            QCOMPARE(game.play("use estus_flask").hp("unkindled"), hp);
        }
        VERIFY_CONTAINS(game.refusal("use estus_flask"), "empty");
    }

    void anUndeadCrumblesOnlyUnawareAndPaysNothing() {
        const auto deaths = [](const std::string& undead) {
            const Game game(on("..........", {"actor: unkindled, at: [0, 0]", "actor: undead, " + undead}));
            return game.mean("wait", [](Game& after) {
                return (after.value("killed(undead)") + after.value("self.souls")).toDouble();
            });
        };
        COMPARE_NEAR(deaths("at: [9, 0]"), 0.1, exactly);
        COMPARE_NEAR(deaths("at: [3, 0]"), 0.0, exactly);
        COMPARE_NEAR(deaths("at: [9, 0], behaviour: idle"), 0.0, exactly);
    }

    void anUndeadFightsBareHandedAndPays50() {
        Game game(with(facing("hp: 100", "actor: undead, hp: 30"), "weapons/broadsword/hit", "100%"));
        COMPARE_NEAR(game.mean("wait", damageBy("undead")), 10.0, exactly);
        QCOMPARE(game.play("attack e").value("self.souls"), 50);
    }

    void aSkeletonRisesHalfTheTimeOnceAndActs() {
        Project project =
            with(facing("weapon: giant_axe, hp: 999", "actor: skeleton"), "weapons/giant_axe/hit", "100%");
        const Game game(with(with(project, "weapons/giant_axe/damage", "100"), "weapons/broadsword/hit", "0%"));
        COMPARE_NEAR(game.mean("attack e", [](Game& after) { return after.hp("skeleton"); }), 50.0, exactly);
        COMPARE_NEAR(game.mean("attack e", count(EventType::Miss)), 0.5, exactly);
        COMPARE_NEAR(game.mean("use spin_attack, use spin_attack, use spin_attack, use spin_attack",
                               [](Game& after) { return after.value("self.souls").toDouble(); }),
                     250.0, exactly);
        // Nobody drops a weapon.
        COMPARE_NEAR(
            game.mean("attack e", [](Game& after) { return static_cast<double>(after.state().level.items.size()); }),
            0.0, exactly);
    }

    void yhormWaitsUntilThePlayerComesNear() {
        Game game(on("........", {"actor: unkindled, at: [0, 0]", "actor: yhorm, at: [6, 0]"}));
        QCOMPARE(game.play("wait, e, e").rows(), "..@...Y.");
        QCOMPARE(game.play("e").rows(), "...@.Y..");
    }

    void floorAndValleyAreClosedToEnemies() {
        for (const char* rows : {"__....", ".+...."}) {
            Game game(on(rows, {"actor: unkindled, at: [0, 0]", "actor: skeleton, at: [4, 0]"}));
            QCOMPARE(game.play("wait, wait, wait, wait").actor("skeleton").cell, (Cell{2, 0}));
        }
        Game game(on("#._+", {"actor: unkindled, at: [1, 0]"}));
        VERIFY_CONTAINS(game.refusal("w"), "Wall is in the way");
        QCOMPARE(game.play("e, e").state().outcome, Outcome::Lost);
    }

    void aFreeCemeteryRaisesAnUndeadAQuarterOfRounds() {
        COMPARE_NEAR(Game(on(".c", {"actor: unkindled, at: [0, 0]"})).mean("wait", count(EventType::Spawn)), 0.25,
                     exactly);
        COMPARE_NEAR(Game(on(".c", {"actor: unkindled, at: [1, 0]"})).mean("wait", count(EventType::Spawn)), 0.0,
                     exactly);
    }

    void aBonfireRefillsAndResets() {
        Game game(with(on("....", {"actor: unkindled, at: [1, 0]", "object: bonfire, at: [0, 0]",
                                   "actor: undead, at: [2, 0], hp: 1, behaviour: idle"}),
                       "weapons/broadsword/hit", "100%"));
        game.play("attack e, use estus_flask, e");
        VERIFY_CONTAINS(game.refusal("use rest"), "not at hand");
        game.actor("unkindled").wounds = 60;
        QCOMPARE(game.play("w, use rest").rows(), "B@u.");
        QCOMPARE(game.value("self.hp + self.flasks + self.souls"), 100 + 3 + 50);
    }

    void yhormStaysDeadAndIsOtherwiseReset() {
        const Project project = with(on("....|....", {"actor: unkindled, at: [0, 0], hp: 9999",
                                                      "object: bonfire, at: [0, 1]", "actor: yhorm, at: [1, 0]"}),
                                     "project/goal", "false");
        Game game(with(project, "weapons/broadsword/hit", "100%"));
        game.actor("yhorm").wounds = 400;
        game.play("wait, use rest");
        QCOMPARE(game.value("target.hp + has(target, enraged)", "yhorm"), 500);
        game.actor("yhorm").wounds = 499;
        QVERIFY(!game.play("attack e, use rest").actor("yhorm").alive);
    }

    void thePlayerWakesAtTheBonfireAndCanReclaimHisSouls() {
        Game game(on(".....+", {"actor: unkindled, at: [0, 0], souls: 300", "object: bonfire, at: [1, 0]",
                                "weapon: giant_axe, at: [3, 0]"}));
        game.play("e, use rest, e, e, take, e, e");
        QVERIFY(canWake(game.rules(), game.state()));
        game.wake();
        QCOMPARE(game.rows(), ".@..$+");
        QCOMPARE(game.value("self.hp + self.souls + holds(self, giant_axe)"), 100 + 0 + 1);
        QCOMPARE(game.play("e, e, e, take").value("self.souls"), 300);
    }

    void theVendorSellsAtTheTablesPrices() {
        Game game(with(on("...", {"actor: unkindled, at: [1, 0], souls: 1100", "object: vendor, at: [0, 0]"}),
                       "weapons/giant_axe/price", "900"));
        VERIFY_CONTAINS(game.refusal("buy storm_ruler"), "nobody here sells");
        QCOMPARE(game.play("buy giant_axe, use buy_vigour").value("self.max_hp + self.souls + holds(self, giant_axe)"),
                 125 + 0 + 1);
        VERIFY_CONTAINS(game.refusal("buy broadsword"), "costs 500");
        VERIFY_CONTAINS(game.refusal("w"), "Vendor is in the way");
    }

    void aFogDoorLeadsToAnotherMapAndTheFirstWaits() {
        Game game(arena(
            "profane-capital", "....",
            {"actor: unkindled, at: [0, 0]", "object: fog_door, at: [1, 0], to_map: other, to_cell: [1, 0]",
             "actor: undead, at: [3, 0], behaviour: idle"},
            {{"maps/other.yaml", mapYaml("___", {"object: fog_door, at: [2, 0], to_map: test, to_cell: [2, 0]"})}}));
        game.actor("undead").wounds = 7;
        QCOMPARE(game.play("e").rows(), "_@=");
        QCOMPARE(game.play("e").rows(), ".=@u");
        QCOMPARE(game.hp("undead"), 43);
    }

    void thePlayerWakesOnTheMapOfHisBonfire() {
        Game game(arena("profane-capital", "...",
                        {"actor: unkindled, at: [0, 0]", "object: bonfire, at: [1, 0]",
                         "object: fog_door, at: [2, 0], to_map: other, to_cell: [0, 0]"},
                        {{"maps/other.yaml", mapYaml(".+")}}));
        game.play("e, use rest, e, e").wake();
        QCOMPARE(game.rows(), ".@=");
    }
};

EMBERFORGE_TEST(ProfaneCapitalTest)
#include "profane_capital_test.moc"
