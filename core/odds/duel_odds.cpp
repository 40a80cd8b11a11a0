#include "core/odds/duel_odds.h"

#include "core/game/actors.h"
#include "core/odds/blow_for_blow.h"
#include "core/odds/duel_graph.h"
#include "core/odds/sampled_duels.h"

namespace emberforge {

namespace {

/// A player without skills gains nothing by holding back, unless hitting or the enemy's skills set something off.
bool hasNothingToWeigh(const Duel& duel) {
    const State opening = duel.opening();
    bool plain = duel.footwork() == Footwork::Standing;
    for (const ActorIndex index : {thePlayer, theEnemy}) {
        const std::uint32_t marks = markOf(Trigger::Used) | markOf(Trigger::Hurt) | markOf(Trigger::Turn) |
                                    (index == thePlayer ? markOf(Trigger::RoundEnd) | markOf(Trigger::Hitting) : 0);
        forEachTraits(duel.rules(), opening, index, marks, [&](const Traits& /*traits*/) { plain = false; });
    }
    return plain;
}

Duel simplified(const Duel& duel) {
    return duel.style() == Style::Best && hasNothingToWeigh(duel) ? duel.preferring({}) : duel;
}

std::int64_t stepsFor(const Duel& duel, const Effort& effort) {
    // Fighters who roam a stage of their own nearly always have too many states, so that is found out sooner.
    return hasDuelMap(duel.rules().project) ? effort.steps / 25 : effort.steps;
}

Result<Odds> workOut(const Duel& duel, const Effort& effort, const Progress& progress) {
    const std::int64_t steps = stepsFor(duel, effort);
    if (duel.style() == Style::Attack && duel.footwork() == Footwork::Standing) {
        if (std::optional<Odds> odds = oddsOfExchange(duel, steps, progress)) {
            return std::move(*odds);
        }
    }
    if (const auto graph = DuelGraph::explore(duel, steps, progress); !graph || *graph) {
        return graph ? Result<Odds>((*graph)->odds()) : failure(graph);
    }
    if (duel.style() != Style::Best) {
        return sampleDuels(duel, effort, progress);
    }
    return withBestPreferences(duel, effort, progress.part(0, 0.7)).and_then([&](const Duel& chosen) {
        return sampleDuels(chosen, effort, progress.part(0.7, 1), Habits::Counted);
    });
}

std::string rangeText(std::int32_t least, std::int32_t most) {
    return least == most ? fmt::format("{}", least) : fmt::format("{} to {}", least, most);
}

} // namespace

Result<Odds> oddsOf(const Duel& duel, const Effort& effort, const Progress& progress) {
    Result<Odds> odds = workOut(simplified(duel), effort, progress);
    if (odds) {
        for (double* chance : {&odds->win, &odds->lose, &odds->draw}) {
            *chance = std::min(*chance, 1.0);
        }
        std::erase_if(odds->habits, [](const Habit& habit) { return habit.uses < 1e-9; });
        std::ranges::sort(odds->habits, std::greater(),
                          [](const Habit& habit) { return std::tie(habit.uses, habit.name); });
    }
    return odds;
}

Result<Odds> oddsOf(const Project& project, const Matchup& matchup, const Effort& effort, const Progress& progress) {
    return Duel::stage(project, matchup).and_then([&](const Duel& duel) { return oddsOf(duel, effort, progress); });
}

Result<DuelReplay> replayOf(const Project& project, const Matchup& matchup, Seed seed, const Progress& progress) {
    Result<Duel> duel = Duel::stage(project, matchup).map(simplified);
    Result<std::unique_ptr<DuelGraph>> graph = nullptr;
    if (duel && duel->style() == Style::Best) {
        graph = DuelGraph::explore(*duel, stepsFor(*duel, {}), progress);
        duel = !graph ? failure(graph) : *graph ? duel : withBestPreferences(*duel, {}, progress);
    }
    if (!duel) {
        return failure(duel);
    }
    const Rules& rules = duel->rules();
    DuelReplay replay{rules.project, duel->start(), seed};
    if (duel->style() == Style::Written) {
        replay.tactic = matchup.tactic;
        return replay;
    }
    SeededDice dice(seed);
    Bout bout;
    duel->begin(bout, dice);
    for (playOthers(rules, bout.state, dice); !duel->isOver(bout.state); playOthers(rules, bout.state, dice)) {
        replay.actions.push_back(*graph ? (*graph)->bestAction(bout) : duel->playersAction(bout.state));
        step(rules, bout.state, replay.actions.back(), dice);
    }
    return replay;
}

std::vector<std::string> describeHabits(const Project& project, const Matchup& matchup, const Odds& odds) {
    const auto unitOf = [&](const Duellist& side) { return countsPercent(project, side) ? "%" : " HP"; };
    std::vector<std::string> sentences;
    for (const Habit& habit : odds.habits) {
        const auto [least, most] = habit.usualHealths();
        sentences.push_back(fmt::format("{}: {}{}. Mostly with the player at {}{} and the enemy at {}{}.", habit.name,
                                        habit.uses < 0.005 ? "seldom" : fmt::format("{:.2f} a duel", habit.uses),
                                        habit.opens > 0.5 ? ", and the opening move" : "",
                                        rangeText(least.first, most.first), unitOf(matchup.player),
                                        rangeText(least.second, most.second), unitOf(matchup.enemy)));
    }
    return sentences;
}

} // namespace emberforge
