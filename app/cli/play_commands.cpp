// The commands that play a game without a window.
#include "app/cli/command_line.h"
#include "core/base/grid_text.h"
#include "core/base/text.h"
#include "core/edit/records.h"
#include "core/game/action_text.h"
#include "core/game/actors.h"
#include "core/game/game.h"
#include "core/game/playtest.h"
#include "core/game/screen.h"
#include "core/game/tactic.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace emberforge::cli {

namespace {

Json jsonOf(const Rules& rules, const Actor& actor) {
    const ActorRules& kind = rules.actors[actor.kind];
    Json json{{"id", kind.id.text()},
              {"at", {actor.cell.x, actor.cell.y}},
              {"hp", kind.hp ? Json(hpOf(rules, actor)) : Json()},
              {"weapon", actor.weapon ? Json(rules.weapons[actor.weapon].id.text()) : Json()}};
    json[kind.hp ? "max_hp" : "percent"] = kind.hp ? maxHpOf(rules, actor) : actor.wounds;
    json["statuses"] = Json::array();
    for (const Spell& spell : actor.statuses) {
        json["statuses"].push_back(rules.statuses[spell.status].id.text());
    }
    for (const auto& [table, values] :
         {std::pair(TableKind::Actors, &actor.counters), std::pair(TableKind::Weapons, &actor.weaponCounters)}) {
        const std::span<const CounterColumn> counters = rules.project.schema().counters(table);
        for (std::size_t index = 0; index < counters.size(); ++index) {
            json.emplace(counters[index].field->key, (*values)[index]);
        }
    }
    return json;
}

Json jsonOf(const Event& event) {
    Json json{{"round", event.round}, {"type", toText(event.type)}};
    for (const auto& [key, named] : {std::pair<const char*, const Named*>("source", event.source),
                                     {"target", event.target},
                                     {"subject", event.subject}}) {
        json[key] = named != nullptr ? Json(named->id.text()) : Json();
    }
    json["amount"] = event.amount;
    if (event.source != nullptr || event.target != nullptr) {
        json["at"] = {event.cell.x, event.cell.y};
    }
    if (const std::string sentence = describe(event); !sentence.empty()) {
        json["text"] = sentence;
    }
    return json;
}

Exit printGame(const Console& console, const Rules& rules, const State& state, const Events& events) {
    std::vector<std::string> rows;
    const Grid screen = screenOf(rules, state);
    rows.reserve(static_cast<std::size_t>(screen.height()));
    for (int y = 0; y < screen.height(); ++y) {
        rows.push_back(rowText(screen, y));
    }
    std::vector<std::string> legal;
    std::ranges::transform(legalActions(rules, state), std::back_inserter(legal),
                           [&](const Action& action) { return toText(rules, state, action); });
    if (console.json) {
        Json json{{"round", state.round()},
                  {"outcome", toText(state.outcome)},
                  {"map", rules.maps[state.level.map].id.text()},
                  {"rows", rows},
                  {"actors", Json::array()},
                  {"legal", legal},
                  {"events", Json::array()}};
        std::ranges::for_each(livingActors(rules, state),
                              [&](ActorIndex index) { json["actors"].push_back(jsonOf(rules, state[index])); });
        std::ranges::for_each(events, [&](const Event& event) { json["events"].push_back(jsonOf(event)); });
        return console.print(json, "");
    }
    std::string text;
    for (const Event& event : events) {
        if (const std::string sentence = describe(event); !sentence.empty()) {
            text += fmt::format("{:>4}  {}\n", event.round, sentence);
        }
    }
    text += fmt::format("{}\n", fmt::join(rows, "\n"));
    for (const ActorIndex index : livingActors(rules, state)) {
        const Actor& actor = state[index];
        const ActorRules& kind = rules.actors[actor.kind];
        text += fmt::format("{} {} at {}: {}{}\n", toText(kind.glyph), kind.name, toText(actor.cell),
                            kind.hp ? fmt::format("{} of {}", hpOf(rules, actor), maxHpOf(rules, actor))
                                    : fmt::format("{}%", actor.wounds),
                            actor.weapon ? ", " + rules.weapons[actor.weapon].name : "");
    }
    return console.print({},
                         text + fmt::format("Round {}: {}.{}", state.round(), toText(state.outcome),
                                            legal.empty() ? "" : fmt::format(" Legal: {}", fmt::join(legal, ", "))));
}

struct PlayOptions {
    std::string map;
    std::string actor;
    std::string weapon;
    std::uint64_t seed = 1;
    std::optional<std::string> actions;
    std::optional<std::string> tactic;
    std::int64_t rounds = usualRoundLimit;
    std::string record;

