// Imports a map or the rows of a table: read the file once, then apply it with any choices, as a preview does.
#pragma once

#include "core/edit/typed.h"
#include "core/exchange/drafts.h"
#include "core/exchange/source_file.h"

namespace emberforge {

/// What a glyph, a tile, a kind of object or a column becomes.
struct Reading {
    enum class Kind : std::uint8_t { Skip, New, Existing };

    Kind kind = Kind::Skip;
    /// Of an Existing one: a record's path; for a column, a field's key or idColumn.
    Path target{};

    friend bool operator==(const Reading&, const Reading&) = default;
};

inline constexpr std::string_view idColumn = "id";
/// In Problem::missing, when choosing a decimal mark would mend it.
inline const Path decimalChoice("decimal");

struct Mapping {
    /// The symbol's label, or the column's heading.
    std::string source;
    /// How many cells or objects have it.
    std::size_t count = 0;
    Reading reading{};
};

struct ImportChoices {
    /// The id of the map. One that the project has is replaced. By default a new one, from the file's name.
    Id map{};
    TableKind table = TableKind::Weapons;
    /// By default what the file's own numbers show.
    std::optional<DecimalMark> decimalMark{};
    /// By Mapping::source. The others are matched by glyph or name.
    std::map<std::string, Reading> readings{};
};

struct Imported {
    Project project;
    /// The map, or the table.
    Path path;
    /// The records that are new: terrain, or rows.
    std::vector<Id> added{};
    /// The rows that changed a record.
    std::vector<Id> updated{};
    std::vector<Problem> warnings{};
    /// One sentence.
    std::string summary{};
};

/// In the order of the map's symbols, or of the table's columns.
std::vector<Mapping> mappingsOf(const Project& project, const Draft& draft, const ImportChoices& choices);
/// All or nothing. A problem's place is in the imported file.
Result<Imported> applyImport(const Project& project, const Draft& draft, const ImportChoices& choices = {});
Result<Draft> readDraft(const std::filesystem::path& file, const std::string& encoding = "UTF-8");

} // namespace emberforge
