// A compiled tactic: a flat list of instructions, so that it can stop at any action and go on later.
#pragma once

#include "core/game/rules.h"
#include "core/model/tactic_files.h"

namespace emberforge {

/// The actors, weapons or objects of one record.
struct Thing {
    TableKind table{};
    std::uint32_t record = 0;
};

struct Goal {
    enum class Kind : std::uint8_t { Target, Thing, Direction, Cell, Path };

    Kind kind = Kind::Target;
    Thing thing{};
    Direction direction{};
    Expression x{};
    Expression y{};
    Route route{};
};

/// Answered into a variable before its instruction's formulas are worked out.
struct Question {
    TacticQuestion::Kind kind{};
    Thing thing{};
    std::size_t variable = 0;
};

struct Instruction {
    enum class Kind : std::uint8_t { Assign, SetTarget, Jump, JumpUnless, Act };

    Kind kind{};
    int line = 0;
    /// What is assigned, the condition, or the turns to hold.
    Expression value{};
    /// The variable that is assigned, or where a jump goes.
    std::size_t operand = 0;
    std::vector<Question> questions{};

    Statement::Kind action{};
    AbilityIndex ability{};
    WeaponIndex weapon{};
    Input input{};
    Goal goal{};
};

struct Tactic : Named {
    std::string source;
    std::vector<Instruction> instructions;
    /// Those that the compiler adds start with a #.
    std::vector<Id> variables;
};

} // namespace emberforge
