#include "core/odds/duel_rule.h"

#include "core/edit/values.h"
#include "core/model/project_fields.h"

#include <cmath>

namespace emberforge {

namespace spec = fields::designRule;

Matchup matchupOfRule(const RecordView& rule) {
    return {{rule.id(spec::duel), rule.id(spec::holding)},
            {rule.id(spec::against), rule.id(spec::enemyHolding)},
            Id(rule.text(spec::tactic))};
}

Project keepOdds(Project project, const Matchup& matchup, double win) {
    const Path list = settingsPath() / fields::project::designRules.key;
    const Value::List rules = RecordView(project.settings()).steps(fields::project::designRules);
    const auto same =
        std::ranges::find(rules, matchup, [](const Value& rule) { return matchupOfRule(RecordView(rule)); });
    const auto index = static_cast<std::size_t>(same - rules.begin());
    if (same == rules.end()) {
        Value rule;
        rule.set(spec::duel.key, Value(matchup.player.actor.text()));
        project = insertStep(std::move(project), list, index, std::move(rule));
    }
    constexpr long margin = 5;
    const auto bound = [&](long offset) {
        return fmt::format("{}%", std::clamp(std::lround(win * 100) + offset, 0L, 100L));
    };
    for (const auto& [field, text] : {std::pair(&spec::holding, matchup.player.weapon.text()),
                                      {&spec::against, matchup.enemy.actor.text()},
                                      {&spec::enemyHolding, matchup.enemy.weapon.text()},
                                      {&spec::tactic, matchup.tactic.text()},
                                      {&spec::atLeast, bound(-margin)},
                                      {&spec::atMost, bound(margin)}}) {
        project = setValue(std::move(project), list / index / field->key, Value(text));
    }
    return project;
}

} // namespace emberforge
