#include "core/game/action_text.h"

#include "core/game/actors.h"
#include "core/game/options.h"
#include "core/model/owner.h"
#include "core/model/step_fields.h"

namespace emberforge {

namespace {

using Words = std::span<const std::string_view>;

std::string aimText(const Rules& rules, const State& state, const Action& action) {
    const AbilityRules& ability = rules.abilities[action.ability];
    const Aiming& aiming = action.aiming;
    std::string text;
    switch (ability.shape.aim) {
    case Aim::Self:
        return text;
    case Aim::Direction:
        return fmt::format(" {}", toText(aiming.direction));
    case Aim::Path:
        for (int step = 0; step < aiming.route.size(); ++step) {
            text += fmt::format(" {}", toText(aiming.route[step]));
        }
        return " via" + text;
    default:
        const std::optional<Direction> direction = directionToward(state[state.due].cell, aiming.cell);
        return direction && aimAlong(rules, state, state.due, ability, *direction) == aiming
                   ? fmt::format(" {}", toText(*direction))
                   : fmt::format(" at {} {}", aiming.cell.x, aiming.cell.y);
    }
}

Result<Direction> directionIn(Words words) {
    const std::optional<Direction> direction = words.size() == 1 ? directionFromText(words[0]) : std::nullopt;
    return direction ? Result<Direction>(*direction) : failure("name one direction: n, ne, e, se, s, sw, w or nw");
}

/// At the nearest that makes it legal. If none does, the reason is the ability's own where it has one.
Result<Aiming> automaticAim(const Rules& rules, const State& state, AbilityIndex index) {
    const std::optional<Aiming> found = aimAtNearest(rules, state, index);
    const std::optional<Refusal> refusal = refusalOfAbility(rules, state, state.due, index);
    return found ? Result<Aiming>(*found)
                 : failure("{}", refusal ? refusal->text() : "no foe is within its reach; name a direction");
}

Result<Aiming> aimIn(const Rules& rules, const State& state, AbilityIndex index, Words words) {
    const AbilityRules& ability = rules.abilities[index];
    if (words.empty()) {
        return ability.shape.aim == Aim::Self ? Aiming() : automaticAim(rules, state, index);
    }
    if (words[0] == "at") {
        const std::optional<Cell> cell =
            words.size() == 3 ? Value(Value::List{Value(std::string(words[1])), Value(std::string(words[2]))}).cell()
                              : std::nullopt;
        if (!cell) {
            return failure("write a cell as: at X Y");
        }
        const bool namesCell = ability.shape.aim == Aim::Cell || ability.shape.aim == Aim::Actor;
        return namesCell ? Aiming{.cell = *cell} : aimingToward(ability.shape, state[state.due].cell, *cell);
    }
    if (words[0] == "via" && ability.shape.aim == Aim::Path && words.size() - 1 <= Route::maxSteps) {
        Aiming aiming;
        for (std::size_t word = 1; word < words.size(); ++word) {
            const Result<Direction> step = directionIn(words.subspan(word, 1));
            if (!step) {
                return failure(step);
            }
            aiming.route = aiming.route.then(*step);
        }
        return aiming;
    }
    return directionIn(words).map(
        [&](Direction direction) { return aimAlong(rules, state, state.due, ability, direction); });
}

Result<Action> useIn(const Rules& rules, const State& state, AbilityIndex ability, Words words) {
    std::optional<int> hold = 0;
    if (words.size() >= 2 && words[words.size() - 2] == "hold") {
        hold = toInteger(words.back());
        words = words.first(words.size() - 2);
    }
    if (!hold) {
        return failure("write the turns to hold as: hold N");
    }
    return aimIn(rules, state, ability, words).map([&](const Aiming& aiming) {
        return Action::use(ability, aiming, *hold);
    });
}

Result<Action> pressIn(const Rules& rules, const State& state, Words words) {
    const std::optional<std::size_t> button =
        words.empty() ? std::nullopt : choiceIndex(fields::move::button, words[0]);
    const std::optional<std::size_t> stick =
        words.size() < 2 ? std::nullopt : choiceIndex(fields::move::stick, words[1]);
    if (!button) {
        return failure("write an input as: press special + side");
    }
    const AbilityIndex ability =
        moveOn(rules, state, state.due, {static_cast<Button>(*button), static_cast<Stick>(stick.value_or(0))});
    return ability ? useIn(rules, state, ability, words.subspan(stick ? 2 : 1))
                   : failure("no move is bound to that input");
}

Result<Action> actionIn(const Rules& rules, const State& state, Words words) {
    const std::string_view verb = words.empty() ? "" : words[0];
    const Words rest = words.subspan(words.empty() ? 0 : 1);
    if (const std::optional<Direction> direction = directionFromText(verb); direction && rest.empty()) {
        return Action::walk(*direction);
    }
    if ((verb == "wait" || verb == "take") && rest.empty()) {
        return verb == "wait" ? Action() : Action::take();
    }
    if (verb == "attack") {
        return directionIn(rest).map(Action::attack);
    }
    if (verb == "press") {
        return pressIn(rules, state, rest);
    }
    if (verb == "use" && !rest.empty()) {
        const auto ability = rules.find<AbilityRules>(TableKind::Abilities, Id(rest[0]));
        return ability ? useIn(rules, state, ability, rest.subspan(1))
                       : noSuchRecord(rules.project, {TableKind::Abilities, Id(rest[0])});
    }
    if (verb == "buy" && rest.size() == 1) {
        const auto weapon = rules.find<WeaponRules>(TableKind::Weapons, Id(rest[0]));
        return weapon ? Result<Action>(Action::buy(weapon))
                      : noSuchRecord(rules.project, {TableKind::Weapons, Id(rest[0])});
    }
    return failure(
        "this is no action; write a direction, wait, attack DIR, use ABILITY, press INPUT, take or buy WEAPON");
}

} // namespace

std::string toText(const Rules& rules, const State& state, const Action& action) {
    switch (action.kind) {
    case Action::Kind::Walk:
        return std::string(toText(action.aiming.direction));
    case Action::Kind::Attack:
        return fmt::format("attack {}", toText(action.aiming.direction));
    case Action::Kind::Use:
        return fmt::format("use {}{}{}", rules.abilities[action.ability].id.text(), aimText(rules, state, action),
                           action.hold > 0 ? fmt::format(" hold {}", action.hold) : "");
    case Action::Kind::Take:
        return "take";
    case Action::Kind::Buy:
        return "buy " + rules.weapons[action.weapon].id.text();
    default:
        return "wait";
    }
}

Result<Action> parseAction(const Rules& rules, const State& state, std::string_view text) {
    if (state.outcome != Outcome::Playing) {
        return failure("the game is already {}", state.outcome == Outcome::Draw ? "drawn" : toText(state.outcome));
    }
    std::string spaced = lowered(text);
    std::ranges::replace_if(spaced, [](char c) { return c == '+' || c == '\t' || c == '\n' || c == '\r'; }, ' ');
    std::vector<std::string_view> words = split(spaced, ' ');
    std::erase(words, "");
    Result<Action> action = actionIn(rules, state, words);
    const std::optional<Refusal> refusal = action ? refusalOf(rules, state, *action) : std::nullopt;
    return refusal ? failure("{}", refusal->text()) : std::move(action);
}

} // namespace emberforge
