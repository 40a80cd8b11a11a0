// Writes a map for Tiled. It is laid out once, as JSON, which the reader's own conversion turns into the XML.
#include "core/edit/typed.h"
#include "core/exchange/format_list.h"
#include "core/exchange/json.h"
#include "core/exchange/sprites.h"
#include "core/exchange/tiled/cells.h"
#include "core/model/formulas.h"
#include "core/model/record_fields.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>
#include <sstream>

namespace emberforge {

namespace tiled {

namespace {

constexpr int tileSide = 32;
constexpr int sheetColumns = 8;
/// Of each table, beyond those on the map.
constexpr std::size_t mostSpareTiles = 256;
/// A map up to this size is written as numbers that people and simple loaders can read.
constexpr std::size_t mostPlainCells = 256 * std::size_t{256};

/// XML has no way to spell the other control characters.
std::string printable(std::string_view text) {
    std::string shown(text);
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; }, ' ');
    return shown;
}

void addProperty(Json& owner, std::string_view name, std::string_view value) {
    Json& property = owner["properties"].emplace_back(Json::object());
    property["name"] = printable(name);
    property["value"] = printable(value);
    property["type"] = "string";
}

class MapWriter {
public:
    MapWriter(const Project& project, const MapView& map, const ExportRequest& request)
        : project_(project), map_(map), request_(request), formulas_(project),
          entities_(request.terrainOnly ? std::vector<Entity>() : map.entities()) {
        std::set<RecordKey> placed;
        std::ranges::transform(entities_, std::inserter(placed, placed.end()), &Entity::record);
        for (const TableKind table : {TableKind::Terrain, TableKind::Actors, TableKind::Objects, TableKind::Weapons}) {
            std::size_t spare = 0;
            for (const Record& record : project.table(table).records()) {
                const RecordView view(project, table, record);
                if (const RecordKey key{table, record.id};
                    table == TableKind::Terrain || placed.contains(key) ||
                    (!view.flag(fields::isTemplate) && ++spare <= mostSpareTiles)) {
                    tiles_.push_back(view);
                    gids_.emplace(key, static_cast<Gid>(tiles_.size()));
                }
            }
        }
    }

    /// The map's text, with the tileset's picture in `output`.
    std::string write(Output& output) {
        const Grid& grid = map_.grid();
        Json map = Json::parse(R"({"type": "map", "version": "1.8", "orientation": "orthogonal",
            "renderorder": "right-down", "infinite": false, "nextlayerid": 3})");
        map["nextobjectid"] = entities_.size() + 1;
        map["width"] = grid.width();
        map["height"] = grid.height();
        map["tilewidth"] = map["tileheight"] = tileSide;
        for (const Field* field : {&fields::name, &fields::map::goal, &fields::notes}) {
            if (map_.record().written(*field) != nullptr) {
                addProperty(map, field->key, map_.record().text(*field));
            }
        }
        map["tilesets"].push_back(tileset(output));
        map["layers"].push_back(terrainLayer(output));
        map["layers"].push_back(entityLayer());
        return jsonText(map) + '\n';
    }

private:
    Json tileset(Output& output) const {
        const int rows = std::max(1, (static_cast<int>(tiles_.size()) + sheetColumns - 1) / sheetColumns);
        Pixels sheet = Pixels::filled(sheetColumns * tileSide, rows * tileSide);
        const DrawRecord draw = request_.draw ? request_.draw : drawWithoutQt(project_, output.warnings);
        Json tiles = Json::array();
        for (const RecordView& record : tiles_) {
            const auto id = static_cast<int>(tiles.size());
            const Pixels picture = draw(record, tileSide);
            sheet.draw({id % sheetColumns * tileSide, id / sheetColumns * tileSide, tileSide, tileSide}, picture,
                       picture.bounds());
            Json& tile = tiles.emplace_back(Json::object());
            tile["id"] = id;
            tile["type"] = printable(record.recordId().text());
            addProperty(tile, infoOf(*record.table()).singular, record.recordId().text());
            // So that another project, or another engine, can make the terrain from its tile.
            for (const Field* field : {&fields::terrain::glyph, &fields::terrain::blocks, &fields::terrain::danger}) {
                if (record.table() == TableKind::Terrain) {
                    addProperty(tile, field->key, record.text(*field));
                }
            }
        }
        const std::string image = request_.target.stem().string() + ".tiles.png";
        output.add(image, sheet.toPng());
        Json tileset = Json::parse(R"({"firstgid": 1, "name": "Emberforge", "margin": 0, "spacing": 0})");
        tileset["tilewidth"] = tileset["tileheight"] = tileSide;
        tileset["tilecount"] = rows * sheetColumns;
        tileset["columns"] = sheetColumns;
        tileset["image"] = image;
        tileset["imagewidth"] = sheet.width;
        tileset["imageheight"] = sheet.height;
        tileset["tiles"] = std::move(tiles);
        return tileset;
    }

