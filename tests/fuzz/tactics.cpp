// A tactic is refused at one of its lines, or plays only legal actions.
#include "core/game/game.h"
#include "core/game/tactic.h"
#include "core/model/tactic_files.h"
#include "tests/fuzz/targets.h"

#include <algorithm>

namespace emberforge::fuzz {

namespace {

void requireALine(const Problem& problem, std::string_view source) {
    const auto breaks = std::ranges::count_if(source, [](char c) { return c == '\n' || c == '\r'; });
    require(!problem.message.empty() && problem.place.line >= 1 && problem.place.line <= breaks + 1,
            "a tactic's problem has its line");
}

void play(const Rules& rules, const Tactic& tactic) {
    SeededDice dice{Seed{1}};
    State state = startGame(rules, {}, dice).value();
    TacticRun run(tactic);
    for (int turn = 0; state.outcome == Outcome::Playing && turn < 6; ++turn) {
        Events events;
        const Result<std::optional<Action>> action = run.next(rules, state, dice, &events);
        if (!action) {
            requireALine(action.error(), sourceOf(tactic));
        }
        if (!action || !*action) {
            return;
        }
        require(!refusalOf(rules, state, **action), "a tactic takes only legal actions");
        step(rules, state, **action, dice);
        playOthers(rules, state, dice);
    }
}

void run(std::string_view source) {
    static const std::array games{compile(samples().at("profane-capital").project()),
                                  compile(samples().at("tiered-dungeon").project()),
                                  compile(samples().at("smash-arena").project())};
    for (const std::shared_ptr<const Rules>& rules : games) {
        const Result<std::shared_ptr<const Tactic>> tactic = compileTactic(*rules, source);
        tactic ? play(*rules, **tactic) : requireALine(tactic.error(), source);
    }
}

std::vector<std::string> seeds() {
    std::vector<std::string> sources{
        "FOR i = 9 TO 1 STEP -2\n  REPEAT\n    n <- i\n    MOVE TO (n, 2)\n  UNTIL n > 0\nNEXT i\n"};
    for (const auto& [name, store] : samples()) {
        for (const Id& tactic : tacticIds(store.project())) {
            sources.push_back(tacticSource(store.project(), tactic).value());
        }
    }
    return sources;
}

} // namespace

const Target tactics{"tactics", run, seeds};

} // namespace emberforge::fuzz
