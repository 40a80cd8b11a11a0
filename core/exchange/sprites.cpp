#include "core/exchange/sprites.h"

#include "core/model/map_view.h"
#include "core/model/record_fields.h"
#include "core/model/validation.h"

namespace emberforge {

namespace {

std::string_view bytesOf(const Project& project, const Picture& picture) {
    if (const auto asset = project.assets().find(picture.source); asset != project.assets().end()) {
        return *asset->second;
    }
    const auto sprite = std::ranges::find(builtInSpriteFiles(), picture.source, &BuiltInFile::name);
    return sprite != builtInSpriteFiles().end() ? sprite->bytes : "";
}

/// The glyph picks the colour, so that records can be told apart.
Pixels blockOf(const RecordView& record, int side) {
    const auto shade = [code = static_cast<unsigned>(shownGlyph(record))](unsigned step) {
        return static_cast<std::uint8_t>(64 + code * step % 128);
    };
    const Pixels colour = Pixels::filled(1, 1, {shade(47), shade(89), shade(23), 255});
    const int margin = record.table() == TableKind::Terrain ? 0 : side / 5;
    Pixels block = Pixels::filled(side, side);
    block.draw({margin, margin, side - 2 * margin, side - 2 * margin}, colour, colour.bounds());
    return block;
}

} // namespace

DrawRecord drawWithoutQt(const Project& project, std::vector<Problem>& warnings) {
    return [&project, &warnings, decoded = std::map<std::string, std::optional<Pixels>>()](const RecordView& record,
                                                                                           int side) mutable {
        const Picture picture = Picture::fromText(record.text(fields::sprite)).value_or(Picture{});
        const auto [entry, isFirst] = decoded.try_emplace(std::string(picture.source));
        std::optional<Pixels>& source = entry->second;
        if (isFirst) {
            source = Pixels::fromPng(bytesOf(project, picture));
        }
        if (isFirst && !source && picture.isAsset) {
            warnings.push_back({.message = fmt::format("{} is no PNG, so its tile is a plain colour; the editor's "
                                                       "export draws SVG files too",
                                                       picture.source),
                                .severity = Severity::Warning});
        }
        const CellRect part =
            source ? picture.part.value_or(source->bounds()).intersected(source->bounds()) : CellRect{};
        if (part.empty()) {
            return blockOf(record, side);
        }
        // Terrain fills its cell. Anything else keeps its shape, and stands on the cell's bottom edge.
        const bool fills = record.table() == TableKind::Terrain;
        const int width = fills ? side : side * part.width / std::max(part.width, part.height);
        const int height = fills ? side : side * part.height / std::max(part.width, part.height);
        Pixels tile = Pixels::filled(side, side);
        tile.draw({(side - width) / 2, side - height, width, height}, *source, part);
        return tile;
    };
}

} // namespace emberforge
