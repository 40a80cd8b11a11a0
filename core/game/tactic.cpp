#include "core/game/tactic.h"

#include "core/game/actors.h"
#include "core/game/fight.h"
#include "core/game/game.h"
#include "core/game/tactic_actions.h"

namespace emberforge {

namespace {

Failure failureAt(const Tactic& tactic, int line, std::string message) {
    return Failure(
        Problem{.message = std::move(message), .place = {tactic.id.empty() ? "" : tacticFile(tactic.id), line, 1}});
}

Event eventOf(const Rules& rules, const State& state, EventType type, const Named* subject, std::string detail) {
    return {.type = type,
            .sourceIndex = state.due,
            .subject = subject,
            .detail = std::move(detail),
            .round = state.round(),
            .source = &rules.actors[state[state.due].kind],
            .cell = state[state.due].cell};
}

/// Runs instructions while the game stands still.
class Interpreter {
public:
    Interpreter(const Tactic& tactic, TacticProgress& progress, const Rules& rules, const State& state, Dice& dice,
                Events* events, ActorIndex target)
        : tactic_(tactic), progress_(progress), rules_(rules), state_(state), dice_(dice), events_(events),
          scene_{.self = state.due, .target = target, .variables = progress.variables.data()} {}

    /// False once an action is chosen, or a formula has failed.
    bool runOne() {
        const Instruction& instruction = tactic_.instructions[progress_.instruction];
        for (const Question& question : instruction.questions) {
            progress_.variables[question.variable] = answerTo(rules_, state_, question, scene_.target);
        }
        const Number value = valueOf(instruction.value);
        const Cell cell = instruction.goal.kind == Goal::Kind::Cell ? Cell{Fight::toAmount(valueOf(instruction.goal.x)),
                                                                           Fight::toAmount(valueOf(instruction.goal.y))}
                                                                    : Cell{};
        for (const Question& question : instruction.questions) {
            // So that runs that differ only in past answers are equal.
            progress_.variables[question.variable] = 0;
        }
        if (fault_.isFault()) {
            return false;
        }
        ++progress_.instruction;
        switch (instruction.kind) {
        case Instruction::Kind::Assign:
            progress_.variables[instruction.operand] = value.inLowestTerms();
            break;
        case Instruction::Kind::SetTarget:
            setTarget(instruction.goal);
            break;
        case Instruction::Kind::Jump:
        case Instruction::Kind::JumpUnless:
            progress_.instruction =
                value.holds() ? progress_.instruction : static_cast<std::uint32_t>(instruction.operand);
            break;
        case Instruction::Kind::Act:
            act(instruction, Fight::toAmount(value), cell);
            return !action_;
        }
        return true;
    }

    /// The action that was chosen, if any.
    Result<std::optional<Action>> result() const {
        if (fault_.isFault()) {
            return failureAt(tactic_, tactic_.instructions[progress_.instruction].line,
                             fmt::format("a formula {}", fault_.faultText()));
        }
        return action_;
    }

private:
    Number valueOf(const Expression& expression) {
        const Number value =
            expression.isConstant() ? expression.constant() : evaluateIn(rules_, state_, dice_, scene_, expression);
        if (value.isFault() && !fault_.isFault()) {
            fault_ = value;
        }
        return value;
    }

    void setTarget(const Goal& goal) {
        const bool named = goal.kind == Goal::Kind::Thing;
        progress_.target = named ? lookFor(rules_, state_, goal.thing).actor : ActorIndex();
        progress_.map = named ? state_.level.map : MapIndex();
        scene_.target = named ? progress_.target : nearestFoe(rules_, state_, state_.due);
    }

    void act(const Instruction& instruction, int hold, Cell cell) {
        const Intent intent = intentOf(rules_, state_, instruction, scene_.target, cell, hold);
        progress_.instruction -= intent.goesOn ? 1 : 0;
        if (intent.refusal && events_ != nullptr) {
            events_->push_back(eventOf(rules_, state_, EventType::Refused, nullptr,
                                       fmt::format("{} (line {})", intent.refusal->text(), instruction.line)));
        }
        action_ = intent.action;
    }

