#include "core/odds/moves.h"

#include "core/game/actors.h"
#include "core/game/options.h"
#include "core/game/routes.h"

namespace emberforge {

namespace {

std::optional<Action> legalUse(const Rules& rules, const State& state, Move move, ActorIndex foe) {
    const AbilityRules& ability = rules.abilities[move.ability];
    const std::optional<Aiming> aiming =
        ability.shape.aim == Aim::Self && !ability.attacks ? Aiming() : aimAt(rules, state, thePlayer, ability, foe);
    const Action action = Action::use(move.ability, aiming.value_or(Aiming()), move.hold);
    return aiming && !refusalOf(rules, state, action) ? std::optional(action) : std::nullopt;
}

} // namespace

std::vector<Move> playerMoves(const Rules& rules, const State& state) {
    std::vector<Move> moves;
    for (const AbilityIndex ability : abilitiesOf(rules, state, thePlayer)) {
        for (int hold = 0; hold <= rules.abilities[ability].maxHold; ++hold) {
            moves.push_back({ability, hold});
        }
    }
    return moves;
}

Action preferredAction(const Rules& rules, const State& state, std::span<const Move> preferred) {
    const ActorIndex foe = nearestFoe(rules, state, thePlayer);
    if (!foe || !hasChoice(rules, state)) {
        return {};
    }
    for (const Move move : preferred) {
        if (const std::optional<Action> action = legalUse(rules, state, move, foe)) {
            return *action;
        }
    }
    const Cell from = state[thePlayer].cell;
    const bool beside = distance(from, state[foe].cell) == 1;
    if (banOn(rules, state, thePlayer, beside ? Activity::Attacking : Activity::Walking) != nullptr) {
        return {};
    }
    if (beside) {
        return Action::attack(*directionToward(from, state[foe].cell));
    }
    const std::optional<Direction> step = stepToward(rules, state, thePlayer, state[foe].cell);
    return step ? Action::walk(*step) : Action();
}

std::vector<Action> duelActions(const Rules& rules, const State& state, Footwork footwork) {
    std::vector<Action> actions;
    actions.reserve(4);
    const auto offer = [&](const Action& action) {
        if (std::ranges::count(actions, action) == 0) {
            actions.push_back(action);
        }
    };
    offer(preferredAction(rules, state, {}));
    const ActorIndex foe = nearestFoe(rules, state, thePlayer);
    if (footwork == Footwork::Free) {
        std::ranges::for_each(legalActions(rules, state), offer);
    } else if (foe && hasChoice(rules, state)) {
        forEachActive(rules, state, thePlayer, [&](AbilityIndex ability) {
            for (int hold = 0; hold <= rules.abilities[ability].maxHold; ++hold) {
                if (const std::optional<Action> action = legalUse(rules, state, {ability, hold}, foe)) {
                    offer(*action);
                }
            }
        });
        offer({});
    }
    return actions;
}

std::string nameOf(const Rules& rules, const Action& action) {
    constexpr auto names = std::to_array<std::string_view>({"Wait", "Walk", "Attack", "Use", "Take", "Buy"});
    if (action.kind != Action::Kind::Use) {
        return std::string(names[static_cast<std::size_t>(action.kind)]);
    }
    const std::string& name = rules.abilities[action.ability].name;
    return action.hold > 0 ? fmt::format("{}, held {}", name, action.hold) : name;
}

} // namespace emberforge
