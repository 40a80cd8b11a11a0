// Compiles a tactic's statements into instructions: compileTactic and loadTactic of tactic.h.
#include "core/game/tactic.h"
#include "core/game/tactic_program.h"
#include "core/model/formulas.h"
#include "core/model/project_fields.h"
#include "core/model/step_fields.h"

namespace emberforge {

namespace {

constexpr std::string_view targetWord = "target";

std::optional<Direction> directionNamed(std::string_view word) {
    constexpr std::array<std::string_view, 8> names{"north", "northeast", "east", "southeast",
                                                    "south", "southwest", "west", "northwest"};
    const auto* found = std::ranges::find(names, word);
    return found != names.end() ? allDirections[static_cast<std::size_t>(found - names.begin())]
                                : directionFromText(word);
}

/// Throws the first Problem; compileTactic turns that into a value.
class TacticCompiler {
public:
    TacticCompiler(const Project& project, Tactic& tactic)
        : project_(project), formulas_(project, Formulas::Counters::Live), tactic_(tactic) {}

    void compile(const std::vector<Statement>& statements) {
        declare(statements);
        block(statements);
        for (const std::size_t stop : stops_) {
            tactic_.instructions[stop].operand = here();
        }
    }

private:
    using Kind = Instruction::Kind;

    [[noreturn]] void fail(std::size_t offset, std::string message) const {
        throw Problem{.message = std::move(message), .place = placeIn(tactic_.source, offset)};
    }

    std::size_t here() const { return tactic_.instructions.size(); }

    std::size_t variable(const std::string& name) {
        constexpr std::size_t mostVariables = 1000;
        std::vector<Id>& all = tactic_.variables;
        const auto position = static_cast<std::size_t>(std::ranges::find(all, Id(name)) - all.begin());
        if (position == mostVariables) {
            fail(offset_, fmt::format("a tactic has at most {} variables and loops", mostVariables));
        }
        all.resize(std::max(all.size(), position + 1), Id(name));
        return position;
    }

    /// Every variable is known from the start, at 0, so that a loop can read one that it sets further down.
    void declare(const std::vector<Statement>& statements) {
        for (const Statement& statement : statements) {
            offset_ = statement.offset;
            if ((statement.kind == Statement::Kind::Assign || statement.kind == Statement::Kind::For) &&
                statement.names[0].text != targetWord) {
                variable(statement.names[0].text);
            }
            declare(statement.body);
            declare(statement.otherwise);
        }
    }

    std::size_t recordOf(TableKind table, const Word& word) const {
        const std::optional<std::size_t> position = project_.table(table).indexOf(Id(word.text));
        if (!position) {
            fail(word.offset, noSuchRecord(project_, {table, Id(word.text)}).value().message);
        }
        return *position;
    }

    Thing thingOf(const Word& word) const {
        const std::optional<RecordKey> key = thingNamed(project_, word.text);
        if (!key) {
            NearestName nearest(word.text);
            nearest.consider(targetWord);
            for (const TableKind table : {TableKind::Actors, TableKind::Weapons, TableKind::Objects}) {
                nearest.consider(nearestRecord(project_, {table, Id(word.text)}).best());
            }
            fail(word.offset, fmt::format("no actor, weapon or object has the id '{}'{}", word.text, nearest.advice()));
        }
        return {key->table, static_cast<std::uint32_t>(recordOf(key->table, word))};
    }

    /// Turns each question into a variable that holds its answer.
    void liftQuestions(Syntax& syntax) {
        const TacticQuestion* asked = questionOf(syntax);
        if (asked == nullptr) {
            std::ranges::for_each(syntax.operands, [&](Syntax& operand) { liftQuestions(operand); });
            return;
        }
        const Word about = syntax.operands[0].words[0];
        if (asked->kind == TacticQuestion::Kind::Distance && about.text == targetWord) {
            syntax = {.kind = Syntax::Kind::Name, .words = syntax.words};
            return;
        }
        const std::string name = fmt::format("#answer{}", questions_.size());
        const bool ofAbility = asked->kind == TacticQuestion::Kind::Reaches;
        questions_.push_back(
            {asked->kind,
             ofAbility ? Thing{TableKind::Abilities, static_cast<std::uint32_t>(recordOf(TableKind::Abilities, about))}
                       : thingOf(about),
             variable(name)});
        syntax = {.kind = Syntax::Kind::Name, .words = {{name, about.offset}}};
    }