    Json terrainLayer(Output& output) const {
        const Grid& grid = map_.grid();
        const Legend legend(project_);
        const std::size_t none = legend.entries().size();
        std::vector<Glyph> row(static_cast<std::size_t>(grid.width()));
        std::vector<Gid> cells(row.size() * static_cast<std::size_t>(grid.height()));
        auto next = cells.begin();
        for (int y = 0; y < grid.height(); ++y) {
            grid.readRow(y, row);
            next = std::ranges::transform(row, next, [&](Glyph glyph) {
                       const std::size_t index = legend.indexOf(glyph);
                       return index == none ? 0 : static_cast<Gid>(index + 1);
                   }).out;
        }
        if (const auto strays = std::ranges::count(cells, 0U); strays > 0) {
            output.warnings.push_back(
                warningIn({request_.target.string()},
                          fmt::format("cells left empty, since no terrain has their glyph: {}", strays)));
        }
        Json layer = Json::parse(R"({"type": "tilelayer", "id": 1, "name": "Terrain", "x": 0, "y": 0, "opacity": 1,
            "visible": true})");
        layer["width"] = grid.width();
        layer["height"] = grid.height();
        if (cells.size() <= mostPlainCells) {
            layer["data"] = cells;
        } else {
            layer["encoding"] = "base64";
            layer["compression"] = "zlib";
            layer["data"] = encodeCells(cells);
        }
        return layer;
    }

    /// Its tile says what it is, so that swapping the tile in Tiled changes that.
    Json objectOf(const Entity& entity) {
        const std::optional<RecordView> view = entity.view(project_);
        const bool isSized = view && entity.isActor() && view->written(fields::actor::size) != nullptr;
        const double size = isSized ? formulas_.number(*view, fields::actor::size).value_or(1).toDouble() : 1;
        const auto half = static_cast<int>(std::lround(std::clamp(size, 0.25, 3.0) * tileSide / 2));
        Json::object_t members;
        members.reserve(11);
        members.emplace_back("id", entity.index + 1);
        members.emplace_back("name", printable(nameOf(project_, entity.record)));
        members.emplace_back("x", std::int64_t{entity.cell.x} * tileSide + tileSide / 2 - half);
        members.emplace_back("y", (std::int64_t{entity.cell.y} + (view ? 1 : 0)) * tileSide);
        members.emplace_back("width", 2 * half);
        members.emplace_back("height", 2 * half);
        members.emplace_back("rotation", 0);
        members.emplace_back("type", "");
        members.emplace_back("visible", true);
        if (view) {
            members.emplace_back("gid", gids_.at(entity.record));
        }
        Json object(std::move(members));
        const FieldList known = project_.schema().entityFields(entity.record.table);
        for (const Member& member : entity.fields->members()) {
            const Field* field = findField(known, member.key);
            // The first two fields are its record and its cell.
            if (field != known[1] && (field != known[0] || !view)) {
                addProperty(object, member.key,
                            member.value.isList() && field != nullptr ? typedText(RecordView(*entity.fields), *field)
                                                                      : member.value.text());
            }
        }
        return object;
    }

    Json entityLayer() {
        Json layer = Json::parse(R"({"type": "objectgroup", "id": 2, "name": "Entities", "x": 0, "y": 0, "opacity": 1,
            "visible": true, "draworder": "topdown", "objects": []})");
        Json& objects = layer["objects"];
        std::ranges::for_each(entities_, [&](const Entity& entity) { objects.push_back(objectOf(entity)); });
        return layer;
    }

    const Project& project_;
    const MapView& map_;
    const ExportRequest& request_;
    Formulas formulas_;
    std::vector<Entity> entities_;
    /// Terrain comes first, in its table's order.
    std::vector<RecordView> tiles_;
    std::map<RecordKey, Gid> gids_;
};

/// A line to a row, as Tiled writes it.
void breakRows(Node data, int width) {
    std::string text;
    int column = 0;
    for (const char character : std::string_view(data.child_value())) {
        text += character;
        text += character == ',' && ++column % width == 0 ? "\n" : "";
    }
    data.text().set(text.c_str());
}

std::string xmlOf(std::string_view json, int width) {
    pugi::xml_document document;
    Node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    Node map = document.append_child("map");
    [[maybe_unused]] const Result<void> alwaysValid = convertJson(json, map);
    map.remove_attribute("type");
    if (const Node data = map.child("layer").child("data"); data.attribute("compression").empty()) {
        breakRows(data, width);
    }
    std::ostringstream text;
    document.save(text, " ");
    return std::move(text).str();
}

} // namespace

} // namespace tiled

Output writeTmj(const Project& project, const MapView& map, const ExportRequest& request) {
    Output output;
    output.add(request.target.filename().string(), tiled::MapWriter(project, map, request).write(output));
    return output;
}

Output writeTmx(const Project& project, const MapView& map, const ExportRequest& request) {
    Output output = writeTmj(project, map, request);
    FileChange& file = output.files.back();
    file.bytes = std::make_shared<const std::string>(tiled::xmlOf(*file.bytes, map.grid().width()));
    return output;
}

} // namespace emberforge
