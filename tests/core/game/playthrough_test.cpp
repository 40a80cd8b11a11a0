// Rewinding, live edits and recorded playtests.
#include "core/edit/entities.h"
#include "core/edit/paint.h"
#include "core/edit/records.h"
#include "core/game/actors.h"
#include "core/game/playtest.h"
#include "core/model/tactic_files.h"
#include "core/storage/built_in.h"
#include "tests/support/game.h"
#include "tests/support/random_edits.h"

#include <rapidcheck.h>

using namespace emberforge;
using namespace emberforge::test;

class PlaythroughTest : public QObject {
    Q_OBJECT

    const Id map{"test"};
    static Project hall() {
        return arena(
            "profane-capital", ".....|.....",
            {"actor: unkindled, at: [0, 0], weapon: storm_ruler", "actor: yhorm, at: [1, 0], behaviour: idle"});
    }
    static Playthrough played(const Project& project, std::string_view actions) {
        Playthrough run = must(Playthrough::begin(compile(project), {}));
        std::ranges::for_each(split(actions, ','), [&](std::string_view action) { must(run.play(action)); });
        return run;
    }
    static Replay replayed(const Project& project, const Value& recording, const char* condition = "true") {
        const auto [withTest, key] = addRecord(project, TableKind::Playtests, "Run", recording);
        const auto rules = compile(with(withTest, "playtests/run/expect", condition));
        return replayPlaytest(rules, *RecordView::find(rules->project, key));
    }
    static std::int32_t bossHp(const Playthrough& run) { return hpOf(run.rules(), run.state()[ActorIndex(1)]); }
    static constexpr auto charging = "use charge, use charge, use charge";

private slots:
    void theNextActionUsesAnEdit() {
        Playthrough run = played(hall(), charging);
        must(run.retune(compile(with(with(hall(), "weapons/storm_ruler/damage", "100"), "actors/yhorm/hp", "900"))));
        must(run.play("use wind_slash"));
        QCOMPARE(bossHp(run), 700);
    }

    void aRenameOrANewRecordKeepsTheFightAsItIs() {
        Playthrough run = played(hall(), charging);
        const Project renamed = must(renameRecord(hall(), {TableKind::Weapons, Id("storm_ruler")}, Id("gale")));
        must(run.retune(compile(renamed)));
        must(run.retune(compile(duplicateRecord(renamed, {TableKind::Weapons, Id("broadsword")}).project)));
        must(run.play("use wind_slash"));
        QCOMPARE(bossHp(run), 360);
    }

    void aPaintedWallBlocksAtOnceUnlessSomeoneStandsThere() {
        Playthrough run = played(hall(), "s");
        VERIFY_CONTAINS(messageOf(run.retune(compile(paintCells(hall(), map, std::array{Cell{0, 1}}, Glyph{'#'})))),
                        "Unkindled stands at [0, 1]");
        must(run.retune(compile(paintCells(hall(), map, std::array{Cell{1, 1}}, Glyph{'#'}))));
        VERIFY_CONTAINS(messageOf(run.play("e")), "Wall is in the way");
    }

    void placedAndRemovedEntitiesComeAndGo() {
        Playthrough run = played(hall(), "wait");
        const Project changed = must(placeEntity(
            must(placeEntity(removeEntities(hall(), map, {1}), map, {TableKind::Actors, Id("undead")}, {4, 1})), map,
            {TableKind::Weapons, Id("giant_axe")}, {1, 0}));
        must(run.retune(compile(changed)));
        QCOMPARE(run.state().level.foes, 1);
        QCOMPARE(run.state()[ActorIndex(1)].cell, (Cell{4, 1}));
        must(run.play("e"));
        QCOMPARE(messageOf(run.play("take")), "");
    }

    void playingOnFromAnEarlierTurnBranches() {
        Playthrough run = played(hall(), "s, e, e");
        run.seek(1);
        QCOMPARE(run.entries().size(), 3U);
        must(run.play("n"));
        QCOMPARE(std::pair(run.entries().size(), run.state()[thePlayer].cell), std::pair(std::size_t{2}, Cell{0, 0}));
    }

