#include "core/game/fight.h"

#include "core/base/outcomes.h"
#include "core/game/readings.h"

#include <fmt/core.h>

namespace emberforge {

namespace {

const Named* subjectOf(const Fight& fight, const Scene& scene) {
    return scene.cause != nullptr || !scene.self ? scene.cause : &fight.rules.actors[fight.state[scene.self].kind];
}

} // namespace

Number Fight::drawnOrEvaluated(const Scene& scene, const Expression& expression) {
    const std::optional<Number> drawn = static_cast<EveryOutcome&>(dice).draw([&](Spread& spread) {
        FixedDice fixed;
        spread.assign(1, {evaluateIn(rules, state, fixed, scene, expression)});
        if (fixed.wereRolled()) {
            spread = spreadIn(rules, state, scene, expression);
        }
    });
    return drawn ? *drawn : evaluateIn(rules, state, dice, scene, expression);
}

Number Fight::reportFault(const Scene& scene, Number fault) {
    readings().fault = fault;
    readings().faulty = subjectOf(*this, scene);
    reportProblem(scene, fmt::format("a formula {}", fault.faultText()));
    return 0;
}

void Fight::reportProblem(const Scene& scene, std::string_view detail) {
    const Named* subject = subjectOf(*this, scene);
    const auto isSame = [&](const Event& event) {
        return event.type == EventType::Problem && event.subject == subject && event.detail == detail;
    };
    if (events != nullptr && std::ranges::none_of(*events, isSame)) {
        record(
            {.type = EventType::Problem, .sourceIndex = scene.self, .subject = subject, .detail = std::string(detail)});
    }
}

void Fight::record(Event event) {
    event.round = state.round();
    if (event.sourceIndex) {
        event.source = &rules.actors[state[event.sourceIndex].kind];
        event.cell = state[event.sourceIndex].cell;
    }
    if (event.targetIndex) {
        event.target = &rules.actors[state[event.targetIndex].kind];
        event.cell = state[event.targetIndex].cell;
    }
    events->push_back(std::move(event));
}

} // namespace emberforge
