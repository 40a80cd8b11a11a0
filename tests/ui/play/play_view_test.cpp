// The play view, in the player's own window, by keys and mouse.
#include "core/game/actors.h"
#include "tests/support/game.h"
#include "ui/play/game_canvas.h"
#include "ui/play/play_view.h"
#include "ui/play/player_window.h"

#include <QTextBlock>
#include <QTextEdit>
#include <QToolButton>

using namespace emberforge;
using namespace emberforge::test;

class PlayViewTest : public QObject {
    Q_OBJECT

    std::unique_ptr<PlayerWindow> window_;

    void open(const char* sample, std::string_view rows, const std::vector<std::string>& entities) {
        window_ = std::make_unique<PlayerWindow>(must(Playthrough::begin(compile(arena(sample, rows, entities)), {})));
        window_->show();
        QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    }
    void openStage() {
        open("smash-arena", "..............|..............|..............|..............|..............",
             {"actor: ness, at: [0, 2]", "actor: kirby, at: [1, 2], behaviour: idle, dodge: 0%"});
    }
    PlayView* view() const { return window_->findChild<PlayView*>(); }
    const State& state() const { return window_->findChild<PlayView*>()->session().state(); }
    QToolButton* button(const char* name) const { return window_->findChild<QToolButton*>(name); }
    QString lastAction() const {
        return QString::fromStdString(window_->findChild<PlayView*>()->session().run().entries().back().text);
    }
    void keys(std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers = {}) const {
        std::ranges::for_each(keys, [&](Qt::Key key) { QTest::keyClick(view(), key, modifiers); });
    }
    void click(Cell cell) const {
        QTest::mouseClick(&view()->canvas(), Qt::LeftButton, {}, view()->canvas().pointOf(cell));
    }

private slots:
    void cleanup() { window_.reset(); }

    void arrowsNumberPadViKeysAndMouseAllWalk() {
        open("profane-capital", "........|.######.|........", {"actor: unkindled, at: [0, 0]"});
        keys({Qt::Key_Right, Qt::Key_L, Qt::Key_H, Qt::Key_B});
        keys({Qt::Key_3, Qt::Key_6}, Qt::KeypadModifier);
        QCOMPARE(state()[thePlayer].cell, (Cell{2, 2}));
        click({6, 0});
        QTRY_COMPARE(state()[thePlayer].cell, (Cell{6, 0}));
    }

    void walkingIntoAFoeAttacksAndHoveringTellsTheOdds() {
        open("profane-capital", "...",
             {"actor: unkindled, at: [0, 0], weapon: storm_ruler",
              "actor: skeleton, at: [1, 0], hp: 9999, behaviour: idle"});
        VERIFY_CONTAINS(view()->canvas().summaryOf({1, 0}), "You hit 60% of the time, for 35 to 70");
        for (int attack = 0; attack < 60; ++attack) {
            keys({Qt::Key_Right});
        }
        QCOMPARE(lastAction(), "attack e");
        VERIFY_CONTAINS(window_->findChild<QTextEdit*>("log")->toPlainText(),
                        "Unkindled deals 70 to Skeleton (70, × 2 Critical Strike, × 0.5 Dullness).");
    }

    void buttonsAreGreyedWithTheirReasonAndTheHudFollows() {
        open("profane-capital", "...",
             {"actor: unkindled, at: [0, 0], weapon: storm_ruler, souls: 7",
              "actor: yhorm, at: [1, 0], behaviour: idle"});
        QVERIFY(!button("use wind_slash")->isEnabled());
        VERIFY_CONTAINS(button("use wind_slash")->toolTip(), "Needs a full charge");
        QTest::mouseClick(button("use charge"), Qt::LeftButton);
        QVERIFY(!button("attack")->isEnabled());
        VERIFY_CONTAINS(button("attack")->toolTip(), "Charge forbids attacking");
        VERIFY_CONTAINS(window_->findChild<QWidget*>("hud")->accessibleDescription(),
                        "100 / 100, Storm Ruler, Charge 1 / 3, Souls 7");
    }

