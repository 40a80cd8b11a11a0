// Tuning, rewinding, recording and tactics while a game runs in the editor.
#include "core/game/actors.h"
#include "core/model/tactic_files.h"
#include "tests/ui/shell/editor_desk.h"
#include "ui/map/map_page.h"
#include "ui/play/game_canvas.h"
#include "ui/play/game_session.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

using namespace emberforge;
using namespace emberforge::test;

class PlaytestingTest : public QObject {
    Q_OBJECT

    std::optional<Folder> folder_;
    std::optional<EditorDesk> desk_;

    std::int32_t bossHp() const { return hpOf(desk_->game().rules(), desk_->game().state()[ActorIndex(1)]); }
    Cell player() const { return desk_->game().state()[thePlayer].cell; }
    void slash() { desk_->keys({Qt::Key_1, Qt::Key_1, Qt::Key_1, Qt::Key_2}); }
    static void clickGame(Cell cell, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mouseClick(&shown<GameCanvas>(), button, {}, shown<GameCanvas>().pointOf(cell));
    }
    void tune(const QString& damage) {
        desk_->goTo("Weapons");
        desk_->typeInTable("Storm Ruler", "Damage", damage);
        desk_->key(Qt::Key_Return);
        desk_->key(Qt::Key_PageUp, Qt::ControlModifier);
    }

private slots:
    void init() {
        writeArena(folder_.emplace(), "profane-capital", ".....|.....|.....",
                   {"actor: unkindled, at: [1, 1], weapon: storm_ruler", "actor: yhorm, at: [2, 1], behaviour: idle",
                    "weapon: storm_ruler, at: [3, 1]"});
        desk_.emplace(&*folder_);
    }
    void cleanup() { desk_.reset(); }

    void anEditAppliesInTheMiddleOfAFightAndUndoesLikeAnyOther() {
        desk_->keys({Qt::Key_F5, Qt::Key_1, Qt::Key_1, Qt::Key_1});
        tune("100");
        desk_->key(Qt::Key_2);
        QCOMPARE(bossHp(), 300);
        desk_->key(Qt::Key_Z, Qt::ControlModifier);
        slash();
        QCOMPARE(bossHp(), 160);
    }

    void aWallIsPaintedIntoTheRunningGame() {
        desk_->key(Qt::Key_F5);
        auto& brush = shown<QComboBox>("runBrush");
        QTest::keyClick(&brush, Qt::Key_Down);
        QTest::keyClick(&brush, Qt::Key_Down);
        clickGame({0, 1});
        desk_->key(Qt::Key_Left);
        QCOMPARE(player(), (Cell{1, 1}));
        QCOMPARE(rowsOf(desk_->project(), "test"), ".....|#....|.....");
        desk_->key(Qt::Key_Up);
        clickGame({1, 0});
        VERIFY_CONTAINS(desk_->log(), "The game goes on without that edit: Unkindled stands at [1, 0]");
        desk_->key(Qt::Key_Down);
        QCOMPARE(player(), (Cell{1, 1}));
    }

    void playFromHereWithAChosenWeaponAndSeed() {
        const auto& page = shown<MapPage>();
        QTest::mouseMove(page.canvas(), page.pointOf({4, 2}));
        desk_->key(Qt::Key_F5, Qt::ShiftModifier);
        QTest::keyClicks(&shown<QComboBox>("runWeapon"), "Giant");
        auto& seed = shown<QLineEdit>("runSeed");
        seed.selectAll();
        QTest::keyClicks(&seed, "42");
        QTest::keyClick(&seed, Qt::Key_Return);
        QCOMPARE(player(), (Cell{4, 2}));
        QCOMPARE(weaponOf(desk_->game().rules(), desk_->game().state()[thePlayer]).id, Id("giant_axe"));
        QVERIFY(desk_->game().run().setup().seed == Seed{42});
        desk_->keys({Qt::Key_F5, Qt::Key_F5});
        QCOMPARE(player(), (Cell{1, 1}));
        QCOMPARE(weaponOf(desk_->game().rules(), desk_->game().state()[thePlayer]).id, Id("giant_axe"));
    }

    void anActorIsChangedForThisRunOnly() {
        desk_->key(Qt::Key_F5);
        clickGame({2, 1}, Qt::RightButton);
        auto& health = shown<QSpinBox>("health");
        health.selectAll();
        QTest::keyClicks(&health, "9");
        QTest::keyClick(&health, Qt::Key_Return);
        QCOMPARE(bossHp(), 9);
        QVERIFY(!desk_->document().isModified());
    }

    void rewindBranchAndReplayWithChanges() {
        desk_->key(Qt::Key_F5);
        slash();
        desk_->key(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(bossHp(), 500);
        desk_->keys({Qt::Key_Space, Qt::Key_2});
        tune("100");
        desk_->key(Qt::Key_F6, Qt::ShiftModifier);
        VERIFY_CONTAINS(desk_->log(), "it first differs in round 5");
        QCOMPARE(bossHp(), 300);
    }

    void aSavedPlaytestFailsWhenAChangeBreaksTheFight() {
        desk_->key(Qt::Key_F5);
        for (int slashes = 0; slashes < 4; ++slashes) {
            slash();
        }
        desk_->key(Qt::Key_F7);
        desk_->type("Four slashes");
        desk_->key(Qt::Key_Return);
        QCOMPARE(textAt(desk_->project(), "playtests/four_slashes/expect"),
                 "killed(yhorm) > 0 AND round <= 16 AND self.hp > 0");
        tune("10");
        desk_->key(Qt::Key_F8);
        QTRY_VERIFY(shown<QWidget>("playtests").windowTitle().contains("failing"));
    }

    void aTacticIsTypedCompletedAndStepped() {
        desk_->key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        desk_->type("New Tactic");
        desk_->keys({Qt::Key_Return, Qt::Key_Return});
        auto& code = shown<QPlainTextEdit>("tactic");
        code.setFocus();
        desk_->key(Qt::Key_A, Qt::ControlModifier);
        desk_->type("FOR i = 1 TO 3");
        VERIFY_CONTAINS(shown<QLabel>("verdict").text(), "expected NEXT");
        desk_->key(Qt::Key_Return);
        desk_->type("USE cha");
        desk_->keys({Qt::Key_Tab, Qt::Key_Return});
        desk_->type("NEXT");
        QCOMPARE(must(tacticSource(desk_->project(), Id("my_tactic"))), "FOR i = 1 TO 3\nUSE charge\nNEXT");

        desk_->click("stepThrough");
        desk_->keys({Qt::Key_F10, Qt::Key_F10, Qt::Key_F10});
        VERIFY_CONTAINS(shown<QLabel>("variables").text(), "i = 2");
        QCOMPARE(desk_->game().state()[thePlayer].weaponCounters[0], 1);
        desk_->key(Qt::Key_F9);
        QTRY_COMPARE(desk_->game().state()[thePlayer].weaponCounters[0], 3);
    }
};

EMBERFORGE_TEST(PlaytestingTest)
#include "playtesting_test.moc"
