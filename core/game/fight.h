// A game while a step changes it: what the engine's parts and the effects work on.
#pragma once

#include "core/game/events.h"
#include "core/game/scene.h"

namespace emberforge {

/// Spawning moves the actors, so hold an ActorIndex, not an Actor&, across anything that runs effects.
struct Fight {
    /// Triggers that set each other off stop here, and so does a step that runs this many effects.
    static constexpr int maxTriggerDepth = 8;
    static constexpr int maxEffectsPerCause = 100'000;

    const Rules& rules;
    State& state;
    Dice& dice;
    /// Null when nobody listens.
    Events* events = nullptr;
    /// Whose action is being carried out; none at the end of a round.
    ActorIndex acting{};
    int depth = 0;
    int effectsLeft = maxEffectsPerCause;
    bool someoneDied = false;
    /// These two change who is on the map, so they wait until the effects under way have ended.
    std::optional<Spot> journey{};
    bool enemiesToReset = false;

    /// A fault is reported, and counts as 0.
    Number value(const Scene& scene, const Expression& expression) {
        return checked(scene, expression.isConstant()   ? expression.constant()
                              : dice.walksEveryOption() ? drawnOrEvaluated(scene, expression)
                                                        : evaluateIn(rules, state, dice, scene, expression));
    }
    /// Rounded down, and kept between 0 and Schema::counterCeiling.
    std::int32_t amount(const Scene& scene, const Expression& expression) { return toAmount(value(scene, expression)); }
    static std::int32_t toAmount(Number number) {
        return static_cast<std::int32_t>(std::clamp<std::int64_t>(number.floor(), 0, Schema::counterCeiling));
    }
    Number checked(const Scene& scene, Number number) { return number.isFault() ? reportFault(scene, number) : number; }

    /// `make` gives the event, and is called only if someone listens.
    template <typename Make>
    void tell(Make make) {
        if (events != nullptr) [[unlikely]] {
            recordMade(make);
        }
    }
    void tell(EventType type, ActorIndex source, ActorIndex target, const Named* subject = nullptr,
              std::int64_t amount = 0) {
        tell([=] { return Event{type, source, target, subject, amount}; });
    }
    void reportProblem(const Scene& scene, std::string_view detail);

private:
    Number reportFault(const Scene& scene, Number fault);
    Number drawnOrEvaluated(const Scene& scene, const Expression& expression);
    void record(Event event);
    /// Out of line, so that a game that nobody listens to sets no room aside for an event.
    template <typename Make>
    [[gnu::noinline]] void recordMade(Make make) {
        record(make());
    }
};

} // namespace emberforge
