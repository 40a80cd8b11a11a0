// The duels that the project's design rules name keep their odds.
#include "core/checks/survey.h"
#include "core/model/formulas.h"
#include "core/model/project_fields.h"
#include "core/odds/duel_odds.h"
#include "core/odds/duel_rule.h"

namespace emberforge {

namespace {

namespace spec = fields::designRule;

void checkDuel(Survey& survey, const Path& path, const RecordView& rule) {
    const Project& project = survey.project();
    const Matchup matchup = matchupOfRule(rule);
    const Result<Odds> odds = oddsOf(project, matchup, {.threads = 1}, {[&] { return survey.isCancelled(); }});
    if (!odds) {
        // An id that names nothing, and a tactic that does not compile, are reported where they stand.
        if (!RecordKey::of(odds.error().missing) &&
            (!isTacticName(matchup.tactic) || loadTactic(project, matchup.tactic))) {
            survey.report({"this duel cannot be fought: " + odds.error().message, path, Severity::Warning});
        }
        return;
    }
    Formulas formulas(project);
    const Number least = formulas.number(rule, spec::atLeast).value_or(0);
    const Number most = formulas.number(rule, spec::atMost).value_or(1);
    // Sampled odds break the rule only if their whole interval does.
    constexpr double rounding = 1e-9;
    const bool tooLow = odds->interval().high + rounding < least.toDouble();
    if (tooLow || odds->interval().low - rounding > most.toDouble()) {
        survey.report(
            {fmt::format("{} beats {} {} of the time, and a design rule asks for {} {}; solve for a value in the Lab, "
                         "or change the rule",
                         nameOf(project, matchup.player), nameOf(project, matchup.enemy), percentText(odds->win),
                         tooLow ? "at least" : "at most", (tooLow ? least : most).toPercentText()),
             path, Severity::Warning},
            QuickFix{"Move the rule to the present odds",
                     [matchup, win = odds->win](Project edited) { return keepOdds(std::move(edited), matchup, win); }});
    }
}

} // namespace

void checkDuelRules(Survey& survey) {
    const Value::List& rules = RecordView(survey.project().settings()).steps(fields::project::designRules);
    for (std::size_t index = 0; index < rules.size(); ++index) {
        if (rules[index].find(spec::duel.key) != nullptr) {
            checkDuel(survey, settingsPath() / fields::project::designRules.key / index, RecordView(rules[index]));
        }
    }
}

} // namespace emberforge
