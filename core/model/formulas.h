// Works out the formulas of a project's fields, as far as that can be done without a fight.
#pragma once

#include "core/model/formula_names.h"
#include "core/model/owner.h"

namespace emberforge {

/// Points into its project, and keeps what it has parsed: make one and ask it many times. Not for several threads.
class Formulas {
public:
    /// What the bare name of a counter means: its value in the table, or whatever it has become in play.
    enum class Counters : std::uint8_t { AtStart, Live };

    static constexpr std::size_t maxNesting = 32;

    explicit Formulas(const Project& project, Counters counters = Counters::AtStart)
        : project_(project), counters_(counters) {}

    const Project& project() const { return project_; }

    /// A numeric field of `view`, with the names of `scope`. It is constant unless it needs a fight. N/A gives none.
    Result<std::optional<Expression>> field(const RecordView& view, const Field& field, const RecordView& scope);
    Result<std::optional<Expression>> field(const Owner& owner, const Field& field) {
        return this->field(owner.view, field, owner.scope);
    }
    /// A record's number, unless it is N/A, wrong, or needs a fight.
    std::optional<Number> number(const RecordView& record, const Field& field);
    /// A formula that stands in no field.
    Result<Expression> formula(std::string_view text, const RecordView& scope = {});
    /// A formula of a tactic, in which each of `variables` is the Term::Parameter with its position.
    Result<Expression> withVariables(const Syntax& formula, const std::vector<Id>& variables);
    /// The variable of a counter, given its name.
    Result<Variable> counter(std::string_view name);

private:
    /// A field of a record. Meeting it again while it is being bound means that it is circular.
    struct Visit {
        const Value* record = nullptr;
        const Field* field = nullptr;
        friend bool operator==(const Visit&, const Visit&) = default;
    };
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    void begin();
    const Result<Syntax>& parsed(std::string_view text);
    Result<Expression> bindText(std::string_view text, const RecordView& scope, std::span<const Expression> arguments);
    Result<Expression> bindTree(const Syntax& tree, const RecordView& scope, std::span<const Expression> arguments);
    Result<Expression> bindField(const RecordView& view, const Field& field, const RecordView& scope,
                                 std::span<const Expression> arguments = {});
    Result<Expression> bindNamedField(const RecordView& record, const Field& field);
    Result<Expression> bindOfOther(const Meaning& meaning);
    Result<Expression> bindCall(const Syntax& call, const RecordKey& formula, const RecordView& scope,
                                std::span<const Expression> arguments);
    Variable fighterField(TableKind table, const Field& field, Subject subject) const;

    const Project& project_;
    Counters counters_;
    std::unordered_map<std::string, Result<Syntax>, TextHash, std::equal_to<>> parsed_;
    /// These four last for one question.
    std::vector<Visit> open_;
    std::vector<std::pair<Visit, Expression>> known_;
    std::size_t openLength_ = 0;
    std::size_t totalLength_ = 0;
};

} // namespace emberforge
