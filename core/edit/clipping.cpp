#include "core/edit/clipping.h"

#include "core/base/grid_text.h"
#include "core/edit/entities.h"
#include "core/model/record_fields.h"

#include <set>

namespace emberforge {

namespace {

constexpr std::string_view terrainKey = "terrain";
constexpr std::string_view idKey = "id";
constexpr std::string_view sizeKey = "size";

const Value& memberOf(const Value& value, std::string_view key) {
    static const Value none;
    const Value* found = value.find(key);
    return found != nullptr ? *found : none;
}

Glyph matchingTerrain(const Project& project, const Legend& legend, const Value& foreign) {
    if (const Legend::Entry* same = legend.find(Id(memberOf(foreign, idKey).text()))) {
        return same->glyph;
    }
    const auto namesake = std::ranges::find_if(legend.entries(), [&](const Legend::Entry& entry) {
        return equalsIgnoringCase(nameOf(project, {TableKind::Terrain, entry.id}),
                                  memberOf(foreign, fields::name.key).text());
    });
    return namesake != legend.entries().end() ? namesake->glyph : Glyph::Missing;
}

/// Notes the record as missing unless the project has it.
bool isPresent(const Project& project, const RecordKey& record, std::set<std::string>& missing) {
    const bool present = project.table(record.table).find(record.id) != nullptr;
    if (!present) {
        missing.insert(fmt::format("{} {}", infoOf(record.table).singular, record.id.toName()));
    }
    return present;
}

/// Without the overrides that name a field or record which the project lacks.
Value withKnownOverrides(const Project& project, const Entity& entity, std::set<std::string>& missing) {
    Value kept = *entity.fields;
    for (const auto& [key, value] : entity.fields->members()) {
        const Field* field = findField(project.schema().entityFields(entity.record.table), key);
        if (field == nullptr) {
            missing.insert("column " + key);
            kept.erase(key);
        } else if (field->refersTo && !(value.isText() && meansNone(value.text()))) {
            for (const Id& id : idsIn(value)) {
                if (!isPresent(project, {*field->refersTo, id}, missing)) {
                    kept.erase(key);
                }
            }
        }
    }
    return kept;
}

std::map<Glyph, RecordKey> entityGlyphs(const Project& project) {
    std::map<Glyph, RecordKey> records;
    for (const TableKind table : {TableKind::Actors, TableKind::Objects, TableKind::Weapons}) {
        for (const Record& record : project.table(table).records()) {
            const RecordView view(project, table, record);
            if (const std::optional<Glyph> glyph = view.glyph(fields::glyph); glyph && !view.flag(fields::isTemplate)) {
                records.try_emplace(*glyph, RecordKey{table, record.id});
            }
        }
    }
    return records;
}

} // namespace

Value clippingOf(const Project& project, const Stamp& stamp) {
    const Legend legend(project);
    Value::List terrains;
    for (const Legend::Entry& entry : legend.entries()) {
        if (legend.find(entry.glyph) == &entry && !CellSet::matching(stamp.grid, std::array{entry.glyph}).empty()) {
            Value& terrain = terrains.emplace_back();
            terrain.set(idKey, Value(entry.id.text()));
            terrain.set(fields::name.key, Value(nameOf(project, {TableKind::Terrain, entry.id})));
            terrain.set(fields::glyph.key, Value(toText(entry.glyph)));
        }
    }
    Value::List rows;
    for (int y = 0; y < stamp.grid.height(); ++y) {
        rows.emplace_back(rowText(stamp.grid, y));
    }
    Value clipping;
    clipping.set(sizeKey, Value(Cell{stamp.grid.width(), stamp.grid.height()}));
    clipping.set(terrainKey, Value(std::move(terrains)));
    clipping.set(fields::map::rows.key, Value(std::move(rows)));
    clipping.set(fields::map::entities.key, Value(stamp.entities));
    return clipping;
}

Result<Arrival> stampFromClipping(const Project& project, const Value& clipping) {
    const Cell size = memberOf(clipping, sizeKey).cell().value_or(Cell{});
    std::vector<std::string_view> lines;
    for (const Value& row : memberOf(clipping, fields::map::rows.key).list()) {
        lines.emplace_back(row.text());
    }
    const Result<Grid> foreign = gridFromLines(lines);
    if (!foreign || size.x < std::max(foreign->width(), 1) || size.x > Grid::maxSide || size.y != foreign->height() ||
        size.y < 1) {
        return failure("what was copied is not a part of a map; copy it again");
    }
    const Legend legend(project);
    std::set<std::string> missing;
    std::vector<Glyph> ownGlyphs(glyphCount, Glyph::Missing);
    for (const Value& terrain : memberOf(clipping, terrainKey).list()) {
        const Glyph own = matchingTerrain(project, legend, terrain);
        if (own == Glyph::Missing) {
            missing.insert("terrain " + memberOf(terrain, fields::name.key).text());
        } else if (const std::optional<Glyph> glyph = glyphFromText(memberOf(terrain, fields::glyph.key).text())) {
            ownGlyphs[static_cast<std::size_t>(*glyph)] = own;
        }
    }
    const Stamp copied{Grid(size.x, size.y, Glyph::Missing), memberOf(clipping, fields::map::entities.key).list()};
    Stamp stamp{copied.grid};
    foreign->bounds().forEach(
        [&](Cell cell) { stamp.grid.set(cell, ownGlyphs[static_cast<std::size_t>(foreign->at(cell))]); });
    for (const Entity& entity : copied.entitiesAt()) {
        if (isPresent(project, entity.record, missing)) {
            stamp.entities.push_back(withKnownOverrides(project, entity, missing));
        }
    }
    return Arrival{std::move(stamp), {missing.begin(), missing.end()}};
}

std::string glyphTextOf(const Project& project, const Stamp& stamp) {
    const Legend legend(project);
    Grid shown = stamp.grid;
    std::vector<Entity> entities = stamp.entitiesAt();
    std::ranges::stable_sort(entities, {}, &Entity::isActor);
    for (const Entity& entity : entities) {
        const std::optional<RecordView> view = entity.view(project);
        // A glyph that a terrain has too would come back as that terrain.
        if (const auto glyph = view ? view->glyph(fields::glyph) : std::nullopt;
            glyph && legend.find(*glyph) == nullptr) {
            shown.set(entity.cell, *glyph);
        }
    }
    std::string text;
    for (int y = 0; y < shown.height(); ++y) {
        text += rowText(shown, y) + '\n';
    }
    return text;
}

Result<Stamp> stampFromGlyphText(const Project& project, std::string_view text) {
    const Legend legend(project);
    const Result<Grid> grid = gridFromLines(rowLines(text));
    if (!grid) {
        return failure(grid);
    }
    if (grid->bounds().empty() || legend.defaultTerrain() == nullptr) {
        return failure("there is no map to paste; copy a part of a map, or rows of glyphs");
    }
    const std::map<Glyph, RecordKey> records = entityGlyphs(project);
    Stamp stamp{*grid};
    for (Cell cell; cell.y < grid->height(); ++cell.y) {
        for (cell.x = 0; cell.x < grid->width(); ++cell.x) {
            const Glyph glyph = grid->at(cell);
            if (glyph == Glyph::Missing || legend.find(glyph) != nullptr) {
                continue;
            }
            const auto record = records.find(glyph);
            if (record == records.end()) {
                return failure("the text is not a map: '{}' in row {}, column {} is the glyph of no terrain, actor, "
                               "weapon or object",
                               toText(glyph), cell.y + 1, cell.x + 1);
            }
            if (stamp.entities.size() == maxEntities) {
                return failure("a map has at most {} entities; paste less text", maxEntities);
            }
            stamp.grid.set(cell, legend.defaultTerrain()->glyph);
            stamp.entities.push_back(newEntity(record->second, cell));
        }
    }
    return stamp;
}

} // namespace emberforge
