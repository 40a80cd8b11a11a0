// The ability and move set editors, from an empty project to a skill that plays.
#include "tests/support/game.h"
#include "tests/ui/fields/panel_desk.h"
#include "ui/abilities/area_preview.h"
#include "ui/document/live_checks.h"
#include "ui/document/record_drag.h"
#include "ui/fields/step_card.h"

#include <QAction>
#include <QClipboard>
#include <QMimeData>

using namespace emberforge;
using namespace emberforge::test;

class AbilityEditorsTest : public QObject {
    Q_OBJECT

    static std::vector<std::string> kindsAt(const PanelDesk& desk, const char* list) {
        const FieldAt at = must(findFieldAt(desk.project(), Path(list)));
        std::vector<std::string> kinds;
        for (const Value& step : at.owner.view.steps(*at.field)) {
            kinds.push_back(step.members().front().key);
        }
        return kinds;
    }
    using Kinds = std::vector<std::string>;

    static void moveLastStep(const PanelDesk& desk, const char* command) {
        click(desk.page, "more");
        QWidget* menu = QApplication::activePopupWidget();
        menu->close();
        menu->findChild<QAction*>(command)->trigger();
    }

    static Project tried(PanelDesk& desk) {
        Project trial;
        const QObject listener;
        connect(&desk.document, &Document::trialRequested, &listener, [&](const Project& project) { trial = project; });
        click(desk.page, "tryIt");
        return trial;
    }

private slots:
    void aHammerIsMadeFromNothing() {
        PanelDesk desk(sampleStore("starter"));
        desk.openTable(TableKind::Weapons);
        click(desk.page, "addRecordButton");
        type("Hammer");
        press(Qt::Key_Return);
        pick(desk.inspector, "move_set", "Hammer moves");
        click(desk.inspector, "move_setOpen");
        pick(control(desk.page, "special_down"), "bind", "Quake");
        pick(control(desk.page, "special_down"), "hold", "2");
        click(control(desk.page, "special_down"), "move");
        pick(desk.page, "area", "Burst");
        pick(desk.page, "effects", "push");
        type("2");
        pick(desk.page, "effects", "cover");
        pick(desk.page, "only_on", "dirt");
        typeInto(desk.page, "rounds", "hold + 1");

        const Project trial = tried(desk);
        QCOMPARE(desk.text("weapons/hammer/move_set"), "hammer_moves");
        QCOMPARE(desk.text("move_sets/hammer_moves/moves/0/stick"), "down");
        QCOMPARE(desk.number("abilities/quake/max_hold"), 2);
        VERIFY_CONTAINS(textOf(desk.page, "inWords"), "push the target 2 cells; cover the area's Dirt with Burning");
        QCOMPARE(desk.page->findChild<AreaPreview*>()->footprint().covered.size(), 8);
        QTRY_VERIFY(desk.document.checks().isCurrent());
        QVERIFY(desk.document.checks().findings().empty());

        Game game(trial);
        const Cell before = game.actor("dummy").cell;
        game.play("use quake");
        QCOMPARE(game.actor("dummy").cell, (before + Cell{2, 0}));
        QCOMPARE(std::ranges::count(game.rows(), 'v'), 8);
    }

    void everyKindOfEffectCanBeAdded() {
        PanelDesk desk;
        desk.openEditor(TableKind::Abilities);
        click(desk.page, "addRecordButton");
        type("Everything");
        press(Qt::Key_Return);
        pick(desk.page, "aim", "Actor");
        Kinds expected;
        for (const StepKind& kind : stepKinds(StepFamily::Effects)) {
            pick(desk.page, "effects", QString::fromStdString(std::string(kind.lead().label)));
            expected.emplace_back(kind.lead().key);
        }
        QCOMPARE(kindsAt(desk, "abilities/everything/effects"), expected);
        QTRY_VERIFY(desk.document.checks().isCurrent());
        QVERIFY(desk.document.checks().findings().empty());
    }

