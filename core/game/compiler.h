// Reads a record's fields as the engine's types, for compile() and for each kind of effect.
#pragma once

#include "core/game/rules.h"
#include "core/model/formulas.h"

namespace emberforge {

AbilityShape shapeOf(Formulas& formulas, const RecordView& ability);

/// What all of one compilation shares.
struct Compiler {
    explicit Compiler(Rules& made) : rules(made), live(made.project, Formulas::Counters::Live), atStart(made.project) {}

    Rules& rules;
    Formulas live;
    Formulas atStart;
};

/// One record, entity or step. It notes whether anything read from it involves the target.
class Source {
public:
    Source(Compiler& compiler, const RecordView& view, const RecordView& scope)
        : compiler_(compiler), view_(view), scope_(scope) {}
    Source(Compiler& compiler, const RecordView& record) : Source(compiler, record, record) {}

    Compiler& compiler() const { return compiler_; }
    const RecordView& view() const { return view_; }
    /// A step of one of its lists.
    Source step(const Value& step) const { return {compiler_, RecordView(step), scope_}; }

    bool flag(const Field& field) const { return view_.flag(field); }
    template <typename Enum>
    Enum choice(const Field& field) const {
        return view_.choice<Enum>(field);
    }
    /// None for N/A.
    std::optional<Expression> optionalFormula(const Field& field);
    Expression formula(const Field& field) { return optionalFormula(field).value_or(Expression()); }
    /// Before any fight, rounded down and kept in the field's range.
    std::optional<std::int64_t> whole(const Field& field) const;
    Subject subject(const Field& field);
    std::optional<Variable> counter(const Field& field);

    template <typename T>
    Index<T> reference(const Field& field) const {
        return compiler_.rules.find<T>(*field.refersTo, view_.id(field));
    }
    template <typename T>
    std::vector<Index<T>> references(const Field& field) const {
        std::vector<Index<T>> found;
        for (const Id& id : view_.ids(field)) {
            if (const Index<T> index = compiler_.rules.find<T>(*field.refersTo, id)) {
                found.push_back(index);
            }
        }
        return found;
    }

    bool involvesTarget() const { return involvesTarget_; }
    void actsOnTarget() { involvesTarget_ = true; }

private:
    Compiler& compiler_;
    RecordView view_;
    RecordView scope_;
    bool involvesTarget_ = false;
};

} // namespace emberforge
