// The commands that work out odds: of a duel, of a level, for a wanted chance, and of a finishing offensive.
#include "app/cli/command_line.h"
#include "app/cli/progress_line.h"
#include "core/model/map_view.h"
#include "core/model/project_fields.h"
#include "core/model/tactic_files.h"
#include "core/odds/duel_odds.h"
#include "core/odds/finisher.h"
#include "core/odds/simulation.h"
#include "core/odds/tuning.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace emberforge::cli {

namespace {

struct Options {
    std::string player;
    std::string enemy;
    std::string tactic;
    std::int64_t rounds = usualRoundLimit;
    Effort effort;
    std::string map;
    std::string actor;
    std::string path;
    std::string win;
    std::size_t moves = 5;
    std::string save;

    Matchup matchup() const {
        return {duellistFromText(player), duellistFromText(enemy), Id(tactic.empty() ? attackTactic : tactic), rounds};
    }
};

/// The progress line is gone before anything is printed.
template <typename Work>
auto showingProgress(std::string label, Work work) {
    ProgressLine line(std::move(label));
    return work(line.progress());
}

/// Errors on maps are no obstacle, unless that is where the duels are held.
std::optional<ProjectStore> openForDuels(const Console& console) {
    std::optional<ProjectStore> store = console.open();
    const Id map = store ? RecordView(store->project().settings()).id(fields::project::duelMap) : Id();
    return store && console.canPlay(*store, map.empty() ? Id("-") : map) ? std::move(store) : std::nullopt;
}

Json jsonOf(Interval interval) {
    return {interval.low, interval.high};
}

std::string textOf(Interval interval) {
    return fmt::format("{} to {}", percentText(interval.low, 2), percentText(interval.high, 2));
}

Json jsonOf(const std::map<std::int32_t, double>& chances) {
    Json json = Json::array();
    for (const auto& [health, chance] : chances) {
        json.push_back({{"health", health}, {"chance", chance}});
    }
    return json;
}

Json jsonOf(const Odds& odds) {
    Json json{{"win", odds.win},
              {"lose", odds.lose},
              {"draw", odds.draw},
              {"rounds", odds.rounds},
              {"exact", odds.isExact()},
              {"runs", odds.isExact() ? Json() : Json(odds.runs)},
              {"interval", jsonOf(odds.interval())},
              {"play", Json::array()},
              {"by_round", Json::array()},
              {"health_left", jsonOf(odds.healthLeft)},
              {"enemy_health_left", jsonOf(odds.enemyHealthLeft)}};
    for (const Habit& habit : odds.habits) {
        const auto [least, most] = habit.usualHealths();
        json["play"].push_back({{"action", habit.name},
                                {"uses", habit.uses},
                                {"first", habit.opens},
                                {"health", {least.first, most.first}},
                                {"enemy_health", {least.second, most.second}}});
    }
    for (const auto& [round, endings] : odds.byRound) {
        json["by_round"].push_back(
            {{"round", round}, {"win", endings.won}, {"lose", endings.lost}, {"draw", endings.drawn}});
    }
    return json;
}

std::string certaintyOf(const Odds& odds) {
    return odds.isExact() ? "Exact."
                          : fmt::format("Not exact: from {} duels, with a 95% interval of {}.", odds.runs,
                                        textOf(odds.interval()));
}

Exit printOdds(const Console& console, const Options& options) {
    const std::optional<ProjectStore> store = openForDuels(console);
    if (!store) {
        return Exit::Failed;
    }
    const Project& project = store->project();
    const Matchup matchup = options.matchup();
    const Result<Odds> odds = showingProgress(
        "Fighting", [&](const Progress& progress) { return oddsOf(project, matchup, options.effort, progress); });
    if (!odds) {
        return console.fail(odds.error(), &*store);
    }
    std::string text =
        fmt::format("{} against {}, playing {}:\nwins {}, loses {}, draws {}, in {:.2f} rounds on average.\n{}",
                    nameOf(project, matchup.player), nameOf(project, matchup.enemy), matchup.tactic.text(),
                    percentText(odds->win, 4), percentText(odds->lose, 4), percentText(odds->draw, 4), odds->rounds,
                    certaintyOf(*odds));
    if (!odds->habits.empty()) {
        text += fmt::format("\n{}:\n  {}", odds->isExact() ? "Best play" : "The best play that was found",
                            fmt::join(describeHabits(project, matchup, *odds), "\n  "));
    }
    return console.print(jsonOf(*odds), text);
}

Exit printSimulation(const Console& console, const Options& options) {
    const std::optional<ProjectStore> store = console.open();
    if (!store || !console.canPlay(*store, Id(options.map))) {
        return Exit::Failed;
    }
    const SimulationPlan plan{{.map = Id(options.map), .actor = Id(options.actor)},
                              Id(options.tactic),
                              options.effort.runs,
                              options.effort.seed,
                              options.rounds,
                              options.effort.threads};
    const Result<Simulation> result = showingProgress(
        "Playing", [&](const Progress& progress) { return simulate(store->project(), plan, progress); });
    if (!result) {
        return console.fail(result.error(), &*store);
    }
    const Interval interval = intervalOf(result->winRate(), result->runs);
    const double rounds = static_cast<double>(result->rounds) / static_cast<double>(result->runs);
    Json json{{"runs", result->runs},         {"wins", result->wins},       {"losses", result->losses},
              {"draws", result->draws()},     {"actions", result->actions}, {"win", result->winRate()},
              {"interval", jsonOf(interval)}, {"rounds", rounds},           {"seed", plan.seed},
              {"killers", Json::array()},     {"cells", Json::array()}};
    std::string text = fmt::format(
        "Won {} of {} runs: {} (95% interval {}).\nLost {}, drawn {}. {:.1f} rounds on average; {} actions in all.",
        result->wins, result->runs, percentText(result->winRate(), 2), textOf(interval), result->losses,
        result->draws(), rounds, result->actions);
    text += result->killers.empty() ? "" : "\nKilled by:";
    for (const auto& [killer, deaths] : result->deadliest()) {
        json["killers"].push_back({{"id", killer.id.text()}, {"name", killer.name}, {"deaths", deaths}});
        text += fmt::format("\n{:>8}  {}", deaths, killer.name);
    }
    for (const auto& [map, cells] : result->suffering) {
        for (const auto& [cell, suffering] : cells) {
            json["cells"].push_back({{"map", map.text()},
                                     {"at", {cell.x, cell.y}},
                                     {"deaths", suffering.deaths},
                                     {"damage", suffering.damage}});
        }
    }
    return console.print(json, text);
}

/// 70%, 0.7 or 70.
std::optional<double> chanceIn(std::string_view text) {
    const bool isPercent = text.ends_with('%');
    const std::optional<Number> number =
        Number::fromDecimal(trimmed(text.substr(0, text.size() - (isPercent ? 1 : 0))));
    if (!number || number->isFault() || *number < 0 || *number > 100) {
        return std::nullopt;
    }
    return (isPercent || *number > 1 ? *number / 100 : *number).toDouble();
}

Exit printSolution(const Console& console, const Options& options) {
    const std::optional<double> target = chanceIn(options.win);
    if (!target) {
        return console.wrongUsage(fmt::format("'{}' is no chance; write it as 70% or 0.7", options.win));
    }
    const std::optional<ProjectStore> store = openForDuels(console);
    if (!store) {
        return Exit::Failed;
    }
    const Project& project = store->project();
    const Result<Dial> dial = Dial::of(project, Path(options.path));
    const Result<Solution> solution = showingProgress("Solving", [&](const Progress& progress) {
        return dial.and_then(
            [&](const Dial& found) { return solveFor(project, options.matchup(), found, *target, progress); });
    });
    if (!solution) {
        return console.fail(solution.error(), &*store);
    }
    const CurvePoint& nearest = solution->nearest;
    const Number value = dial->valueAt(nearest.notch);
    return console.print(
        {{"value", value.isWhole() ? Json(value.floor()) : Json(value.toDouble())},
         {"win", nearest.win},
         {"reached", solution->reached},
         {"exact", nearest.runs == 0}},
        fmt::format("{}{} = {} wins {}{}.",
                    solution->reached ? "" : fmt::format("No value reaches {}. The nearest: ", percentText(*target)),
                    options.path, dial->textAt(nearest.notch), percentText(nearest.win, 2),
                    nearest.runs == 0 ? "" : fmt::format(" of {} duels", nearest.runs)));
}

Exit printFinisher(const Console& console, const Options& options) {
    if (!options.save.empty() && !isTacticName(Id(options.save))) {
        return console.wrongUsage(
            fmt::format("'{}' cannot name a tactic; use lower_snake_case, and neither attack nor best", options.save));
    }
    std::optional<ProjectStore> store = openForDuels(console);
    if (!store) {
        return Exit::Failed;
    }
    const Result<Finisher> found = showingProgress("Searching", [&](const Progress& progress) {
        return findFinisher(store->project(), options.matchup(), options.moves, progress);
    });
    const Result<void> saved = found.and_then([&](const Finisher& finisher) {
        return options.save.empty() ? Result<void>()
                                    : store->save(withFinisher(store->project(), Id(options.save), finisher));
    });
    if (!saved) {
        return console.fail(saved.error(), &*store);
    }
    Json moves = Json::array();
    std::ranges::for_each(found->moves, [&](const Id& id) { moves.push_back(id.text()); });
    return console.print(
        {{"moves", moves},
         {"damage", found->damage},
         {"knockout", found->odds.win},
         {"script", found->script},
         {"complete", found->complete},
         {"exact", found->odds.isExact()},
         {"interval", jsonOf(found->odds.interval())}},
        fmt::format("{}\n// Knocks out {} of the time, and deals {:.1f} on average.\n// {}{}", found->script,
                    percentText(found->odds.win, 2), found->damage, certaintyOf(found->odds),
                    options.save.empty() ? "" : "\n// Saved as " + tacticFile(Id(options.save)) + "."));
}

void addRounds(CLI::App& command, Options& options) {
    command.add_option("--rounds", options.rounds, "A run that lasts longer is a draw")
        ->check(CLI::Range(1, 1'000'000))
        ->capture_default_str();
}

void addRuns(CLI::App& command, Options& options, const std::string& help) {
    command.add_option("--runs", options.effort.runs, help)->check(CLI::Range(1, 1'000'000'000));
    command.add_option("--seed", options.effort.seed, "Of the first run; run i has this seed + i")
        ->capture_default_str();
    command.add_option("--threads", options.effort.threads, "By default all; they do not change the result")
        ->check(CLI::Range(1, 256));
}

void addDuellists(CLI::App& command, Options& options) {
    command.add_option("player", options.player, "ACTOR or ACTOR:WEAPON, who acts first")->required();
    command.add_option("enemy", options.enemy, "ACTOR or ACTOR:WEAPON, who behaves as an enemy")->required();
    addRounds(command, options);
}

} // namespace

void addOddsCommands(CommandLine& line) {
    const auto options = std::make_shared<Options>();
    const auto add = [&](const std::string& name, const std::string& description,
                         Exit (*run)(const Console&, const Options&)) -> CLI::App& {
        return line.add(name, description, [=](const Console& console) { return run(console, *options); });
    };
    const std::string duelTactics = "attack (the default), best, or a tactic's id";

    CLI::App& odds = add("odds", "Work out a duel's odds", printOdds);
    addDuellists(odds, *options);
    odds.add_option("--tactic", options->tactic, duelTactics);
    addRuns(odds, *options, "How many duels to play if the odds cannot be exact; 10000 by default");

    CLI::App& sim = add("sim", "Play a level many times by a tactic", printSimulation);
    sim.add_option("--map", options->map, "Where to start; by default the start map");
    sim.add_option("--as", options->actor, "The actor to play");
    sim.add_option("--tactic", options->tactic, "By default the project's default tactic");
    addRuns(sim, *options, "How many times");
    sim.get_option("--runs")->required();
    addRounds(sim, *options);

    CLI::App& solve = add("solve", "Find the value of a field that gives a duel a chance to win", printSolution);
    solve.add_option("path", options->path, "The field, as in actors/rat/hp")->required();
    addDuellists(solve, *options);
    solve.add_option("--tactic", options->tactic, duelTactics);
    solve.add_option("--win", options->win, "The chance that is wanted: 70% or 0.7")->required();

    CLI::App& finisher = add("finisher", "Search for a finishing offensive, and write it as a tactic", printFinisher);
    addDuellists(finisher, *options);
    finisher.add_option("--moves", options->moves, "The least number of different moves")
        ->check(CLI::Range(1, 100))
        ->capture_default_str();
    finisher.add_option("--save", options->save, "Save it as the tactic with this id");
}

} // namespace emberforge::cli
