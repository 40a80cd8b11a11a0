// Plays an exported game in a terminal: terminal-game GAME/project [SEED], then one action to a line.
#include "core/base/grid_text.h"
#include "core/checks/checks.h"
#include "core/game/action_text.h"
#include "core/game/game.h"
#include "core/game/screen.h"

#include <iostream>

using namespace emberforge;

namespace {

int fail(const Problem& problem) {
    std::cerr << problem.text() << '\n';
    return 1;
}

void show(const Rules& rules, const State& state, const Events& events) {
    for (const Event& event : events) {
        if (const std::string sentence = describe(event); !sentence.empty()) {
            std::cout << sentence << '\n';
        }
    }
    const Grid screen = screenOf(rules, state);
    for (int y = 0; y < screen.height(); ++y) {
        std::cout << rowText(screen, y) << '\n';
    }
    std::cout << "Round " << state.round() << ": " << toText(state.outcome) << '.';
    for (const Action& action : legalActions(rules, state)) {
        std::cout << " [" << toText(rules, state, action) << ']';
    }
    std::cout << std::endl;
}

} // namespace

int main(int argc, char** argv) {
    const Result<ProjectStore> store = ProjectStore::open(argc > 1 ? argv[1] : "project");
    if (!store) {
        return fail(store.error());
    }
    if (const std::vector<Problem> obstacles = obstaclesToPlay(store->project(), *store, {}); !obstacles.empty()) {
        return fail(obstacles.front());
    }
    const std::shared_ptr<const Rules> rules = compile(store->project());
    SeededDice dice(Seed{argc > 2 ? std::strtoull(argv[2], nullptr, 10) : 1});
    Events events;
    Result<State> state = startGame(*rules, {}, dice, &events);
    if (!state) {
        return fail(state.error());
    }
    for (std::string line;;) {
        playOthers(*rules, *state, dice, &events);
        show(*rules, *state, events);
        events.clear();
        if (state->outcome != Outcome::Playing || !std::getline(std::cin, line)) {
            return 0;
        }
        if (const Result<Action> action = parseAction(*rules, *state, line)) {
            step(*rules, *state, *action, dice, &events);
        } else {
            std::cout << action.error().message << '\n';
        }
    }
}
