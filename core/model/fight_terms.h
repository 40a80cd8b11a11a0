// The words with which a formula asks about a fight. The engine gives them their values.
#pragma once

#include "core/model/choices.h"
#include "core/model/field.h"
#include "core/script/expression.h"

namespace emberforge {

enum class Term : std::uint8_t {
    Hp,
    MaxHp,
    Percent,
    Noticed,
    IsPlayer,
    Armed,
    X,
    Y,
    Distance,
    Round,
    Foes,
    Defeated,
    Hold,
    Dealt,
    Carried,
    Normal,
    Has,
    Is,
    On,
    Holds,
    Weak,
    Killed,
    Deals,
    Can,
    /// These four are spelt with the project's own keys. The index counts the table's counters, or its fields.
    ActorCounter,
    WeaponCounter,
    ActorField,
    WeaponField,
    /// A variable of a tactic. It also stands for a parameter while a project's formula is checked. It stays the last.
    Parameter,
};

enum class TermForm : std::uint8_t {
    /// distance
    Word,
    /// target.hp
    Member,
    /// has(target, stunned)
    Call,
};

struct FightTerm {
    std::string_view name;
    Term term;
    TermForm form;
    std::string_view usage;
    std::string_view help;
    /// Of a Call: whether its first value is self or target, and the table whose id is its last.
    bool takesSubject = false;
    std::optional<TableKind> takesId{};
};

std::span<const FightTerm> fightTerms();
const FightTerm* findTerm(std::string_view name, TermForm form);
std::optional<Subject> subjectFromText(std::string_view text);

constexpr Variable variableOf(Term term, Subject subject = Subject::Self, std::size_t index = 0) {
    return {static_cast<std::uint8_t>(term), static_cast<std::uint8_t>(subject), static_cast<std::uint32_t>(index)};
}
constexpr Term termOf(Variable variable) {
    return static_cast<Term>(variable.term);
}
constexpr Subject subjectOf(Variable variable) {
    return static_cast<Subject>(variable.subject);
}
/// Whether its value depends on who the target is.
bool involvesTarget(const Expression& expression);

} // namespace emberforge
