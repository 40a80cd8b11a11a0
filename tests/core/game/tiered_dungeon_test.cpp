// The rules of Tiered Dungeon, as docs/rules.md gives them.
#include "core/game/forecast.h"
#include "tests/support/game.h"

using namespace emberforge;
using namespace emberforge::test;

class TieredDungeonTest : public QObject {
    Q_OBJECT

    /// The adventurer beside an idle rat that never dodges, unless `rat` says otherwise.
    static Project facing(const std::string& player, const std::string& rat = "defence: 0") {
        return arena(
            "tiered-dungeon", "......",
            {"actor: adventurer, at: [0, 0], " + player, "actor: rat, at: [1, 0], hp: 9999, behaviour: idle, " + rat});
    }
    static Forecast forecast(const Project& project) {
        Game game(project);
        return forecastAttack(game.rules(), game.state(), thePlayer, ActorIndex(1));
    }
    /// Knuckles that always deal 4, at this level and with this enchantment.
    static Project enchanted(const char* enchantment, int level) {
        const Project project = with(facing("weapon: knuckles"), "weapons/knuckles/damage", "4");
        return with(with(project, "weapons/knuckles/skills", enchantment), "weapons/knuckles/level",
                    std::to_string(level));
    }

private slots:
    void twentyWeaponsFollowFromOneTemplate() {
        const Project project = sample("tiered-dungeon");
        const std::vector<std::tuple<const char*, int, int, const char*>> table{
            {"knuckles", 1, 5, "crushing"},      {"sai", 1, 5, "piercing"},
            {"dagger", 2, 7, "piercing"},        {"staff", 2, 12, "crushing"},
            {"mages_staff", 2, 10, "crushing"},  {"sword", 3, 16, "slashing"},
            {"mace", 3, 12, "crushing"},         {"short_sword", 3, 13, "slashing"},
            {"hand_axe", 3, 13, "slashing"},     {"spear", 3, 24, "piercing"},
            {"quarterstaff", 3, 12, "crushing"}, {"long_sword", 4, 27, "slashing"},
            {"battle_axe", 4, 18, "slashing"},   {"war_hammer", 4, 29, "crushing"},
            {"glaive", 4, 25, "slashing"},       {"great_sword", 5, 36, "slashing"},
            {"gauntlets", 5, 15, "crushing"},    {"dwarven_hammer", 6, 48, "crushing"},
            {"great_maul", 6, 75, "crushing"},   {"elven_sword", 7, 34, "slashing"}};
        const Project changed = with(project, "weapons/melee_weapon/max_damage", "tier * 100");
        for (const auto& [id, tier, most, type] : table) {
            const std::string path = fmt::format("weapons/{}/", id);
            QCOMPARE(numberAt(project, path + "min_damage"), tier);
            QCOMPARE(numberAt(project, path + "max_damage"), most);
            QCOMPARE(numberAt(project, path + "strength"), id == std::string("war_hammer") ? 18 : 8 + 2 * tier);
            QCOMPARE(textAt(project, path + "type"), type);
            QCOMPARE(numberAt(changed, path + "max_damage"), tier * 100);
        }
    }

    void theFormulaIsExact() {
        for (const auto& [acu, dly, most] : {std::tuple("0.7", "0.7", 12), std::tuple("0.9", "0.6", 8)}) {
            QCOMPARE(numberAt(with(with(sample("tiered-dungeon"), "weapons/staff/acu", acu), "weapons/staff/dly", dly),
                              "weapons/staff/max_damage"),
                     most);
        }
    }

    void hitChance() {
        for (const auto& [attack, defence, chance] :
             {std::tuple(10, 3, 0.85), std::tuple(8, 5, 0.6875), std::tuple(4, 10, 0.2)}) {
            QCOMPARE(forecast(facing(fmt::format("attack_skill: {}", attack), fmt::format("defence: {}", defence)))
                         .hitChance,
                     chance);
        }
        QCOMPARE(forecast(facing("attack_skill: 10, weapon: sai", "defence: 6")).hitChance, 1 - 6.0 / 24);
    }

    void damageIsTheMeanOfTwoRollsLessArmour() {
        for (const auto& [weapon, least, most, armour] :
             {std::tuple("sword", 3, 16, 7), std::tuple("mace", 3, 12, 3)}) {
            double sum = 0;
            for (int first = least; first <= most; ++first) {
                for (int second = least; second <= most; ++second) {
                    for (int blocked = 0; blocked <= armour; ++blocked) {
                        sum += std::max(0, (first + second) / 2 - blocked);
                    }
                }
            }
            const double mean = sum / ((most - least + 1) * (most - least + 1) * (armour + 1));
            COMPARE_NEAR(forecast(facing(fmt::format("weapon: {}, strength: 14", weapon), "armour: 7")).meanDamage,
                         mean, 1e-9);
        }
    }

