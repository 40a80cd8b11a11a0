#include "core/odds/simulation.h"

#include "core/game/readings.h"
#include "core/odds/bout.h"

namespace emberforge {

namespace {

Killer killerIn(const Events& events) {
    const auto death = std::ranges::find_if(
        events, [](const Event& event) { return event.type == EventType::Death && event.targetIndex == thePlayer; });
    const Named* actor = death != events.end() && death->sourceIndex != thePlayer ? death->source : nullptr;
    const Named* cause = death != events.end() ? death->subject : nullptr;
    if (actor == nullptr) {
        return cause != nullptr ? Killer{cause->id, cause->name} : Killer{{}, "His own doing"};
    }
    return {actor->id, cause != nullptr ? fmt::format("{} ({})", actor->name, cause->name) : actor->name};
}

/// Plays runs on one thread, and counts them.
class Runner {
public:
    Runner(const Rules& rules, const Tactic& tactic, const SimulationPlan& plan)
        : rules_(rules), tactic_(tactic), plan_(plan) {}

    const Simulation& counts() const { return counts_; }

    Result<RunSummary> play(Seed seed, const Progress& progress) {
        SeededRolls rolls(seed);
        readings() = {};
        Result<State> opening = startGame(rules_, plan_.start, rolls.game);
        if (!opening) {
            return failure(opening);
        }
        Bout bout{std::move(*opening), TacticRun(tactic_)};
        State& state = bout.state;
        SeededRolls rollsAtSnapshot = rolls;
        snapshot_ = bout;
        for (std::size_t sinceSnapshot = 0; state.outcome == Outcome::Playing;) {
            if (state.due == thePlayer && state.round() > plan_.roundLimit &&
                (hasChoice(rules_, state) || state.round() > 2 * plan_.roundLimit)) {
                state.outcome = Outcome::Draw;
                break;
            }
            if (++sinceSnapshot > actionsPerActorBetweenSnapshots * state.level.actors.size()) {
                snapshot_ = bout;
                rollsAtSnapshot = rolls;
                sinceSnapshot = 0;
                if (progress.isCancelled()) {
                    return cancellation();
                }
            }
            const std::int32_t wounds = state[thePlayer].wounds;
            const Result<bool> acted = followTactic(rules_, bout, rolls);
            if (!acted) {
                return failure(acted);
            }
            counts_.actions += *acted ? 1 : 0;
            if (state[thePlayer].wounds > wounds) {
                sufferingOf(state).damage += state[thePlayer].wounds - wounds;
            }
        }
        if (Result<void> sound = checkFormulas(); !sound) {
            return failure("{} (with seed {})", sound.error().message, static_cast<std::uint64_t>(seed));
        }
        return count(seed, state, rollsAtSnapshot);
    }

private:
    /// Events are too slow to record all along, so a lost run is played again from its last snapshot to see who did it.
    static constexpr std::size_t actionsPerActorBetweenSnapshots = 8;

    Suffering& sufferingOf(const State& state) {
        return counts_.suffering[rules_.maps[state.level.map].id][state[thePlayer].cell];
    }

    RunSummary count(Seed seed, const State& end, SeededRolls& rollsAtSnapshot) {
        RunSummary summary{seed, end.outcome, std::min(end.round(), plan_.roundLimit), {}};
        ++counts_.runs;
        counts_.rounds += summary.rounds;
        counts_.wins += end.outcome == Outcome::Won ? 1 : 0;
        if (end.outcome == Outcome::Lost) {
            Events events;
            while (snapshot_.state.outcome == Outcome::Playing) {
                events.clear();
                followTactic(rules_, snapshot_, rollsAtSnapshot, &events);
            }
            const Killer killer = killerIn(events);
            ++counts_.losses;
            ++counts_.killers[killer];
            ++sufferingOf(end).deaths;
            summary.killer = killer.name;
        }
        return summary;
    }

    const Rules& rules_;
    const Tactic& tactic_;
    const SimulationPlan& plan_;
    Simulation counts_;
    Bout snapshot_;
};

void addTo(Simulation& sum, const Simulation& part) {
    sum.runs += part.runs;
    sum.wins += part.wins;
    sum.losses += part.losses;
    sum.actions += part.actions;
    sum.rounds += part.rounds;
    for (const auto& [killer, count] : part.killers) {
        sum.killers[killer] += count;
    }
    for (const auto& [map, cells] : part.suffering) {
        for (const auto& [cell, suffering] : cells) {
            Suffering& total = sum.suffering[map][cell];
            total = {total.deaths + suffering.deaths, total.damage + suffering.damage};
        }
    }
}

} // namespace

std::vector<std::pair<Killer, std::int64_t>> Simulation::deadliest() const {
    std::vector<std::pair<Killer, std::int64_t>> sorted(killers.begin(), killers.end());
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& entry) { return entry.second; });
    return sorted;
}

Result<Simulation> simulate(const Project& project, const SimulationPlan& plan, const Progress& progress) {
    const Result<std::shared_ptr<const Tactic>> tactic = loadTactic(project, plan.tactic);
    if (!tactic) {
        return failure(tactic);
    }
    const std::shared_ptr<const Rules> rules = compile(project);
    std::vector<std::unique_ptr<Runner>> runners(threadsFor(plan.threads));
    Simulation simulation;
    simulation.listed.resize(static_cast<std::size_t>(std::min(plan.runs, Simulation::mostListed)));
    const auto playRun = [&](std::size_t run, std::size_t thread) -> Result<void> {
        // Made on its own thread, so that no two share a cache line.
        std::unique_ptr<Runner>& runner = runners[thread];
        runner = runner ? std::move(runner) : std::make_unique<Runner>(*rules, **tactic, plan);
        Result<RunSummary> summary = runner->play(Seed{plan.seed + run}, progress);
        if (!summary && summary.error().place.line != 0) {
            summary.error().message += fmt::format(" (with seed {})", plan.seed + run);
        }
        if (summary && run < simulation.listed.size()) {
            simulation.listed[run] = std::move(*summary);
        }
        return summary ? Result<void>() : failure(summary);
    };
    if (const Result<void> played = shareOut(static_cast<std::size_t>(plan.runs), plan.threads, progress, playRun);
        !played) {
        return failure(played);
    }
    for (const std::unique_ptr<Runner>& runner : runners) {
        if (runner) {
            addTo(simulation, runner->counts());
        }
    }
    return simulation;
}

} // namespace emberforge