    /// The offset of the innermost name that the problem lies in.
    std::size_t blame(const Syntax& syntax) {
        for (const Syntax& operand : syntax.operands) {
            if ((syntax.words.empty() || !findTerm(syntax.name(), TermForm::Call)) &&
                !formulas_.withVariables(operand, tactic_.variables)) {
                return blame(operand);
            }
        }
        return syntax.words.empty() ? offset_ : syntax.words[0].offset;
    }

    Expression formula(Syntax syntax) {
        liftQuestions(syntax);
        Result<Expression> bound = formulas_.withVariables(syntax, tactic_.variables);
        if (!bound) {
            const std::string& message = bound.error().message;
            const std::size_t advice = message.find("; add it as a column");
            fail(blame(syntax),
                 advice == std::string::npos ? message : message.substr(0, advice) + "; set it first, or correct it");
        }
        return std::move(*bound);
    }

    std::size_t add(Instruction instruction) {
        // Counted on from the last, since statements mostly come in order.
        const std::string_view source = tactic_.source;
        const auto [from, to] = std::minmax(counted_, offset_);
        const auto lines = static_cast<int>(std::ranges::count(source.substr(from, to - from), '\n'));
        line_ += offset_ >= counted_ ? lines : -lines;
        counted_ = offset_;
        instruction.line = line_;
        instruction.questions = std::exchange(questions_, {});
        tactic_.instructions.push_back(std::move(instruction));
        return here() - 1;
    }

    Goal goalOf(const Whither& whither) {
        if (!whither.cell.empty()) {
            return {.kind = Goal::Kind::Cell, .x = formula(whither.cell[0]), .y = formula(whither.cell[1])};
        }
        Goal goal{.kind = whither.isPath ? Goal::Kind::Path : Goal::Kind::Target};
        for (const Word& word : whither.words) {
            const std::optional<Direction> direction = directionNamed(word.text);
            if (whither.isPath && !direction) {
                fail(word.offset, fmt::format("'{}' is no direction; use n, ne, e, se, s, sw, w or nw", word.text));
            } else if (whither.isPath) {
                goal.route = goal.route.then(*direction);
            } else if (word.text != targetWord) {
                goal = direction ? Goal{.kind = Goal::Kind::Direction, .direction = *direction}
                                 : Goal{.kind = Goal::Kind::Thing, .thing = thingOf(word)};
            }
        }
        return goal;
    }

    template <typename Enum>
    Enum choiceOf(const Field& field, const Word& word) const {
        const std::optional<std::size_t> index = choiceIndex(field, word.text);
        if (!index) {
            const std::vector<std::string_view> choices = split(field.choices, '|');
            fail(word.offset, fmt::format("expected {} in place of '{}'",
                                          listed({choices.begin(), choices.end()}, "or"), word.text));
        }
        return static_cast<Enum>(*index);
    }

    void act(const Statement& statement) {
        Instruction made{.kind = Kind::Act, .action = statement.kind, .goal = goalOf(statement.whither)};
        if (statement.kind == Statement::Kind::MoveTo && !(made.goal.x.isConstant() && made.goal.y.isConstant())) {
            // The cell is worked out once, not again at each step of the way.
            const std::vector<Question> asked = questions_;
            for (Expression* coordinate : {&made.goal.x, &made.goal.y}) {
                const std::size_t slot = variable(coordinate == &made.goal.x ? "#x" : "#y");
                questions_ = asked;
                add({.kind = Kind::Assign, .value = *coordinate, .operand = slot});
                *coordinate = Expression(variableOf(Term::Parameter, Subject::Self, slot));
            }
        }
        if (!statement.formulas.empty()) {
            made.value = formula(statement.formulas[0]);
        }
        if (statement.kind == Statement::Kind::Use) {
            made.ability = AbilityIndex(recordOf(TableKind::Abilities, statement.names[0]));
        } else if (statement.kind == Statement::Kind::Buy) {
            made.weapon = WeaponIndex(recordOf(TableKind::Weapons, statement.names[0]));
        } else if (statement.kind == Statement::Kind::Press) {
            made.input = {choiceOf<Button>(fields::move::button, statement.names[0]),
                          statement.names.size() > 1 ? choiceOf<Stick>(fields::move::stick, statement.names[1])
                                                     : Stick::Neutral};
        }
        add(std::move(made));
    }

    void assign(const Statement& statement) {
        const Syntax& value = statement.formulas[0];
        if (statement.names[0].text != targetWord) {
            add({.kind = Kind::Assign, .value = formula(value), .operand = variable(statement.names[0].text)});
            return;
        }
        const bool nearest = value.isWord() && value.name() == "nearest";
        if (!value.isWord()) {
            fail(statement.offset, "the target is an actor's id, or nearest");
        }
        add({.kind = Kind::SetTarget,
             .goal = nearest ? Goal()
                             : Goal{.kind = Goal::Kind::Thing,
                                    .thing = {TableKind::Actors, static_cast<std::uint32_t>(
                                                                     recordOf(TableKind::Actors, value.words[0]))}}});
    }