    void afterDyingEnterWakesThePlayer() {
        open("profane-capital", "..+", {"actor: unkindled, at: [0, 0]"});
        keys({Qt::Key_Right, Qt::Key_Right});
        QCOMPARE(state().outcome, Outcome::Lost);
        keys({Qt::Key_Return});
        QCOMPARE(std::pair(state().outcome, state()[thePlayer].cell), std::pair(Outcome::Playing, Cell{0, 0}));
    }

    void aButtonWithADirectionPicksItsMoveWhichWaitsToBeConfirmed() {
        openStage();
        QTest::keyPress(view(), Qt::Key_X);
        keys({Qt::Key_Right});
        QTest::keyRelease(view(), Qt::Key_X);
        QCOMPARE(state().round(), 1);
        keys({Qt::Key_Return});
        QCOMPARE(lastAction(), "use pk_fire e");
        keys({Qt::Key_X, Qt::Key_Escape, Qt::Key_Z});
        QCOMPARE(lastAction(), "attack e");
    }

    void keepingTheButtonDownCharges() {
        openStage();
        QTest::keyPress(view(), Qt::Key_Z);
        keys({Qt::Key_Right});
        QTRY_VERIFY(view()->canvas().accessibleDescription().contains("●●"));
        QTest::keyRelease(view(), Qt::Key_Z);
        keys({Qt::Key_Minus, Qt::Key_Z});
        QCOMPARE(lastAction(), "use batter_up e hold 1");
    }

    void aBoltIsSteeredAndABurstIsAimedWithTheMouse() {
        openStage();
        QTest::keyPress(view(), Qt::Key_X);
        keys({Qt::Key_Up});
        QTest::keyRelease(view(), Qt::Key_X);
        keys({Qt::Key_Up, Qt::Key_Up, Qt::Key_Backspace, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(lastAction(), "use pk_thunder via n e s");
        QCOMPARE(state()[ActorIndex(1)].cell, (Cell{1, 4}));
        keys({Qt::Key_X});
        click({3, 1});
        QCOMPARE(lastAction(), "use pk_flash at 3 1");
    }

    void aWrappedLineOfTheLogStaysInItsColumn() {
        open("profane-capital", "...", {"actor: unkindled, at: [0, 0]"});
        auto* log = window_->findChild<QTextEdit*>("log");
        // So that no ordinary tab stop happens to lie at the column.
        log->setTabStopDistance(137);
        log->setFixedWidth(300);
        QTRY_VERIFY(log->document()->firstBlock().layout()->lineCount() > 1);
        QTextCursor cursor(log->document());
        cursor.setPosition(static_cast<int>(log->toPlainText().indexOf('\t')) + 1);
        const int column = log->cursorRect(cursor).left();
        cursor.setPosition(log->document()->firstBlock().layout()->lineAt(1).textStart());
        QCOMPARE(log->cursorRect(cursor).left(), column);
    }

    void aKeyIsShownOnlyOnTheButtonThatItPresses() {
        openStage();
        QCOMPARE(button("attack")->text(), "Attack\nZ");
        const Project project =
            with(arena("smash-arena", "...", {"actor: ness, at: [0, 0]", "actor: kirby, at: [1, 0]"}),
                 "move_sets/ness/moves/2/button", "attack");
        window_ = std::make_unique<PlayerWindow>(must(Playthrough::begin(compile(project), {})));
        QCOMPARE(button("attack")->text(), "Attack\n");
    }

    void aLongLogKeepsItsEnd() {
        open("profane-capital", "...",
             {"actor: unkindled, at: [0, 0]", "actor: skeleton, at: [1, 0], hp: 999999, behaviour: idle"});
        for (int attack = 0; attack < 2100; ++attack) {
            keys({Qt::Key_Right});
        }
        const auto* log = window_->findChild<QTextEdit*>("log");
        QVERIFY(log->document()->blockCount() < 2000);
        VERIFY_CONTAINS(log->document()->lastBlock().text(), "Round 2100");
        QTRY_VERIFY(
            log->viewport()->rect().contains(log->cursorRect(QTextCursor(log->document()->lastBlock())).center()));
    }
};

EMBERFORGE_TEST(PlayViewTest)
#include "play_view_test.moc"
