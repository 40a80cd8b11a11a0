// No two terrains share a glyph, and every cell of a map is some terrain.
#include "core/base/cell_set.h"
#include "core/checks/survey.h"
#include "core/edit/paint.h"
#include "core/model/record_fields.h"

namespace emberforge {

namespace {

void checkSharedGlyphs(Survey& survey) {
    for (const Legend::Entry& terrain : survey.legend().entries()) {
        if (const Legend::Entry* first = survey.legend().find(terrain.glyph); first != nullptr && first != &terrain) {
            survey.report({.message = fmt::format("{} already has the glyph {}; choose another",
                                                  nameOf(survey.project(), {TableKind::Terrain, first->id}),
                                                  toText(terrain.glyph)),
                           .path = RecordKey{TableKind::Terrain, terrain.id}.path() / fields::terrain::glyph.key});
        }
    }
}

struct Stray {
    Cell first;
    std::size_t count = 0;
};

std::map<Glyph, Stray> straysIn(const Grid& grid, const Legend& legend) {
    std::vector<Glyph> known;
    for (const Legend::Entry& terrain : legend.entries()) {
        if (terrain.glyph != Glyph::Missing) {
            known.push_back(terrain.glyph);
        }
    }
    CellSet unknown(grid.width(), grid.height());
    unknown.add(grid.bounds());
    unknown.remove(CellSet::matching(grid, known));
    std::map<Glyph, Stray> strays;
    unknown.forEachRun([&](const CellRect& run) {
        run.forEach([&](Cell cell) { ++strays.try_emplace(grid.at(cell), Stray{cell}).first->second.count; });
    });
    return strays;
}

std::string strayMessage(const Grid& grid, Glyph glyph, const Stray& stray) {
    const std::string more = stray.count > 1 ? fmt::format(" and {} more cell(s)", stray.count - 1) : "";
    if (glyph == Glyph::Missing) {
        return fmt::format("there is no glyph at {}{}; every row needs {} glyphs, and no spaces", toText(stray.first),
                           more, grid.width());
    }
    return fmt::format("no terrain has the glyph '{}', at {}{}; paint over it, or add that terrain", toText(glyph),
                       toText(stray.first), more);
}

} // namespace

void checkGlyphs(Survey& survey) {
    checkSharedGlyphs(survey);
    const Legend::Entry* ground = survey.legend().defaultTerrain();
    for (const SurveyedMap& map : survey.maps()) {
        for (const auto& [glyph, stray] : straysIn(map.grid(), survey.legend())) {
            std::optional<QuickFix> fix;
            if (ground != nullptr && ground->glyph != Glyph::Missing) {
                fix = {fmt::format("Paint with {}", nameOf(survey.project(), {TableKind::Terrain, ground->id})),
                       [id = map.id(), from = glyph, to = ground->glyph](Project project) {
                           const CellSet cells =
                               CellSet::matching(MapView::find(project, id)->grid(), std::array{from});
                           return paintSet(std::move(project), id, cells, to);
                       }};
            }
            survey.report({.message = strayMessage(map.grid(), glyph, stray),
                           .path = mapPath(map.id()) / fields::map::rows.key,
                           .cell = stray.first,
                           .missing = Path(infoOf(TableKind::Terrain).key)},
                          std::move(fix));
        }
    }
}

} // namespace emberforge
