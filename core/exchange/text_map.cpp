#include "core/exchange/text_map.h"

#include "core/base/grid_text.h"
#include "core/base/text.h"
#include "core/exchange/java_rows.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {

/// Also of tabs, which rowLines leaves.
void removeIndentation(std::vector<std::string_view>& lines) {
    std::size_t indentation = std::string_view::npos;
    for (const std::string_view line : lines) {
        indentation = std::min(indentation, line.find_first_not_of(" \t"));
    }
    for (std::string_view& line : lines) {
        line.remove_prefix(indentation);
    }
}

Result<MapDraft::SymbolIndex> addGlyph(MapDraft& draft, Glyph glyph, const Place& place) {
    if (glyph == Glyph{'\t'}) {
        return failureIn(place, "a tab cannot be a glyph; if this file is a table, let its name end in .tsv");
    }
    if (!glyphFromText(toText(glyph)) || glyph == Glyph{0x7F}) {
        return failureIn(
            place, fmt::format("the character U+{:04X} cannot be a glyph; take it out", static_cast<unsigned>(glyph)));
    }
    return draft.add({.label = toText(glyph), .glyph = glyph, .place = place});
}

void warnOfGaps(MapDraft& draft, std::span<const Glyph> glyphs, int y, const Place& place) {
    const auto isGlyph = [](Glyph glyph) { return glyph != Glyph::Missing; };
    const auto end = std::find_if(glyphs.rbegin(), glyphs.rend(), isGlyph).base();
    if (end != glyphs.end()) {
        draft.warnings.push_back(warningIn(place, fmt::format("row {} has {} of {} glyphs, and is padded with the "
                                                              "default terrain",
                                                              y + 1, end - glyphs.begin(), glyphs.size())));
    }
    if (!std::all_of(glyphs.begin(), end, isGlyph)) {
        draft.warnings.push_back(
            warningIn(place, fmt::format("row {} has spaces, which become the default terrain", y + 1)));
    }
}

} // namespace

Result<MapDraft> draftFromRows(const SourceFile& source, const std::vector<GlyphRow>& rows) {
    std::vector<std::string_view> lines;
    std::ranges::transform(rows, std::back_inserter(lines),
                           [](const GlyphRow& row) -> std::string_view { return row.text; });
    const Result<Grid> grid = gridFromLines(lines);
    if (!grid || grid->bounds().empty()) {
        return failureIn(source.place(), grid ? "it holds no rows of glyphs" : grid.error().message);
    }
    MapDraft draft;
    draft.width = grid->width();
    draft.height = grid->height();
    draft.cells.assign(draft.indexOf({0, draft.height}), MapDraft::emptyCell);
    std::vector<MapDraft::SymbolIndex> symbolOf(glyphCount, MapDraft::emptyCell);
    std::vector<Glyph> glyphs(static_cast<std::size_t>(draft.width));
    for (int y = 0; y < draft.height; ++y) {
        const Place& start = rows[static_cast<std::size_t>(y)].place;
        grid->readRow(y, glyphs);
        warnOfGaps(draft, glyphs, y, start);
        for (int x = 0; x < draft.width; ++x) {
            const Glyph glyph = glyphs[static_cast<std::size_t>(x)];
            if (glyph == Glyph::Missing) {
                continue;
            }
            MapDraft::SymbolIndex& symbol = symbolOf[static_cast<std::size_t>(glyph)];
            if (symbol == MapDraft::emptyCell) {
                const auto added = addGlyph(draft, glyph, {start.file, start.line, start.column + x});
                if (!added) {
                    return failure(added);
                }
                symbol = *added;
            }
            draft.cells[draft.indexOf({x, y})] = symbol;
            ++draft.symbols[symbol].count;
        }
    }
    return draft;
}

Result<MapDraft> readTextMap(const SourceFile& source) {
    std::vector<std::string_view> lines = rowLines(source.text());
    if (looksLikeJava(lines)) {
        return readJavaRows(source);
    }
    removeIndentation(lines);
    std::vector<GlyphRow> rows;
    rows.reserve(lines.size());
    for (const std::string_view line : lines) {
        rows.push_back({std::string(line), source.placeOf(line)});
    }
    return draftFromRows(source, rows);
}

std::vector<std::string> glyphRowsOf(const Project& project, const MapView& map, const ExportRequest& request,
                                     std::vector<Problem>& warnings) {
    const Legend legend(project);
    Grid grid = map.grid();
    std::vector<Entity> entities = request.terrainOnly ? std::vector<Entity>() : map.entities();
    std::ranges::stable_partition(entities, &Entity::isActor);
    std::size_t leftOut = 0;
    std::size_t overridden = 0;
    for (const Entity& entity : entities) {
        const std::optional<RecordView> record = RecordView::find(project, entity.record);
        const std::optional<Glyph> glyph = record ? record->glyph(fields::glyph) : std::nullopt;
        if (!glyph || legend.find(*glyph) != nullptr || !grid.contains(entity.cell) ||
            grid.at(entity.cell) != map.grid().at(entity.cell)) {
            ++leftOut;
            continue;
        }
        grid.set(entity.cell, *glyph);
        overridden += entity.hasOverrides() ? 1 : 0;
    }
    const Place place{request.target.string()};
    if (leftOut > 0) {
        warnings.push_back(warningIn(place, fmt::format("entities left out, since they have no glyph of their own or "
                                                        "share a cell: {}; a Tiled map keeps them",
                                                        leftOut)));
    }
    if (overridden > 0) {
        warnings.push_back(warningIn(
            place, fmt::format("entities whose overrides text cannot hold: {}; a Tiled map keeps them", overridden)));
    }
    std::vector<std::string> rows;
    rows.reserve(static_cast<std::size_t>(grid.height()));
    for (int y = 0; y < grid.height(); ++y) {
        rows.push_back(rowText(grid, y));
    }
    return rows;
}

Output writeTextMap(const Project& project, const MapView& map, const ExportRequest& request) {
    Output output;
    std::string text;
    for (const std::string& row : glyphRowsOf(project, map, request, output.warnings)) {
        text.append(row).push_back('\n');
    }
    output.add(request.target.filename().string(), std::move(text));
    return output;
}

} // namespace emberforge
