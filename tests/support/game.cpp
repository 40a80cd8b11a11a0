#include "tests/support/game.h"

#include "core/base/grid_text.h"
#include "core/base/outcomes.h"
#include "core/game/action_text.h"
#include "core/game/actors.h"
#include "core/game/scene.h"
#include "core/game/screen.h"
#include "core/model/formulas.h"

namespace emberforge::test {

Project arena(std::string_view name, std::string_view rows, const std::vector<std::string>& entities, Texts files) {
    files["maps/test.yaml"] = mapYaml(rows, entities);
    return with(sample(name, files), "project/start_map", "test");
}

Game::Game(const Project& project, std::uint64_t seed)
    : rules_(compile(project)), dice_(Seed{seed}), state_(must(startGame(*rules_, {}, dice_))) {}

Game& Game::play(std::string_view actions) {
    play(actions, dice_);
    return *this;
}

void Game::play(std::string_view actions, Dice& dice) {
    for (const std::string_view text : split(actions, ',')) {
        if (state_.outcome == Outcome::Playing) {
            step(*rules_, state_, must(parseAction(*rules_, state_, text)), dice, &events_);
            playOthers(*rules_, state_, dice, &events_);
        }
    }
}

QString Game::refusal(std::string_view action) const {
    return messageOf(parseAction(*rules_, state_, action));
}

void Game::wake() {
    emberforge::wake(*rules_, state_, dice_, &events_);
}

ActorIndex Game::indexOf(std::string_view id) const {
    for (std::size_t position = 0; position < state_.level.actors.size(); ++position) {
        if (rules_->actors[state_[ActorIndex(position)].kind].id.text() == id) {
            return ActorIndex(position);
        }
    }
    throw std::runtime_error(fmt::format("{} is not on the map", id));
}

Actor& Game::actor(std::string_view id) {
    return state_[indexOf(id)];
}

std::int32_t Game::hp(std::string_view id) {
    return hpOf(*rules_, actor(id));
}

Number Game::value(std::string_view formula, std::string_view target) {
    FixedDice dice;
    return evaluateIn(*rules_, state_, dice,
                      {.self = thePlayer, .target = target.empty() ? ActorIndex() : indexOf(target)},
                      must(Formulas(rules_->project, Formulas::Counters::Live).formula(formula)));
}

std::string Game::rows() const {
    const Grid screen = screenOf(*rules_, state_);
    std::string rows;
    for (int y = 0; y < screen.height(); ++y) {
        rows += (y == 0 ? "" : "|") + rowText(screen, y);
    }
    return rows;
}

std::vector<std::int64_t> Game::amounts(EventType type, std::string_view source) const {
    std::vector<std::int64_t> found;
    for (const Event& event : events_) {
        if (event.type == type && (source.empty() || (event.source != nullptr && event.source->id.text() == source))) {
            found.push_back(event.amount);
        }
    }
    return found;
}

double Game::mean(std::string_view actions, const Measure& measure) const {
    double sum = 0;
    EveryOutcome dice;
    do {
        Game branch = *this;
        branch.events_.clear();
        branch.play(actions, dice);
        sum += dice.probability() * measure(branch);
    } while (dice.next());
    return sum;
}

} // namespace emberforge::test
