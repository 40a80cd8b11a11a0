// What a foreign file holds, before it means anything in a project. Every format is read into one of the two drafts.
#pragma once

#include "core/base/problem.h"
#include "core/model/value.h"

namespace emberforge {

struct SymbolPicture {
    std::string fileName{};
    /// Null if there is no picture. The tiles of one sheet share it.
    std::shared_ptr<const std::string> bytes{};
    std::optional<CellRect> part{};

    /// As a Picture field spells it, once the file is in the project as `asset`.
    std::string textFor(std::string_view asset) const {
        return part ? fmt::format("{}#{},{},{},{}", asset, part->x, part->y, part->width, part->height)
                    : std::string(asset);
    }
};

/// A glyph, a tile or a kind of object: what the designer gives a meaning to.
struct Symbol {
    std::string label;
    /// Its occurrences are objects, not cells.
    bool isObject = false;
    std::optional<Glyph> glyph{};
    /// What it may be called in the project, the likeliest first: a name, an id, or TABLE/ID.
    std::vector<std::string> names{};
    /// For the terrain that it may become.
    Value::Members properties{};
    SymbolPicture picture{};
    std::size_t count = 0;
    /// Of its first occurrence.
    Place place{};
};

struct DraftObject {
    std::size_t symbol = 0;
    Cell cell;
    Value::Members properties;
    int line = 0;
};

struct MapDraft {
    /// A cell is a position in `symbols`.
    using SymbolIndex = std::uint16_t;
    static constexpr SymbolIndex emptyCell = 0xFFFF;
    static constexpr std::size_t maxSymbols = 2000;

    int width = 0;
    int height = 0;
    /// Row by row.
    std::vector<SymbolIndex> cells;
    std::vector<Symbol> symbols;
    std::vector<DraftObject> objects;
    /// Of the map itself, such as its name.
    Value::Members properties;
    std::vector<Problem> warnings;

    std::size_t indexOf(Cell cell) const {
        return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(cell.x);
    }
    Result<SymbolIndex> add(Symbol symbol) {
        if (symbols.size() == maxSymbols) {
            return Failure(
                {.message = fmt::format("a map has at most {} different glyphs, tiles and kinds of object", maxSymbols),
                 .place = symbol.place});
        }
        symbols.push_back(std::move(symbol));
        return static_cast<SymbolIndex>(symbols.size() - 1);
    }
};

struct DraftRow {
    /// As a spreadsheet counts: from 1, blank rows included.
    int number = 0;
    int line = 0;
    /// Without the blank ones at its end.
    std::vector<std::string> cells;

    std::string_view cell(std::size_t column) const {
        return column < cells.size() ? cells[column] : std::string_view();
    }
};

struct TableDraft {
    static constexpr std::size_t maxColumns = 256;

    char delimiter = ',';
    /// Without the blank ones.
    std::vector<DraftRow> rows;
};

struct Draft {
    std::string file;
    std::variant<MapDraft, TableDraft> content;

    const MapDraft* map() const { return std::get_if<MapDraft>(&content); }
    const TableDraft* table() const { return std::get_if<TableDraft>(&content); }
};

} // namespace emberforge
