#include "core/model/formulas.h"

#include "core/base/text.h"
#include "core/model/record_fields.h"
#include "core/script/bind.h"

namespace emberforge {

namespace {

// In characters: of the formulas being bound inside one another, which bounds the stack, and of all that one
// question leads to, which bounds the time.
constexpr std::size_t maxOpenLength = 2 * maxFormulaLength;
constexpr std::size_t maxTotalLength = 25 * maxFormulaLength;

Result<Expression> unlessFaulty(Result<Expression> bound) {
    if (bound && bound->isConstant() && bound->constant().isFault()) {
        return failure("the formula {}", bound->constant().faultText());
    }
    return bound;
}

Failure inside(std::string_view name, Problem problem) {
    problem.message = fmt::format("in {}: {}", name, problem.message);
    return Failure(std::move(problem));
}

} // namespace

void Formulas::begin() {
    known_.clear();
    totalLength_ = 0;
}

Result<std::optional<Expression>> Formulas::field(const RecordView& view, const Field& field, const RecordView& scope) {
    if (field.optional && meansNone(view.text(field))) {
        return std::optional<Expression>();
    }
    begin();
    Result<Expression> bound = unlessFaulty(bindField(view, field, scope));
    if (!bound) {
        return failure(bound);
    }
    return std::optional(std::move(*bound));
}

std::optional<Number> Formulas::number(const RecordView& record, const Field& field) {
    const Result<std::optional<Expression>> bound = this->field(record, field, record);
    return bound && *bound && (*bound)->isConstant() ? std::optional((*bound)->constant()) : std::nullopt;
}

Result<Expression> Formulas::formula(std::string_view text, const RecordView& scope) {
    begin();
    return unlessFaulty(bindText(text, scope, {}));
}

Result<Expression> Formulas::withVariables(const Syntax& formula, const std::vector<Id>& variables) {
    Record scope{{}, {}};
    Value::List& names = scope.fields.set(fields::formula::parameters.key, {}).editList();
    std::vector<Expression> arguments;
    for (const Id& variable : variables) {
        arguments.emplace_back(variableOf(Term::Parameter, Subject::Self, names.size()));
        names.emplace_back(variable.text());
    }
    begin();
    return unlessFaulty(bindTree(formula, RecordView(project_, TableKind::Formulas, scope), arguments));
}

Result<Variable> Formulas::counter(std::string_view name) {
    if (const Result<Syntax>& syntax = parsed(name); syntax && syntax->kind == Syntax::Kind::Name) {
        const Result<Meaning> meaning = meaningOf(*syntax, {project_, std::nullopt, {}});
        if (meaning && meaning->kind == Meaning::Kind::FighterField &&
            project_.schema().counterIndex(meaning->table, meaning->field->key)) {
            return fighterField(meaning->table, *meaning->field, meaning->subject);
        }
    }
    NearestName nearest(name);
    for (const std::string& known : counterNames(project_)) {
        nearest.consider(known);
    }
    return failure("'{}' is no counter{}", name,
                   nearest.advice("; add a column that is a counter, and write self.KEY, target.KEY or weapon.KEY"));
}

const Result<Syntax>& Formulas::parsed(std::string_view text) {
    const auto found = parsed_.find(text);
    return (found != parsed_.end() ? found : parsed_.emplace(text, parseFormula(text)).first)->second;
}

Result<Expression> Formulas::bindText(std::string_view text, const RecordView& scope,
                                      std::span<const Expression> arguments) {
    const Result<Syntax>& syntax = parsed(text);
    if (!syntax) {
        return failure("{}", syntax.error().message);
    }
    totalLength_ += text.size();
    if (open_.size() > maxNesting || openLength_ + text.size() > maxOpenLength || totalLength_ > maxTotalLength) {
        return failure("it leads through too many other formulas; simplify them");
    }
    openLength_ += text.size();
    Result<Expression> bound = bindTree(*syntax, scope, arguments);
    openLength_ -= text.size();
    return bound;
}

Result<Expression> Formulas::bindTree(const Syntax& tree, const RecordView& scope,
                                      std::span<const Expression> arguments) {
    std::vector<Id> parameters;
    const NameScope names = NameScope::of(project_, scope, parameters);
    const auto resolve = [&](const Syntax& name) -> Result<Expression> {
        const Result<Meaning> meaning = meaningOf(name, names);
        if (!meaning) {
            return failure(meaning);
        }
        switch (meaning->kind) {
        case Meaning::Kind::Parameter:
            return arguments.empty() ? Expression(variableOf(Term::Parameter)) : arguments[meaning->parameter];
        case Meaning::Kind::OwnField:
            if (counters_ == Counters::Live && project_.schema().counterIndex(meaning->table, meaning->field->key)) {
                return Expression(fighterField(meaning->table, *meaning->field, Subject::Self));
            }
            return bindNamedField(scope, *meaning->field);
        case Meaning::Kind::RecordField:
            return bindOfOther(*meaning);
        case Meaning::Kind::FighterField:
            return Expression(fighterField(meaning->table, *meaning->field, meaning->subject));
        case Meaning::Kind::FightTerm: {
            const auto& record = meaning->record;
            const std::size_t index = record ? *project_.table(record->table).indexOf(record->id) : 0;
            return Expression(variableOf(meaning->term->term, meaning->subject, index));
        }
        case Meaning::Kind::Formula:
            return bindCall(name, *meaning->record, scope, arguments);
        }
        return Expression();
    };
    return bindFormula(tree, std::cref(resolve));
}

Result<Expression> Formulas::bindField(const RecordView& view, const Field& field, const RecordView& scope,
                                       std::span<const Expression> arguments) {
    const std::string_view text = view.text(field);
    if (const std::optional<Number> literal = parseLiteral(text)) {
        return Expression(*literal);
    }
    if (const std::optional<bool> flag = flagFromText(text); flag || field.kind == FieldKind::Flag) {
        return Expression(Number(flag.value_or(false) ? 1 : 0));
    }
    if (meansNone(text)) {
        return failure("it is N/A, and a number is needed");
    }
    const Visit visit{&view.own(), &field};
    if (std::ranges::find(open_, visit) != open_.end()) {
        return failure("the formula is circular: it depends on itself");
    }
    open_.push_back(visit);
    Result<Expression> bound = bindText(text, scope, arguments);
    open_.pop_back();
    return bound;
}

Result<Expression> Formulas::bindNamedField(const RecordView& record, const Field& field) {
    const Visit visit{&record.own(), &field};
    if (const auto found = std::ranges::find(known_, visit, &std::pair<Visit, Expression>::first);
        found != known_.end()) {
        return found->second;
    }
    Result<Expression> bound = bindField(record, field, record);
    if (!bound) {
        return inside(field.key, bound.error());
    }
    known_.emplace_back(visit, *bound);
    return bound;
}

Result<Expression> Formulas::bindOfOther(const Meaning& meaning) {
    // That record is not in the fight, so its counters have only their starting values.
    const Counters counters = std::exchange(counters_, Counters::AtStart);
    auto known = std::exchange(known_, {});
    Result<Expression> bound = bindNamedField(*RecordView::find(project_, *meaning.record), *meaning.field);
    known_ = std::move(known);
    counters_ = counters;
    return bound;
}

Result<Expression> Formulas::bindCall(const Syntax& call, const RecordKey& formula, const RecordView& scope,
                                      std::span<const Expression> arguments) {
    const RecordView record = *RecordView::find(project_, formula);
    const std::size_t wanted = record.ids(fields::formula::parameters).size();
    if (call.operands.size() != wanted) {
        return failure("{} takes {} value(s), not {}; write it as {}", call.name(), wanted, call.operands.size(),
                       usageOf(record));
    }
    std::vector<Expression> values;
    for (const Syntax& operand : call.operands) {
        Result<Expression> value = bindTree(operand, scope, arguments);
        if (!value) {
            return value;
        }
        values.push_back(std::move(*value));
    }
    Result<Expression> bound = bindField(record, fields::formula::value, record, values);
    return bound ? std::move(bound) : inside(call.name(), bound.error());
}

Variable Formulas::fighterField(TableKind table, const Field& field, Subject subject) const {
    const bool ofActor = table == TableKind::Actors;
    if (const std::optional<std::size_t> counter = project_.schema().counterIndex(table, field.key)) {
        return variableOf(ofActor ? Term::ActorCounter : Term::WeaponCounter, subject, *counter);
    }
    const FieldList all = project_.schema().fields(table);
    return variableOf(ofActor ? Term::ActorField : Term::WeaponField, subject,
                      static_cast<std::size_t>(std::ranges::find(all, &field) - all.begin()));
}

} // namespace emberforge
