// What each name in a formula stands for. Binding, renaming and completion all go by this one reading.
#pragma once

#include "core/model/fight_terms.h"
#include "core/model/record_view.h"
#include "core/script/syntax.h"

namespace emberforge {

/// Where a formula stands, which decides what a bare word means.
struct NameScope {
    const Project& project;
    std::optional<TableKind> table;
    std::span<const Id> parameters;

    /// For the formulas on `record`, which may be empty. `parameters` is filled for a record of the formulas table.
    static NameScope of(const Project& project, const RecordView& record, std::vector<Id>& parameters);
};

struct Meaning {
    enum class Kind : std::uint8_t {
        /// The one at `parameter`.
        Parameter,
        /// tier: `field` of the formula's own record.
        OwnField,
        /// weapons.dagger.tier: `field` of `record`.
        RecordField,
        /// target.armour, weapon.tier: `field`, in `table`, of whoever `subject` is in the fight.
        FighterField,
        /// has(target, stunned): `term`, with `subject` and `record` if it takes them.
        FightTerm,
        /// knockback(a, b): the project's formula `record`.
        Formula,
    };

    Kind kind{};
    std::size_t parameter = 0;
    TableKind table{};
    const Field* field = nullptr;
    const FightTerm* term = nullptr;
    Subject subject = Subject::Self;
    std::optional<RecordKey> record{};
    /// The word that spells the record's id. The field's key is always the name's last word.
    const Word* recordWord = nullptr;
};

/// For a Name, or a Call of anything but a built-in function. Fails with the nearest name.
Result<Meaning> meaningOf(const Syntax& name, const NameScope& scope);

struct Completion {
    std::string text;
    std::string help;
};

/// The names that can be used in `scope`. `live` adds those that need a fight.
std::vector<Completion> completionsIn(const NameScope& scope, bool live);
/// Of one of the project's formulas: "launch(base, growth)".
std::string usageOf(const RecordView& formula);
/// self.souls, target.souls, weapon.charge and so on.
std::vector<std::string> counterNames(const Project& project);

} // namespace emberforge
