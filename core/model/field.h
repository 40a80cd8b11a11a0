// What is declared of a field, once, for files, the command line, tables and the inspector.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace emberforge {

enum class TableKind : std::uint8_t {
    Terrain,
    Weapons,
    Abilities,
    Statuses,
    Actors,
    Objects,
    MoveSets,
    DamageTypes,
    Formulas,
    Maps,
    Stamps,
    Playtests,
};

inline constexpr std::array allTables{TableKind::Terrain,  TableKind::Weapons,     TableKind::Abilities,
                                      TableKind::Statuses, TableKind::Actors,      TableKind::Objects,
                                      TableKind::MoveSets, TableKind::DamageTypes, TableKind::Formulas,
                                      TableKind::Maps,     TableKind::Stamps,      TableKind::Playtests};

/// What a list of steps holds. A step is a few fields, whose first says what kind of step it is.
enum class StepFamily : std::uint8_t { Effects, Modifiers, Moves, Columns, DesignRules, Entities };

enum class FieldKind : std::uint8_t {
    Text,
    /// A lower_snake_case word of the designer's own, such as a column's key.
    Word,
    Words,
    Flag,
    /// Number, Chance and Condition hold formulas.
    Number,
    Chance,
    Condition,
    /// A counter as formulas name it: self.souls, weapon.charge.
    Counter,
    Choice,
    Reference,
    References,
    Glyph,
    /// A built-in sprite's name, or art/FILE, or art/FILE#X,Y,WIDTH,HEIGHT for a part of a sheet.
    Picture,
    Cell,
    Rows,
    Steps,
};

struct Field {
    std::string_view key{};
    std::string_view label{};
    FieldKind kind = FieldKind::Text;
    std::string_view help{};
    /// The heading under which the inspector shows it.
    std::string_view group{};
    /// The default, as it would be written.
    std::string_view fallback{};
    std::string_view unit{};
    std::optional<std::int64_t> least{};
    std::optional<std::int64_t> most{};
    /// Of a Choice, separated by |, in the order of the enum that the engine reads it as.
    std::string_view choices{};
    /// Of a Reference or References. None means the record's own table.
    std::optional<TableKind> refersTo{};
    StepFamily steps = StepFamily::Effects;
    /// It matters only while the field `shownWith` holds one of `shownFor`, separated by |.
    const Field* shownWith = nullptr;
    std::string_view shownFor{};
    bool required = false;
    /// A number that may be N/A.
    bool optional = false;
    /// A formula that may use what only a fight knows.
    bool live = false;
    /// It belongs to one record: a template does not pass it on.
    bool personal = false;
    /// One of the project's own columns.
    bool column = false;

    constexpr bool holdsFormula() const {
        return kind == FieldKind::Number || kind == FieldKind::Chance || kind == FieldKind::Condition;
    }
    /// Whether a formula can name it.
    constexpr bool isNumeric() const { return holdsFormula() || kind == FieldKind::Flag; }
};

using FieldList = std::span<const Field* const>;

const Field* findField(FieldList fields, std::string_view key);
/// The position of `text` among the field's choices. Letter case, and spaces for underscores, do not matter.
std::optional<std::size_t> choiceIndex(const Field& field, std::string_view text);

struct TableInfo {
    TableKind kind;
    /// In paths and file names: "move_sets".
    std::string_view key;
    /// "Move sets"
    std::string_view label;
    /// "move set"
    std::string_view singular;
    /// Each record is a file in a folder.
    bool filePerRecord;
    /// Without the project's own columns; see Schema.
    FieldList fields;
};

const TableInfo& infoOf(TableKind table);
std::optional<TableKind> tableFromKey(std::string_view key);

struct StepKind {
    FieldList fields;
    /// For descriptions. {key} is that field's value, and a part in [brackets] is left out unless its field is set.
    std::string_view phrase{};

    /// Its key, label and help are those of the step.
    const Field& lead() const { return *fields.front(); }
};

std::span<const StepKind> stepKinds(StepFamily family);

} // namespace emberforge
