// The throwaway projects in which abilities are tried.
#include "core/checks/checks.h"
#include "core/edit/ability_trial.h"
#include "tests/support/game.h"

using namespace emberforge;
using namespace emberforge::test;

class AbilityTrialTest : public QObject {
    Q_OBJECT

private slots:
    void everyAbilityOfEverySampleCanBeTried() {
        for (const char* name : {"profane-capital", "tiered-dungeon", "smash-arena"}) {
            const ProjectStore store = sampleStore(name);
            for (const Record& ability : store.project().table(TableKind::Abilities).records()) {
                const AbilityTrial trial = trialOf(store.project(), ability.id);
                for (const Problem& obstacle : obstaclesToPlay(trial.project, store, trial.map)) {
                    QFAIL(obstacle.text().c_str());
                }
                QCOMPARE(Game(trial.project).value("self.is_player"), 1);
            }
        }
    }

    void aTrialMeetsTheCondition() {
        QCOMPARE(Game(trialOf(sample("smash-arena"), Id("pk_starstorm")).project).refusal("use pk_starstorm"), "");
        QCOMPARE(Game(trialOf(sample(), Id("buy_vigour")).project).play("use buy_vigour").hp("unkindled"), 125);
        Game yhorm(trialOf(sample(), Id("ember_form")).project);
        QCOMPARE(yhorm.play("use wound_yourself, use wound_yourself").refusal("use ember_form"), "");
    }
};

EMBERFORGE_TEST(AbilityTrialTest)
#include "ability_trial_test.moc"
