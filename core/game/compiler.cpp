#include "core/game/compiler.h"

#include "core/model/record_fields.h"

namespace emberforge {

namespace {

std::optional<std::int64_t> wholeOf(Formulas& formulas, const RecordView& view, const Field& field) {
    const std::optional<Number> number = formulas.number(view, field);
    return number ? std::optional(std::clamp(number->floor(), field.least.value_or(0),
                                             field.most.value_or(Schema::counterCeiling)))
                  : std::nullopt;
}

} // namespace

AbilityShape shapeOf(Formulas& formulas, const RecordView& ability) {
    namespace spec = fields::ability;
    return {ability.shows(spec::aim) ? ability.choice<Aim>(spec::aim) : Aim::Self, ability.choice<Area>(spec::area),
            static_cast<int>(wholeOf(formulas, ability, spec::range).value_or(1)),
            static_cast<int>(wholeOf(formulas, ability, spec::radius).value_or(1))};
}

std::optional<Expression> Source::optionalFormula(const Field& field) {
    std::optional<Expression> bound = compiler_.live.field(view_, field, scope_).value_or(std::nullopt);
    involvesTarget_ = involvesTarget_ || (bound && !bound->isConstant() && emberforge::involvesTarget(*bound));
    return bound;
}

std::optional<std::int64_t> Source::whole(const Field& field) const {
    return wholeOf(compiler_.atStart, view_, field);
}

Subject Source::subject(const Field& field) {
    const auto who = choice<Subject>(field);
    involvesTarget_ = involvesTarget_ || who == Subject::Target;
    return who;
}

std::optional<Variable> Source::counter(const Field& field) {
    const Result<Variable> variable = compiler_.live.counter(view_.text(field));
    involvesTarget_ = involvesTarget_ || (variable && subjectOf(*variable) == Subject::Target);
    return variable ? std::optional(*variable) : std::nullopt;
}

} // namespace emberforge