    void effectsNestAndReorder() {
        PanelDesk desk;
        emit desk.document.revealRequested(Path("abilities/spin_attack"), std::nullopt);
        pick(desk.page, "effects", "push");
        moveLastStep(desk, "moveIn");
        QCOMPARE(kindsAt(desk, "abilities/spin_attack/effects/0/then"), Kinds{"push"});
        QMimeData dragged;
        dragged.setData(stepMimeType, "abilities/spin_attack/effects/0/then/0");
        dropOn(control(desk.page, "effects")->parentWidget(), dragged, {5, 1});
        QCOMPARE(kindsAt(desk, "abilities/spin_attack/effects"), (Kinds{"push", "attack"}));
        moveLastStep(desk, "moveUp");
        QCOMPARE(kindsAt(desk, "abilities/spin_attack/effects"), (Kinds{"attack", "push"}));
        click(desk.page, "remove");
        QVERIFY(!desk.document.isModified());
    }

    void aConditionCompletesTheIdsOfRecords() {
        PanelDesk desk;
        emit desk.document.revealRequested(Path("abilities/spin_attack"), std::nullopt);
        click(desk.page, "When");
        typeInto(desk.page, "when", "is(ta");
        press(Qt::Key_Tab);
        type(", yh");
        press(Qt::Key_Tab);
        type(")");
        press(Qt::Key_Return);
        QCOMPARE(desk.text("abilities/spin_attack/when"), "is(target, yhorm)");
    }

    void aCounterIsMadeOnTheSpot() {
        PanelDesk desk(sampleStore("starter", {{"abilities.yaml", "rage: {}"}}));
        desk.openEditor(TableKind::Abilities);
        pick(desk.page, "effects", "counter");
        click(desk.page, "counter");
        click(QApplication::activePopupWidget(), "newCounter");
        typeInto(dialog(), "name", "Fury");
        answer("confirm");
        QCOMPARE(desk.text("abilities/rage/effects/0/counter"), "self.fury");
    }

    void aLoopOfTriggersShowsAtTheTrigger() {
        PanelDesk desk;
        emit desk.document.revealRequested(Path("abilities/spin_attack"), std::nullopt);
        click(desk.page, "When");
        pick(desk.page, "trigger", "Hitting");
        QTRY_VERIFY(textOf(desk.page, "triggerNote").contains("loop"));
    }

    void thePreviewFollowsThePointer() {
        PanelDesk desk(sampleStore("smash-arena"));
        emit desk.document.revealRequested(Path("abilities/pk_flash"), std::nullopt);
        auto* preview = desk.page->findChild<AreaPreview*>();
        QCOMPARE(preview->footprint().struck.size(), 9);
        QTest::mouseMove(desk.window.windowHandle(), preview->mapTo(&desk.window, QPoint(preview->width() / 2, 2)));
        QCOMPARE(std::ranges::count(preview->footprint().struck, preview->user() + Cell{0, -4}), 1);
    }

    void tryingWindSlashNeedsNoSetUp() {
        PanelDesk desk;
        emit desk.document.revealRequested(Path("abilities/wind_slash"), std::nullopt);
        Game game(tried(desk));
        QCOMPARE(game.play("use wind_slash e").hp("yhorm"), 360);
        QVERIFY(!desk.document.isModified());
    }