    void count(const Statement& statement) {
        const std::array slots{variable(statement.names[0].text), variable(fmt::format("#last{}", here())),
                               variable(fmt::format("#step{}", here()))};
        std::vector<Expression> read;
        for (std::size_t part = 0; part < slots.size(); ++part) {
            add({.kind = Kind::Assign, .value = formula(statement.formulas[part]), .operand = slots[part]});
            read.emplace_back(variableOf(Term::Parameter, Subject::Self, slots[part]));
        }
        // Short of the last, whichever way it counts.
        const Expression toGo = Expression::apply(
            Operation::Multiply, {Expression::apply(Operation::Subtract, {read[1], read[0]}), read[2]});
        const std::size_t test =
            add({.kind = Kind::JumpUnless, .value = Expression::apply(Operation::GreaterOrEqual, {toGo, Number(0)})});
        block(statement.body);
        offset_ = statement.offset;
        add({.kind = Kind::Assign,
             .value = Expression::apply(Operation::Add, {read[0], read[2]}),
             .operand = slots[0]});
        add({.kind = Kind::Jump, .operand = test});
        tactic_.instructions[test].operand = here();
    }

    void branch(const Statement& statement) {
        const bool loops = statement.kind == Statement::Kind::While;
        const std::size_t test = add({.kind = Kind::JumpUnless, .value = formula(statement.formulas[0])});
        block(statement.body);
        offset_ = statement.offset;
        const std::size_t leave =
            loops || !statement.otherwise.empty() ? add({.kind = Kind::Jump, .operand = test}) : 0;
        tactic_.instructions[test].operand = here();
        block(statement.otherwise);
        if (!statement.otherwise.empty()) {
            tactic_.instructions[leave].operand = here();
        }
    }

    void block(const std::vector<Statement>& statements) {
        for (const Statement& statement : statements) {
            offset_ = statement.offset;
            switch (const std::size_t start = here(); statement.kind) {
            case Statement::Kind::Assign:
                assign(statement);
                break;
            case Statement::Kind::If:
            case Statement::Kind::While:
                branch(statement);
                break;
            case Statement::Kind::For:
                count(statement);
                break;
            case Statement::Kind::Repeat:
                block(statement.body);
                offset_ = statement.offset;
                add({.kind = Kind::JumpUnless, .value = formula(statement.formulas[0]), .operand = start});
                break;
            case Statement::Kind::Stop:
                stops_.push_back(add({.kind = Kind::Jump}));
                break;
            default:
                act(statement);
            }
        }
    }

    const Project& project_;
    Formulas formulas_;
    Tactic& tactic_;
    /// Of the statement being compiled.
    std::size_t offset_ = 0;
    std::size_t counted_ = 0;
    int line_ = 1;
    std::vector<Question> questions_;
    std::vector<std::size_t> stops_;
};

} // namespace

Result<std::shared_ptr<const Tactic>> compileTactic(const Project& project, std::string_view source, const Id& id) {
    const Result<std::vector<Statement>> statements = parsePseudocode(source);
    if (!statements) {
        return failure(statements);
    }
    auto tactic = std::make_shared<Tactic>();
    tactic->id = id;
    tactic->name = id.empty() ? "the tactic" : id.toName();
    tactic->source = source;
    try {
        TacticCompiler(project, *tactic).compile(*statements);
    } catch (const Problem& problem) {
        return Failure(problem);
    }
    return tactic;
}

Result<std::shared_ptr<const Tactic>> loadTactic(const Project& project, const Id& id) {
    const Id chosen = id.empty() ? RecordView(project.settings()).id(fields::project::defaultTactic) : id;
    if (chosen.empty()) {
        return failure("the project has no default tactic; name a tactic, or set default_tactic");
    }
    if (chosen.text() == attackTactic && !project.assets().contains(tacticFile(chosen))) {
        return compileTactic(project, attackingSource, chosen);
    }
    auto tactic = tacticSource(project, chosen).and_then([&](const std::string& source) {
        return compileTactic(project, source, chosen);
    });
    if (!tactic && project.assets().contains(tacticFile(chosen))) {
        tactic.error().place.file = tacticFile(chosen);
    }
    return tactic;
}

const std::string& sourceOf(const Tactic& tactic) {
    return tactic.source;
}

} // namespace emberforge
