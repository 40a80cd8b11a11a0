#include "core/edit/paint.h"

#include "core/edit/values.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {

Project editGrid(Project project, const RecordKey& map, const std::function<void(Grid&)>& change) {
    const std::optional<MapView> view = MapView::find(project, map.id, map.table);
    if (!view) {
        return project;
    }
    Grid grid = view->grid();
    change(grid);
    return setValue(std::move(project), map.path() / fields::map::rows.key, Value(std::move(grid)));
}

Project editGrid(Project project, const Id& map, const std::function<void(Grid&)>& change) {
    return editGrid(std::move(project), {TableKind::Maps, map}, change);
}

} // namespace

Project setGrid(Project project, const Id& map, Grid grid) {
    return editGrid(std::move(project), map, [&](Grid& present) { present = std::move(grid); });
}

Project paintCells(Project project, const Id& map, std::span<const Cell> cells, Glyph terrain) {
    return editGrid(std::move(project), map, [&](Grid& grid) {
        for (const Cell cell : cells) {
            grid.set(cell, terrain);
        }
    });
}

Project paintSet(Project project, const Id& map, const CellSet& cells, Glyph terrain) {
    return editGrid(std::move(project), map, [&](Grid& grid) {
        if (cells.map() == grid.bounds()) {
            cells.paint(grid, terrain);
        }
    });
}

CellSet floodFrom(const Grid& grid, Cell start) {
    if (!grid.contains(start)) {
        return {grid.width(), grid.height()};
    }
    return CellSet::matching(grid, std::array{grid.at(start)}).connectedTo(start, Neighbours::Four);
}

Project floodFill(Project project, const Id& map, Cell start, Glyph terrain) {
    return editGrid(std::move(project), map, [&](Grid& grid) {
        if (grid.contains(start) && grid.at(start) != terrain) {
            floodFrom(grid, start).paint(grid, terrain);
        }
    });
}

Project replaceGlyphEverywhere(Project project, Glyph from, Glyph to) {
    for (const TableKind table : {TableKind::Maps, TableKind::Stamps}) {
        for (std::size_t index = 0; index < project.table(table).size(); ++index) {
            const RecordKey map{table, project.table(table)[index].id};
            project = editGrid(std::move(project), map,
                               [&](Grid& grid) { CellSet::matching(grid, std::array{from}).paint(grid, to); });
        }
    }
    return project;
}

Result<Project> changeTerrainGlyph(Project project, const Id& terrain, Glyph glyph) {
    const Legend legend(project);
    const Legend::Entry* entry = legend.find(terrain);
    if (const Legend::Entry* other = legend.find(glyph); other != nullptr && other != entry) {
        return failure("{} already has the glyph {}; choose another", nameOf(project, {TableKind::Terrain, other->id}),
                       toText(glyph));
    }
    if (entry != nullptr && legend.find(entry->glyph) == entry) {
        project = replaceGlyphEverywhere(std::move(project), entry->glyph, glyph);
    }
    return setValue(std::move(project), RecordKey{TableKind::Terrain, terrain}.path() / fields::terrain::glyph.key,
                    Value(toText(glyph)));
}

} // namespace emberforge