    void rewindingGivesEveryEarlierStateThroughEditsAndTweaks() {
        QVERIFY(rc::check([] {
            SeededDice hand{Seed{*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())}};
            Playthrough run = must(Playthrough::begin(compile(sample(*rc::gen::elementOf(sampleNames()))), {}));
            std::vector<State> states{run.state()};
            while (states.size() < 50 && run.state().outcome == Outcome::Playing) {
                if (const std::uint64_t kind = hand.below(12); kind == 0) {
                    run.tweak({thePlayer, Tweak::What::Wounds, 0, 3});
                } else if (kind > 1 || !run.retune(compile(randomEdit(run.rules().project, hand)))) {
                    const std::vector<Action> legal = legalActions(run.rules(), run.state());
                    run.act(legal.at(hand.below(legal.size())));
                }
                states.push_back(run.state());
            }
            for (int jump = 0; jump < 6; ++jump) {
                run.seek(hand.below(states.size()));
                RC_ASSERT(run.state() == states[run.position()]);
            }
        }));
    }

    void aPlaytestNamesTheFirstRoundThatDiffers() {
        std::string actions;
        for (int slash = 0; slash < 4; ++slash) {
            actions += std::string(slash == 0 ? "" : ",") + charging + ", use wind_slash";
        }
        const Value recording = recordingOf(played(hall(), actions));
        QCOMPARE(replayed(hall(), recording, "killed(yhorm) > 0 AND round <= 16 AND self.hp > 0").summary(),
                 "it plays as it was recorded");
        QCOMPARE(replayed(with(hall(), "weapons/storm_ruler/damage", "60"), recording).summary(),
                 "it should end won, and ends playing in round 17; it first differs in round 4");
        QCOMPARE(replayed(with(hall(), "weapons/storm_ruler/damage", "250"), recording).summary(),
                 "it ends as it should; it first differs in round 4");
        VERIFY_CONTAINS(QString::fromStdString(replayed(hall(), recording, "round <= 15").failure),
                        "this does not hold: round <= 15");
        VERIFY_CONTAINS(
            QString::fromStdString(replayed(with(hall(), "weapons/storm_ruler/skills", ""), recording).failure),
            "action 1, 'use charge', is not legal in round 1: Charge is not at hand");
    }

    void tacticsAndPlaytestsFollowEveryRename() {
        Project project = sample();
        for (const TableKind table :
             {TableKind::Weapons, TableKind::Abilities, TableKind::Actors, TableKind::Objects, TableKind::Maps}) {
            const Table before = project.table(table);
            for (const Record& record : before.records()) {
                project = must(renameRecord(project, {table, record.id}, Id("new_" + record.id.text())));
            }
        }
        VERIFY_CONTAINS(QString::fromStdString(must(tacticSource(project, Id("careful")))),
                        "IF CAN(new_wind_slash) THEN USE new_wind_slash");
        const auto rules = compile(project);
        for (const Record& record : project.table(TableKind::Playtests).records()) {
            QCOMPARE(replayPlaytest(rules, RecordView(project, TableKind::Playtests, record)).summary(),
                     "it plays as it was recorded");
        }
    }

    void aTacticStillCompilesWhenWhatItNamesIsDeleted() {
        Project project = sample();
        for (const char* record : {"weapons/storm_ruler", "abilities/wind_slash", "actors/yhorm"}) {
            project = must(removeRecord(project, *RecordKey::of(Path(record))));
        }
        QCOMPARE(messageOf(loadTactic(project, Id("careful"))), "");
    }

    void everySampleShipsPlaytestsThatPass() {
        for (const std::string& name : sampleNames()) {
            const auto rules = compile(sample(name));
            QVERIFY(rules->project.table(TableKind::Playtests).size() >= 2);
            for (const Record& record : rules->project.table(TableKind::Playtests).records()) {
                QCOMPARE(replayPlaytest(rules, RecordView(rules->project, TableKind::Playtests, record)).summary(),
                         "it plays as it was recorded");
            }
        }
    }
};

EMBERFORGE_TEST(PlaythroughTest)
#include "playthrough_test.moc"
