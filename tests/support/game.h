// A game on a small map of a test's own, played by typed actions.
#pragma once

#include "core/game/game.h"
#include "tests/support/projects.h"

#include <functional>

namespace emberforge::test {

/// A sample whose start map, `test`, has these rows and entities. See mapYaml.
Project arena(std::string_view sample, std::string_view rows, const std::vector<std::string>& entities,
              Texts files = {});

class Game {
public:
    explicit Game(const Project& project, std::uint64_t seed = 1);

    /// Actions with commas between, as on the command line. Each must be legal, unless the game has ended.
    Game& play(std::string_view actions);
    /// Why the action is not legal; empty if it is.
    QString refusal(std::string_view action) const;
    void wake();

    const Rules& rules() const { return *rules_; }
    State& state() { return state_; }
    const Events& events() const { return events_; }
    /// The first with that id, dead or alive.
    Actor& actor(std::string_view id);
    std::int32_t hp(std::string_view id);
    /// With the player as self.
    Number value(std::string_view formula, std::string_view target = {});
    /// With | between them.
    std::string rows() const;
    /// The amounts of the events of that type so far, from that source if one is named.
    std::vector<std::int64_t> amounts(EventType type, std::string_view source = {}) const;

    using Measure = std::function<double(Game&)>;
    /// The exact mean of `measure` over every way that the dice can fall in `actions`, starting from here.
    double mean(std::string_view actions, const Measure& measure) const;

private:
    ActorIndex indexOf(std::string_view id) const;
    void play(std::string_view actions, Dice& dice);

    std::shared_ptr<const Rules> rules_;
    SeededDice dice_;
    State state_;
    Events events_;
};

} // namespace emberforge::test

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance), fmt::format("{} is not {}", (actual), (expected)).c_str())