    void droppedAbilitiesBindAndClash() {
        PanelDesk desk(sampleStore("smash-arena"));
        emit desk.document.revealRequested(Path("move_sets/ness"), std::nullopt);
        QCOMPARE(textOf(control(desk.page, "special_neutral"), "clash"), "");
        VERIFY_CONTAINS(textOf(control(desk.page, "attack_up"), "bind"), "Empty");
        const std::unique_ptr<QMimeData> stone(mimeDataOf({TableKind::Abilities, Id("stone")}));
        dropOn(control(desk.page, "attack_side"), *stone, {5, 5});
        VERIFY_CONTAINS(textOf(control(desk.page, "attack_side"), "clash"), "Batter Up");
        QTRY_VERIFY(desk.document.checks().problemAt(Path("move_sets/ness/moves/5")) != nullptr);
        click(control(desk.page, "attack_side"), "earlier");
        VERIFY_CONTAINS(textOf(control(desk.page, "attack_side"), "clash"), "Stone");
        click(control(desk.page, "attack_side"), "unbind");
        QCOMPARE(textOf(control(desk.page, "attack_side"), "move"), "Stone");
        pick(desk.page, "giveTo_actors", "Kirby");
        QCOMPARE(desk.text("actors/kirby/move_set"), "ness");
    }

    void anEffectIsCopiedToAnotherAbility() {
        PanelDesk desk;
        emit desk.document.revealRequested(Path("abilities/spin_attack"), std::nullopt);
        click(desk.page, "title");
        press(Qt::Key_C, Qt::ControlModifier);
        emit desk.document.revealRequested(Path("abilities/wind_slash"), std::nullopt);
        pick(desk.page, "effects", "Paste");
        QCOMPARE(kindsAt(desk, "abilities/wind_slash/effects"), (Kinds{"attack", "status", "counter", "attack"}));
        QCOMPARE(desk.text("abilities/wind_slash/effects/3/attack"),
                 desk.text("abilities/spin_attack/effects/0/attack"));
        click(desk.page, "fold");
        press(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(!desk.document.isModified());
        click(desk.page, "fold");
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(kindsAt(desk, "abilities/wind_slash/effects").size(), 4U);
        QCOMPARE(desk.document.history().count(), 3);
    }

    void whatIsNoEffectIsNotPasted() {
        PanelDesk desk;
        emit desk.document.revealRequested(Path("abilities/spin_attack"), std::nullopt);
        for (const char* text : {"hello", "[{forbid: walking}]", "[1, 2]", "[{heal: 1}", ""}) {
            QGuiApplication::clipboard()->setText(text);
            click(desk.page, "fold");
            press(Qt::Key_V, Qt::ControlModifier);
            QCOMPARE(desk.document.history().count(), 0);
        }
    }

    void aTableCopiesAWholeListOfEffects() {
        PanelDesk desk;
        desk.openTable(TableKind::Abilities);
        desk.clickCell("Wind Slash", "Effects");
        desk.page->perform(EditCommand::Copy);
        desk.clickCell("Spin Attack", "Modifiers");
        desk.page->perform(EditCommand::Paste);
        VERIFY_CONTAINS(desk.announced, "Nothing was changed");
        desk.clickCell("Spin Attack", "Effects");
        desk.page->perform(EditCommand::Paste);
        QCOMPARE(kindsAt(desk, "abilities/spin_attack/effects"), (Kinds{"attack", "status", "counter"}));
    }

    void anAttackOnItsOwnUserIsPointedOutAndFixed() {
        PanelDesk desk(sampleStore("starter", {{"abilities.yaml", "jab: {}"}}));
        desk.openEditor(TableKind::Abilities);
        pick(desk.page, "effects", "heal");
        QTRY_VERIFY(desk.document.checks().isCurrent());
        QVERIFY(desk.document.checks().problemAt(Path("abilities/jab")) == nullptr);
        pick(desk.page, "effects", "attack");
        QTRY_VERIFY(textOf(desk.page, "stepProblem").contains("strikes its own user"));
        const std::vector<Finding>& findings = desk.document.checks().findings();
        const auto found = std::ranges::find(findings, Path("abilities/jab/effects/1"),
                                             [](const Finding& each) { return each.problem.path; });
        desk.document.apply("Fix", found->fix->apply(desk.project()));
        QCOMPARE(desk.text("abilities/jab/aim"), "actor");
        QTRY_COMPARE(textOf(desk.page, "stepProblem"), "");
    }
};

EMBERFORGE_TEST(AbilityEditorsTest)
#include "ability_editors_test.moc"