    Setup setup() const { return {{.map = Id(map), .actor = Id(actor), .weapon = Id(weapon)}, Seed{seed}}; }
};

Result<void> takeActions(const Rules& rules, State& state, std::string_view actions, Dice& dice, Events& events) {
    playOthers(rules, state, dice, &events);
    int number = 0;
    for (const std::string_view text : split(actions, ',')) {
        if (trimmed(text).empty() || state.outcome != Outcome::Playing) {
            continue;
        }
        ++number;
        const Result<Action> action = parseAction(rules, state, text);
        if (!action) {
            return failure("action {}, '{}', is not legal in round {}: {}", number, trimmed(text), state.round(),
                           action.error().message);
        }
        step(rules, state, *action, dice, &events);
        playOthers(rules, state, dice, &events);
    }
    return {};
}

Result<void> followTactic(const Rules& rules, State& state, const PlayOptions& options, Dice& dice, Events& events) {
    const auto tactic = loadTactic(rules, Id(*options.tactic));
    SeededDice tacticDice = tacticDiceFor(Seed{options.seed});
    const Result<std::int64_t> actions =
        tactic ? playTactic(rules, state, **tactic, dice, tacticDice, options.rounds, &events) : failure(tactic);
    return actions ? Result<void>() : failure(actions);
}

/// Plays it again as a run with a history, which is what a playtest is made from.
Result<void> record(ProjectStore& store, const std::shared_ptr<const Rules>& rules, const PlayOptions& options) {
    Playthrough run = Playthrough::begin(rules, options.setup()).value();
    if (options.tactic) {
        run.playOn(*loadTactic(*rules, Id(*options.tactic)).value(), options.rounds).value();
    }
    const std::string actions = options.actions.value_or("");
    for (const std::string_view text : split(actions, ',')) {
        if (!trimmed(text).empty() && run.state().outcome == Outcome::Playing) {
            run.play(text).value();
        }
    }
    return store.save(addRecord(store.project(), TableKind::Playtests, options.record, recordingOf(run)).project);
}

Exit test(const Console& console) {
    const std::optional<ProjectStore> store = console.open();
    if (!store || !console.canPlay(*store, {})) {
        return Exit::Failed;
    }
    const std::shared_ptr<const Rules> rules = compile(store->project());
    Json results = Json::array();
    std::string text;
    std::size_t failed = 0;
    for (const Problem& unread : store->problems()) {
        console.report(unread, &*store);
        ++failed;
    }
    for (const Record& record : store->project().table(TableKind::Playtests).records()) {
        const Replay replay = replayPlaytest(rules, RecordView(store->project(), TableKind::Playtests, record));
        if (!replay.passed()) {
            console.report({replay.summary(), RecordKey{TableKind::Playtests, record.id}.path()}, &*store);
            ++failed;
        }
        text += fmt::format("{} {}: {}\n", replay.passed() ? "pass" : "FAIL", record.id.text(), replay.summary());
        results.push_back(
            {{"id", record.id.text()},
             {"passed", replay.passed()},
             {"summary", replay.summary()},
             {"first_differing_round", replay.differingRound() ? Json(*replay.differingRound()) : Json()}});
    }
    const std::size_t passed = results.size() + store->problems().size() - failed;
    console.print({{"passed", passed}, {"failed", failed}, {"playtests", results}},
                  text + fmt::format("Passed: {}. Failed: {}.", passed, failed));
    return failed == 0 ? Exit::Done : Exit::Failed;
}

Exit play(const Console& console, const PlayOptions& options) {
    std::optional<ProjectStore> store = console.open();
    if (!store || !console.canPlay(*store, Id(options.map))) {
        return Exit::Failed;
    }
    const std::shared_ptr<const Rules> rules = compile(store->project());
    SeededDice dice{Seed{options.seed}};
    Events events;
    Result<State> state = startGame(*rules, options.setup().start, dice, &events);
    if (!state) {
        return console.fail(state.error(), &*store);
    }
    const Result<void> played = options.tactic ? followTactic(*rules, *state, options, dice, events)
                                               : takeActions(*rules, *state, *options.actions, dice, events);
    if (!played) {
        return console.fail(played.error(), played.error().place.file.empty() ? nullptr : &*store);
    }
    if (const Result<void> saved = options.record.empty() ? Result<void>() : record(*store, rules, options); !saved) {
        return console.fail(saved.error(), &*store);
    }
    for (const Event& event : events) {
        if (event.type == EventType::Problem) {
            console.report({.message = describe(event), .severity = Severity::Warning});
        }
    }
    return printGame(console, *rules, *state, events);
}

} // namespace

void addPlayCommands(CommandLine& line) {
    const auto options = std::make_shared<PlayOptions>();
    CLI::App& playing =
        line.add("play", "Play without a window", [=](const Console& console) { return play(console, *options); });
    playing.add_option("--map", options->map, "Where to start; by default the start map");
    playing.add_option("--as", options->actor, "The actor to play");
    playing.add_option("--weapon", options->weapon, "The weapon to start with");
    playing.add_option("--seed", options->seed, "The same seed gives the same game")->capture_default_str();
    playing.add_option("--rounds", options->rounds, "With a tactic: a draw after this many")
        ->check(CLI::Range(1, 100'000'000))
        ->capture_default_str();
    playing.add_option("--record", options->record, "Save the run as a playtest of this name");
    CLI::App& side = *playing.add_option_group("The player's side")->require_option(1);
    side.add_option("--actions", options->actions, "With commas between: e, wait, attack ne, use ABILITY [DIR], take");
    side.add_option("--tactic", options->tactic, "The id of a tactic that plays it");

    line.add("test", "Replay the project's playtests", test);
}

} // namespace emberforge::cli
