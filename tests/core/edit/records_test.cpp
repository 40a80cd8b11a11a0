// Records and columns come, go and change their ids, and nothing is left dangling.
#include "core/checks/checks.h"
#include "core/edit/columns.h"
#include "core/edit/records.h"
#include "core/edit/tactics.h"
#include "tests/support/projects.h"

#include <rapidcheck.h>

using namespace emberforge;
using namespace emberforge::test;

class RecordsTest : public QObject {
    Q_OBJECT

    const std::vector<Project> samples{sample(), sample("tiered-dungeon"), sample("smash-arena")};
    const Project& capital = samples[0];
    const Project& dungeon = samples[1];

    static std::vector<RecordKey> keysOf(const Project& project) {
        std::vector<RecordKey> keys;
        for (const TableKind table : allTables) {
            for (const Record& record : project.table(table).records()) {
                keys.push_back({table, record.id});
            }
        }
        return keys;
    }

    /// The first reference to something that is not there; empty if there is none.
    static std::string dangling(const Project& project) {
        for (const Finding& finding : checkProject(project)) {
            const std::string& message = finding.problem.message;
            if (message.find("there is no ") != std::string::npos ||
                message.find("names nothing") != std::string::npos ||
                message.find("is no counter") != std::string::npos) {
                return finding.problem.text();
            }
        }
        return {};
    }

    static Project withoutTactics(Project project) {
        for (const Id& tactic : tacticIds(project)) {
            project = removeTactic(std::move(project), tactic);
        }
        return project;
    }

private slots:
    void tacticsAndPlaytestsFollowARename() {
        const Project project = sample(
            "profane-capital",
            {{"tactics/plan.txt", "// charge\r\nIF CAN(Charge) AND weapon.charge < 3 THEN\r\nUSE charge\r\nENDIF\r\n"},
             {"playtests/run.yaml", "actions: e, use charge, wait"}});
        const Project renamed = must(renameRecord(project, {TableKind::Abilities, Id("charge")}, Id("gather")));
        QCOMPARE(*renamed.assets().at("tactics/plan.txt"),
                 "// charge\r\nIF CAN(gather) AND weapon.charge < 3 THEN\r\nUSE gather\r\nENDIF\r\n");
        QCOMPARE(textAt(renamed, "playtests/run/actions"), "e, use gather, wait");
    }

    void everyRenameHoldsAndCanBeTakenBack() {
        for (const Project& project : samples) {
            for (const RecordKey& key : keysOf(project)) {
                const Project renamed = must(renameRecord(project, key, Id("other")));
                QVERIFY2(dangling(renamed).empty(), dangling(renamed).c_str());
                QVERIFY2(must(renameRecord(renamed, {key.table, Id("other")}, key.id)) == project,
                         key.id.text().c_str());
            }
        }
    }

    void formulasFollowARename() {
        const Project renamed = must(renameRecord(capital, {TableKind::Actors, Id("yhorm")}, Id("giant")));
        QCOMPARE(textAt(renamed, "project/goal"), "killed(giant) > 0");
        QCOMPARE(textAt(renamed, "abilities/wind_slash/when"), "weapon.charge = 3 AND is(target, giant)");
        QCOMPARE(textAt(renamed, "weapons/great_machete/holders"), "giant");
    }

    void anIdMustBeFreeAndUsable() {
        for (const char* id : {"giant_axe", "Big Sword", "and", "null", ""}) {
            QVERIFY2(!renameRecord(capital, {TableKind::Weapons, Id("broadsword")}, Id(id)), id);
        }
    }

    void noDeletionLeavesAnythingDangling() {
        QVERIFY(rc::check([this] {
            const Project& project = samples[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, 3))];
            std::vector<RecordKey> all = keysOf(project);
            std::erase_if(all, [&](const RecordKey& key) {
                return project.table(key.table)[0].id == key.id &&
                       (key.table == TableKind::Maps || key.table == TableKind::Terrain);
            });
            std::set<RecordKey> doomed;
            for (int count = 0; count < 5; ++count) {
                doomed.insert(all[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, all.size()))]);
            }
            const Project edited = must(removeRecords(project, {doomed.begin(), doomed.end()}));
            RC_ASSERT(keysOf(edited).size() == keysOf(project).size() - doomed.size());
            // A tactic is left for the designer to rewrite.
            RC_ASSERT(dangling(withoutTactics(edited)) == std::string());
        }));
    }

    void heirsKeepWhatTheyInherited() {
        const Project edited = must(removeRecord(dungeon, {TableKind::Weapons, Id("melee_weapon")}));
        QCOMPARE(numberAt(edited, "weapons/great_maul/max_damage"), 75);
        QCOMPARE(numberAt(edited, "weapons/war_hammer/strength"), 18);
    }

    void aDeletedRecordsNumberStaysInFormulas() {
        const Project edited = with(capital, "weapons/giant_axe/price", "2 * weapons.broadsword.price");
        QCOMPARE(textAt(must(removeRecord(edited, {TableKind::Weapons, Id("broadsword")})), "weapons/giant_axe/price"),
                 "2 * 500");
    }

    void theLastMapStays() {
        const Result<Project> edited =
            removeRecords(capital, {{TableKind::Maps, Id("catacombs")}, {TableKind::Maps, Id("profane_capital")}});
        VERIFY_CONTAINS(messageOf(edited), "at least one map");
    }

    void aCopyOfATerrainHasItsOwnGlyphAndSettlesItsId() {
        const AddedRecord copy = duplicateRecord(capital, {TableKind::Terrain, Id("wall")});
        QVERIFY(textAt(copy.project, "terrain/wall_copy/glyph") != "#");
        QCOMPARE(settleId(with(copy.project, "terrain/wall_copy/name", "Hedge"), copy.key).key.id, Id("hedge"));
    }

    void columnsAreRenamedAndRemovedWithTheirUses() {
        for (const Project& project : samples) {
            for (std::size_t column = 0; column < project.schema().columns().list().size(); ++column) {
                const Project renamed = must(renameColumn(project, column, Id("other")));
                QVERIFY(checkProject(renamed).empty());
                QVERIFY(must(renameColumn(renamed, column, referentOfColumn(project, column).id)) == project);
                QCOMPARE(dangling(withoutTactics(removeColumn(project, column))), "");
            }
        }
        const std::size_t tier = findColumn(dungeon, TableKind::Weapons, "tier").value();
        QCOMPARE(textAt(must(renameColumn(dungeon, tier, Id("rank"))), "weapons/sword/strength"), "8 + 2 * rank");
        VERIFY_CONTAINS(messageOf(renameColumn(dungeon, tier, Id("damage"))), "already");
    }
};

EMBERFORGE_TEST(RecordsTest)
#include "records_test.moc"
