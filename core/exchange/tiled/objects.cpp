#include "core/exchange/tiled/objects.h"

#include "core/base/id.h"
#include "core/base/text.h"
#include "core/model/step_fields.h"

#include <cmath>
#include <numbers>

namespace emberforge::tiled {

namespace {

/// A property that is named as a table says both the table and the record. A weapon may be the one that an actor
/// holds, so it says what the thing is only where nothing else does.
void addNames(std::string_view className, const Value& properties, std::vector<std::string>& names) {
    const auto add = [&](TableKind table) {
        const Value* id = properties.find(infoOf(table).singular);
        if (id != nullptr && !trimmed(id->text()).empty()) {
            names.push_back(fmt::format("{}/{}", infoOf(table).key, trimmed(id->text())));
        }
    };
    std::ranges::for_each(std::array{TableKind::Terrain, TableKind::Actors, TableKind::Objects}, add);
    if (const Value* weapon = properties.find(fields::entity::weapon.key);
        weapon != nullptr && weapon->text() == className) {
        add(TableKind::Weapons);
    }
    if (!className.empty()) {
        names.emplace_back(className);
    }
}

void addLoneWeapon(const Value& properties, std::vector<std::string>& names) {
    if (const Value* weapon = properties.find(fields::entity::weapon.key); weapon != nullptr && names.empty()) {
        names.push_back(fmt::format("{}/{}", infoOf(TableKind::Weapons).key, weapon->text()));
    }
}

/// How far across and down a tile its anchor lies, from 0 to 1.
Point anchorOf(const Tile& tile) {
    std::string_view alignment = tile.tileset.node.attribute("objectalignment").as_string("unspecified");
    alignment = alignment == "unspecified" ? "bottomleft" : alignment;
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5};
}

/// From a tile object's anchor to the middle of its lowest cell: a giant stands where its feet are.
Point footOf(const Tile& tile, Point size, double cellHeight) {
    const Node image = tile.node.child("image");
    for (const auto& [side, ofImage, ofTileset] :
         {std::tuple(&size.x, "width", "tilewidth"), std::tuple(&size.y, "height", "tileheight")}) {
        if (*side == 0) {
            *side = numberOf(image.empty() ? tile.tileset.node.attribute(ofTileset) : image.attribute(ofImage));
        }
    }
    const Point anchor = anchorOf(tile);
    return {size.x * (0.5 - anchor.x), size.y * (1 - anchor.y) - std::min(size.y, cellHeight) / 2};
}

Point rotated(Point point, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {point.x * std::cos(angle) - point.y * std::sin(angle),
            point.x * std::sin(angle) + point.y * std::cos(angle)};
}

} // namespace

Symbol symbolOf(const Tile& tile) {
    Value properties;
    addProperties(tile.node, properties);
    Symbol symbol{.label = tile.label(), .properties = properties.members()};
    addNames(classOf(tile.node), properties, symbol.names);
    addLoneWeapon(properties, symbol.names);
    if (!symbol.names.empty()) {
        const std::string name = Path(symbol.names.front()).empty() ? symbol.label : Path(symbol.names.front()).last();
        symbol.label = Id(name).isWellFormed() ? Id(name).toName() : name;
    }
    return symbol;
}

Result<Object> readObject(const Document& map, Node node, Library& library) {
    const Result<Element> base = library.templateOf(map, node);
    if (!base) {
        return failure(base);
    }
    const auto attribute = [&](const char* name) {
        return node.attribute(name).empty() ? base->node.attribute(name) : node.attribute(name);
    };
    Object object;
    object.visible = attribute("visible").as_bool(true);
    if (const Gid gid = withoutFlips(attribute("gid").as_uint()); gid != 0) {
        const Result<Tile> tile =
            library.tile(node.attribute("gid").empty() ? *base->document : map, gid, map.placeOf(node));
        if (!tile) {
            return failure(tile);
        }
        object.tile = *tile;
    }

    Value properties;
    addProperties(base->node, properties);
    addProperties(node, properties);
    object.properties = properties.members();
    std::vector<std::string>& names = object.symbol.names;
    addNames(classOf(node).empty() ? classOf(base->node) : classOf(node), properties, names);
    if (object.tile) {
        std::ranges::move(symbolOf(*object.tile).names, std::back_inserter(names));
    }
    const std::string_view name = trimmed(attribute("name").value());
    const bool hasClass = !names.empty();
    addLoneWeapon(properties, names);
    if (!name.empty()) {
        names.emplace(hasClass ? names.end() : names.begin(), name);
    }
    object.symbol.isObject = true;
    object.symbol.label = !names.empty() ? names.front() : object.tile ? object.tile->label() : "(no name)";

    const Point size{numberOf(attribute("width")), numberOf(attribute("height"))};
    const Point offset = rotated(object.tile ? footOf(*object.tile, size, numberOf(map.root().attribute("tileheight")))
                                             : Point{size.x / 2, size.y / 2},
                                 numberOf(attribute("rotation")));
    object.point = {numberOf(node.attribute("x")) + offset.x, numberOf(node.attribute("y")) + offset.y};
    return object;
}

} // namespace emberforge::tiled