    const Tactic& tactic_;
    TacticProgress& progress_;
    const Rules& rules_;
    const State& state_;
    Dice& dice_;
    Events* events_;
    Scene scene_;
    std::optional<Action> action_;
    Number fault_;
};

} // namespace

TacticRun::TacticRun(const Tactic& tactic, TacticProgress progress) : tactic_(&tactic), progress_(std::move(progress)) {
    progress_.variables.resize(tactic.variables.size());
}

bool TacticRun::hasEnded() const {
    return progress_.instruction >= tactic_->instructions.size();
}

int TacticRun::line() const {
    return hasEnded() ? 0 : tactic_->instructions[progress_.instruction].line;
}

std::vector<std::pair<std::string, Number>> TacticRun::variables() const {
    std::vector<std::pair<std::string, Number>> named;
    for (std::size_t position = 0; position < tactic_->variables.size(); ++position) {
        if (tactic_->variables[position].isWellFormed()) {
            named.emplace_back(tactic_->variables[position].text(), progress_.variables[position]);
        }
    }
    return named;
}

ActorIndex TacticRun::target(const Rules& rules, const State& state) const {
    if (progress_.map != state.level.map) {
        return nearestFoe(rules, state, state.due);
    }
    return progress_.target.position() < state.level.actors.size() ? progress_.target : ActorIndex();
}

std::size_t TacticRun::hash() const {
    std::size_t mixed = progress_.instruction + (std::size_t{progress_.target.position()} << 20U);
    for (const Number variable : progress_.variables) {
        mixed = (mixed ^ variable.hash()) * 0x9E3779B97F4A7C15U;
    }
    return mixed;
}

Result<std::optional<Action>> TacticRun::next(const Rules& rules, const State& state, Dice& dice, Events* events) {
    if (!hasEnded() && !hasChoice(rules, state)) {
        return std::optional(Action());
    }
    Interpreter interpreter(*tactic_, progress_, rules, state, dice, events, target(rules, state));
    // The endless loop is the outermost that still comes round in the second half of the steps.
    std::uint32_t lastOfLoop = 0;
    for (int steps = 0; !hasEnded(); ++steps) {
        if (steps == mostSteps) {
            return failureAt(*tactic_, tactic_->instructions[lastOfLoop].line,
                             "this loop goes on without acting; let it act, or let it end");
        }
        const std::uint32_t from = progress_.instruction;
        if (!interpreter.runOne()) {
            return interpreter.result();
        }
        lastOfLoop = steps > mostSteps / 2 && progress_.instruction <= from ? std::max(lastOfLoop, from) : lastOfLoop;
    }
    return std::optional<Action>();
}

Result<std::optional<Action>> TacticRun::nextLine(const Rules& rules, const State& state, Dice& dice, Events* events) {
    if (hasEnded() || !hasChoice(rules, state)) {
        return next(rules, state, dice, events);
    }
    Interpreter interpreter(*tactic_, progress_, rules, state, dice, events, target(rules, state));
    const int start = line();
    bool goesOn = true;
    for (int steps = 0; goesOn && line() == start && steps < mostSteps; ++steps) {
        goesOn = interpreter.runOne();
    }
    Result<std::optional<Action>> action = interpreter.result();
    // The jump that ends a branch or a loop is no line to stop at.
    while (action && !hasEnded() && tactic_->instructions[progress_.instruction].kind == Instruction::Kind::Jump) {
        progress_.instruction = static_cast<std::uint32_t>(tactic_->instructions[progress_.instruction].operand);
    }
    return action;
}

SeededDice tacticDiceFor(Seed seed) {
    return SeededDice(Seed{~static_cast<std::uint64_t>(seed)});
}

Result<std::int64_t> playTactic(const Rules& rules, State& state, const Tactic& tactic, Dice& dice, Dice& tacticDice,
                                std::int64_t roundLimit, Events* events) {
    TacticRun run(tactic);
    std::int64_t actions = playOthers(rules, state, dice, events);
    while (state.outcome == Outcome::Playing) {
        const Result<std::optional<Action>> action =
            state.round() > roundLimit ? std::optional<Action>() : run.next(rules, state, tacticDice, events);
        if (!action) {
            return failure(action);
        }
        if (!*action) {
            state.outcome = Outcome::Draw;
            break;
        }
        step(rules, state, **action, dice, events);
        actions += 1 + playOthers(rules, state, dice, events);
    }
    return actions;
}

Action followOwnTactic(const Rules& rules, State& state, const Tactic& tactic, Dice& dice, Events* events) {
    TacticRun run(tactic, std::move(state[state.due].tactic));
    Result<std::optional<Action>> action = run.next(rules, state, dice, events);
    if (action && !*action) {
        run = TacticRun(tactic);
        action = run.next(rules, state, dice, events);
    }
    state[state.due].tactic = action ? std::move(run).takeProgress() : TacticProgress();
    if (!action && events != nullptr) {
        events->push_back(eventOf(rules, state, EventType::Problem, &tactic,
                                  fmt::format("line {}: {}", action.error().place.line, action.error().message)));
    }
    return action.value_or(std::nullopt).value_or(Action());
}

} // namespace emberforge