    void actorsResistOrAreVulnerableToTypes() {
        QCOMPARE(forecast(facing("weapon: sword, strength: 14", "resists: [slashing]")).mostDamage, 8);
        QCOMPARE(forecast(facing("weapon: sword, strength: 14", "vulnerable_to: [slashing]")).mostDamage, 24);
        QCOMPARE(forecast(facing("weapon: sword, strength: 14", "resists: [crushing]")).mostDamage, 16);
    }

    void missingStrengthCostsAccuracyAndSpeedInTheFightOnly() {
        const Project project = facing("weapon: sword, strength: 12, attack_skill: 9", "defence: 4");
        QCOMPARE(forecast(project).hitChance, 0.5);
        QCOMPARE(Game(project).play("attack e").state().now, Ticks{144});
        QCOMPARE(numberAt(project, "weapons/sword/max_damage"), 16);
    }

    void spareStrengthAddsARoll() {
        const Forecast plain = forecast(facing("weapon: sword, strength: 14"));
        const Forecast strong = forecast(facing("weapon: sword, strength: 17"));
        QCOMPARE(std::pair(strong.leastDamage, strong.mostDamage), std::pair(3, 19));
        COMPARE_NEAR(strong.meanDamage, plain.meanDamage + 1.5, 1e-9);
    }

    void twoScrollsMakeASwordPlusTwo() {
        Game game(arena("tiered-dungeon", "...",
                        {"actor: adventurer, at: [0, 0], weapon: sword, strength: 12, scrolls: 1",
                         "actor: rat, at: [1, 0], behaviour: idle", "object: scroll_of_upgrade, at: [0, 0]"}));
        game.play("take, use scroll_of_upgrade, use scroll_of_upgrade");
        const Forecast upgraded = forecastAttack(game.rules(), game.state(), thePlayer, ActorIndex(1));
        QCOMPARE(std::pair(upgraded.leastDamage, upgraded.mostDamage), std::pair(5, 22));
        QCOMPARE(game.value("weapon.upgraded_strength"), 12);
        VERIFY_CONTAINS(game.refusal("use scroll_of_upgrade"), "Needs a scroll");
    }

    void attacksBegunInTenRounds() {
        for (const auto& [weapon, expected] :
             {std::pair("knuckles", 20), std::pair("sword", 10), std::pair("spear", 7)}) {
            Game game(facing(fmt::format("weapon: {}, strength: 14", weapon)));
            int attacks = 0;
            for (; game.state().round() <= 10; ++attacks) {
                game.play("attack e");
            }
            QCOMPARE(attacks, expected);
        }
    }

    void enchantmentsGrowWithTheLevel() {
        const std::vector<std::tuple<const char*, const char*, int, int>> table{
            {"blazing", "has(target, burning)", 1, 3},
            {"venomous", "has(target, poisoned)", 1, 3},
            {"chilling", "has(target, chilled)", 1, 4},
            {"eldritch", "has(target, terrified)", 1, 5},
            {"grim", "target.hp = 0", 8, 100}};
        for (const int level : {0, 3}) {
            for (const auto& [enchantment, effect, start, outOf] : table) {
                const auto acted = [formula = effect](Game& after) { return after.value(formula, "rat").toDouble(); };
                COMPARE_NEAR(Game(enchanted(enchantment, level)).mean("attack e", acted),
                             (level + start) / double(level + outOf), 1e-12);
            }
            const auto stuns = [](Game& after) { return static_cast<double>(after.amounts(EventType::Status).size()); };
            COMPARE_NEAR(Game(enchanted("stunning", level)).mean("attack e", stuns), (level + 1.0) / (level + 8),
                         1e-12);
        }
    }

    void aTerrifiedEnemyFlees() {
        Game game(with(with(enchanted("eldritch", 0), "abilities/eldritch/chance", "100%"),
                       "maps/test/entities/1/behaviour", "wander"));
        QCOMPARE(game.play("attack e, wait, wait").actor("rat").cell, (Cell{4, 0}));
    }

    void vampiricAlwaysHeals() {
        Game game(enchanted("vampiric", 0));
        game.actor("adventurer").wounds = 10;
        COMPARE_NEAR(game.mean("attack e", [](Game& after) { return after.actor("adventurer").wounds < 10; }), 1.0,
                     1e-12);
    }

    void luckyKeepsTheBestOfLevelPlusTwoRolls() {
        for (const int level : {0, 2}) {
            const Project project = with(enchanted("lucky", level), "weapons/knuckles/damage", "roll(0, 1)");
            COMPARE_NEAR(forecast(project).meanDamage, 1 - std::pow(0.5, level + 2), 1e-12);
        }
    }

    void aPotionGivesStrengthAndTheAmuletWins() {
        Game game(arena(
            "tiered-dungeon", "..",
            {"actor: adventurer, at: [0, 0]", "object: potion_of_strength, at: [0, 0]", "object: amulet, at: [1, 0]"}));
        QCOMPARE(game.play("take").value("self.strength"), 11);
        QCOMPARE(game.play("e, take").state().outcome, Outcome::Won);
    }
};

EMBERFORGE_TEST(TieredDungeonTest)
#include "tiered_dungeon_test.moc"
