#include "core/exchange/tiled/library.h"

#include "core/base/text.h"
#include "core/exchange/pixels.h"
#include "core/storage/disk.h"

#include <charconv>

namespace emberforge::tiled {

namespace {

/// The children called `name`, by the number in their attribute `key`.
const std::map<Gid, Node>& indexed(std::map<Node, std::map<Gid, Node>>& known, Node parent, const char* name,
                                   const char* key) {
    const auto [entry, isFirst] = known.try_emplace(parent);
    for (const Node child : (isFirst ? parent : Node()).children(name)) {
        entry->second.emplace(child.attribute(key).as_uint(), child);
    }
    return entry->second;
}

int pixelsOf(Node node, const char* attribute) {
    return std::clamp(node.attribute(attribute).as_int(), 0, 2 * Pixels::maxSide);
}

/// A tileset may name a colour that stands for transparent, which the project's pictures cannot.
std::string withTransparency(std::string png, std::string_view colour) {
    colour.remove_prefix(colour.starts_with('#') ? 1 : 0);
    unsigned rgb = 0;
    const bool named = std::from_chars(colour.begin(), colour.end(), rgb, 16).ec == std::errc{};
    std::optional<Pixels> pixels = named ? Pixels::fromPng(png) : std::nullopt;
    if (!pixels) {
        return png;
    }
    const auto channel = [&](unsigned shift) { return static_cast<std::uint8_t>(rgb >> shift); };
    std::ranges::replace(pixels->colours, Pixels::Colour{channel(16), channel(8), channel(0), 255}, Pixels::Colour{});
    return pixels->toPng();
}

/// From the PNG's header, for a tileset that does not state it.
int widthOfPng(std::string_view png) {
    constexpr std::size_t lowBytes = 18;
    return isPng(png) && png.size() > lowBytes + 1
               ? static_cast<unsigned char>(png[lowBytes]) * 256 + static_cast<unsigned char>(png[lowBytes + 1])
               : 0;
}

std::optional<CellRect> partOfSheet(const Tile& tile, std::string_view image) {
    const Node tileset = tile.tileset.node;
    const int width = pixelsOf(tileset, "tilewidth");
    const int height = pixelsOf(tileset, "tileheight");
    const int margin = pixelsOf(tileset, "margin");
    const int spacing = pixelsOf(tileset, "spacing");
    const int sheetWidth = widthOfPng(image) > 0 ? widthOfPng(image) : pixelsOf(tileset.child("image"), "width");
    const int stated = pixelsOf(tileset, "columns");
    const int columns = stated > 0 ? stated : (sheetWidth - margin + spacing) / std::max(width + spacing, 1);
    const auto id = static_cast<int>(tile.localId);
    if (columns <= 0 || id / columns > Pixels::maxSide) {
        return std::nullopt;
    }
    return CellRect{margin + id % columns * (width + spacing), margin + id / columns * (height + spacing), width,
                    height};
}

} // namespace

std::string Tile::label() const {
    const std::string_view name = trimmed(tileset.node.attribute("name").value());
    return fmt::format("{} {}", name.empty() ? "tile" : name, localId);
}

Result<const Document*> Library::open(const Document& from, Node node, const char* attribute, const char* kind) {
    const std::string name = node.attribute(attribute).value();
    const std::filesystem::path file = from.resolve(name);
    if (const auto known = documents_.find(file); known != documents_.end()) {
        return &known->second;
    }
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error)) {
        return failureIn(from.placeOf(node), fmt::format("there is no {} file {}; put it there, or embed it in Tiled",
                                                         kind, file.lexically_normal().string()));
    }
    if (documents_.size() == maxFiles) {
        return failureIn(from.placeOf(node), fmt::format("a map may name at most {} other files", maxFiles));
    }
    Result<SourceFile> source = SourceFile::read(file, from.source().encoding());
    Result<Document> document =
        source ? Document::parse(sources_.emplace_back(std::move(*source)), kind) : failure(source);
    if (!document) {
        return failure(document);
    }
    return &documents_.emplace(file, std::move(*document)).first->second;
}

Result<Tile> Library::tile(const Document& owner, Gid gid, const Place& place) {
    const auto noSuchTile = [&] {
        return failureIn(place, fmt::format("no tileset has tile {}; mend the map in Tiled", gid));
    };
    const std::map<Gid, Node>& tilesets = indexed(tilesets_, owner.root(), "tileset", "firstgid");
    if (tilesets.upper_bound(gid) == tilesets.begin()) {
        return noSuchTile();
    }
    const auto [firstGid, reference] = *std::prev(tilesets.upper_bound(gid));
    Element tileset{&owner, reference};
    if (!reference.attribute("source").empty()) {
        const Result<const Document*> external = open(owner, reference, "source", "tileset");
        if (!external) {
            return failure(external);
        }
        tileset = {*external, (*external)->root()};
    }
    const Gid id = gid - firstGid;
    const std::map<Gid, Node>& tiles = indexed(tiles_, tileset.node, "tile", "id");
    if (const auto described = tiles.find(id); described != tiles.end()) {
        return Tile{tileset, id, described->second};
    }
    const Gid count = tileset.node.attribute("tilecount").as_uint();
    return count == 0 || id < count ? Result<Tile>(Tile{tileset, id, {}}) : noSuchTile();
}

Result<Element> Library::templateOf(const Document& map, Node object) {
    if (object.attribute("template").empty()) {
        return Element{};
    }
    return open(map, object, "template", "template").map([](const Document* document) {
        return Element{document, document->root().child("object")};
    });
}

std::shared_ptr<const std::string> Library::readImage(const Element& image, const std::filesystem::path& file) {
    Result<std::string> bytes = readFile(file);
    // Only a picture is ever copied into the project, whatever file a map names.
    if (bytes && !isPng(*bytes) &&
        !(lowered(file.extension().string()) == ".svg" && bytes->find("<svg") != std::string::npos)) {
        bytes = failure("it is no PNG or SVG");
    }
    if (!bytes) {
        warnings_.push_back(
            warningIn(image.document->placeOf(image.node),
                      fmt::format("the tiles of {} have no pictures, since {}",
                                  quote(image.node.attribute("source").value()), bytes.error().message)));
        return nullptr;
    }
    return std::make_shared<const std::string>(
        withTransparency(std::move(*bytes), image.node.attribute("trans").value()));
}

SymbolPicture Library::pictureOf(const Tile& tile) {
    const bool hasItsOwn = !tile.node.child("image").empty();
    const Element image{tile.tileset.document, (hasItsOwn ? tile.node : tile.tileset.node).child("image")};
    if (image.node.attribute("source").empty()) {
        return {};
    }
    std::filesystem::path file = image.document->resolve(image.node.attribute("source").value());
    const auto [entry, isFirst] = images_.try_emplace(file);
    if (isFirst) {
        entry->second = readImage(image, file);
    }
    if (!entry->second) {
        return {};
    }
    const CellRect stated{pixelsOf(tile.node, "x"), pixelsOf(tile.node, "y"), pixelsOf(tile.node, "width"),
                          pixelsOf(tile.node, "height")};
    return {file.replace_extension(isPng(*entry->second) ? ".png" : ".svg").filename().string(), entry->second,
            !hasItsOwn       ? partOfSheet(tile, *entry->second)
            : stated.empty() ? std::nullopt
                             : std::optional(stated)};
}

} // namespace emberforge::tiled
