// Flattens a Tiled map's layers into one draft.
#include "core/base/text.h"
#include "core/exchange/format_list.h"
#include "core/exchange/tiled/objects.h"
#include "core/model/owner.h"

#include <cmath>
#include <set>

namespace emberforge {

namespace tiled {

namespace {

/// In all visible layers together: four of the largest map.
constexpr std::size_t maxLayerCells = std::size_t{4} * Grid::maxSide * Grid::maxSide;

/// A layer of a finite map, or a chunk of an infinite one.
struct Block {
    Node layer;
    Node holder;
    CellRect cells;

    std::size_t count() const { return static_cast<std::size_t>(cells.width) * static_cast<std::size_t>(cells.height); }
};

int wholeOf(Node node, const char* attribute) {
    return static_cast<int>(numberOf(node.attribute(attribute)));
}

bool isWithinLimits(const CellRect& cells) {
    return !cells.empty() && std::max(cells.width, cells.height) <= Grid::maxSide;
}

class MapReader {
public:
    explicit MapReader(const Document& document)
        : document_(document), root_(document.root()), library_(draft_.warnings),
          tile_{numberOf(root_.attribute("tilewidth")), numberOf(root_.attribute("tileheight"))} {}

    Result<MapDraft> read() {
        Value properties;
        addProperties(root_, properties);
        draft_.properties = properties.members();
        return checkHeader()
            .and_then([&] { return gather(root_, {}, 0); })
            .and_then([&] { return findBounds(); })
            .and_then([&] { return flatten(); })
            .map([&] { return finish(); });
    }

private:
    Failure failureAt(Node node, std::string message) const {
        return failureIn(document_.placeOf(node), std::move(message));
    }
    Failure failureOf(const Block& block, std::string_view message) const {
        const bool isChunk = block.holder.name() == std::string_view("chunk");
        return failureAt(block.holder.empty() ? block.layer : block.holder,
                         fmt::format("layer {}{}: {}", quote(block.layer.attribute("name").value()),
                                     isChunk ? ", chunk at " + toText(Cell{block.cells.x, block.cells.y}) : "",
                                     message));
    }

    Result<void> checkHeader() const {
        if (const std::string_view orientation = root_.attribute("orientation").as_string("orthogonal");
            orientation != "orthogonal") {
            return failureAt(
                root_, fmt::format("this map is {}, and only orthogonal maps can be imported", quote(orientation)));
        }
        if (tile_.x < 1 || tile_.y < 1) {
            return failureAt(root_, "this is no Tiled map: it has no tilewidth and tileheight");
        }
        return {};
    }

    Cell cellAt(Point point) const {
        constexpr double farthest = 4e8;
        const auto cellOf = [&](double cells) {
            return static_cast<int>(std::floor(std::clamp(cells, -farthest, farthest)));
        };
        return {cellOf(point.x / tile_.x), cellOf(point.y / tile_.y)};
    }

    /// From the bottom layer up.
    Result<void> gather(Node group, Point offset, std::size_t depth) {
        if (depth > maxDepth) {
            return failureAt(group, fmt::format("groups lie more than {} deep", maxDepth));
        }
        for (const Node layer : group.children()) {
            const std::string_view kind = layer.name();
            if (kind != "layer" && kind != "objectgroup" && kind != "group" && kind != "imagelayer") {
                continue;
            }
            if (kind == "imagelayer" || !layer.attribute("visible").as_bool(true)) {
                warn(layer, fmt::format("the {} layer {} is left out", kind == "imagelayer" ? "image" : "hidden",
                                        quote(layer.attribute("name").value())));
                continue;
            }
            const Point shifted{offset.x + numberOf(layer.attribute("offsetx")),
                                offset.y + numberOf(layer.attribute("offsety"))};
            if (Result<void> done = kind == "layer"   ? gatherBlocks(layer, shifted)
                                    : kind == "group" ? gather(layer, shifted, depth + 1)
                                                      : gatherObjects(layer, shifted);
                !done) {
                return done;
            }
        }
        return {};
    }

    Result<void> gatherBlocks(Node layer, Point offset) {
        const Cell shift = cellAt({offset.x + tile_.x / 2, offset.y + tile_.y / 2});
        const auto add = [&](Node holder, Node sized) -> Result<void> {
            const auto side = [&](const char* name) {
                return wholeOf(sized.attribute(name).empty() ? root_ : sized, name);
            };
            const Block block{
                layer,
                holder,
                {shift.x + wholeOf(sized, "x"), shift.y + wholeOf(sized, "y"), side("width"), side("height")}};
            if (!isWithinLimits(block.cells)) {
                return failureOf(block, fmt::format("it is {} by {} cells, and a map has from 1 to {} to a side",
                                                    block.cells.width, block.cells.height, Grid::maxSide));
            }
            if (layerCells_ += block.count(); layerCells_ > maxLayerCells) {
                return failureOf(block, fmt::format("the visible layers have more than {} cells; hide or merge some",
                                                    maxLayerCells));
            }
            blocks_.push_back(block);
            return {};
        };
        const Node data = layer.child("data");
        if (!root_.attribute("infinite").as_bool() && data.child("chunk").empty()) {
            return add(data, layer);
        }
        for (const Node chunk : data.children("chunk")) {
            if (Result<void> added = add(chunk, chunk); !added) {
                return added;
            }
        }
        const bool hasPlainCells = !trimmed(data.child_value()).empty() || !data.child("tile").empty();
        return hasPlainCells ? add(data, layer) : Result<void>();
    }

    Result<void> gatherObjects(Node layer, Point offset) {
        for (const Node node : layer.children("object")) {
            Result<Object> object = draft_.objects.size() < maxEntities
                                        ? readObject(document_, node, library_)
                                        : failureAt(node, fmt::format("a map has at most {} objects", maxEntities));
            if (!object) {
                return failure(object);
            }
            const Cell cell = cellAt({object->point.x + offset.x, object->point.y + offset.y});
            if (!object->visible) {
                warn(node,
                     fmt::format("the hidden object {} at {} is left out", quote(object->symbol.label), toText(cell)));
                continue;
            }
            const Result<MapDraft::SymbolIndex> symbol = indexOf(std::move(object->symbol), object->tile, node);
            if (!symbol) {
                return failure(symbol);
            }
            ++draft_.symbols[*symbol].count;
            draft_.objects.push_back({*symbol, cell, std::move(object->properties), document_.lineOf(node)});
        }
        return {};
    }

    /// Tiles of one class are one symbol, and so are objects that go by the same names.
    Result<MapDraft::SymbolIndex> indexOf(Symbol symbol, const std::optional<Tile>& tile, Node usedBy) {
        // With thousands of objects that each have a name of their own, the class alone has to do.
        if (symbol.isObject && draft_.symbols.size() > MapDraft::maxSymbols / 2) {
            symbol.names.resize(std::min<std::size_t>(symbol.names.size(), 1));
        }
        const bool isAnonymous = symbol.names.empty() && tile;
        const SymbolKey key{symbol.isObject, symbol.names, isAnonymous ? tile->tileset.node : Node(),
                            isAnonymous ? tile->localId : 0};
        if (const auto known = symbols_.find(key); known != symbols_.end()) {
            return known->second;
        }
        const std::string label = symbol.label;
        for (int number = 2; !labels_.insert(symbol.label).second; ++number) {
            const bool nameTellsApart = number == 2 && symbol.isObject && symbol.names.size() > 1;
            symbol.label = fmt::format("{} ({})", label, nameTellsApart ? symbol.names.back() : std::to_string(number));
        }
        symbol.picture = tile ? library_.pictureOf(*tile) : SymbolPicture();
        symbol.place = document_.placeOf(usedBy);
        return draft_.add(std::move(symbol)).map([&](MapDraft::SymbolIndex index) { return symbols_[key] = index; });
    }

    Result<void> decode(const Block& block) {
        const Result<void> decoded = decodeCells(block.layer.child("data"), block.holder, block.count(), cells_);
        return decoded ? decoded : failureOf(block, decoded.error().message);
    }

    /// An infinite map is as large as what is on it.
    Result<void> findBounds() {
        const bool infinite = root_.attribute("infinite").as_bool();
        bounds_ = infinite ? CellRect{} : CellRect{0, 0, wholeOf(root_, "width"), wholeOf(root_, "height")};
        for (const DraftObject& object : infinite ? draft_.objects : std::vector<DraftObject>()) {
            bounds_ = bounds_.united({object.cell.x, object.cell.y, 1, 1});
        }
        // The first and the last chunk span most of the map, and those inside what is known need no look.
        for (std::size_t turn = 0; infinite && turn < blocks_.size(); ++turn) {
            const Block& block = blocks_[turn % 2 == 0 ? turn / 2 : blocks_.size() - 1 - turn / 2];
            if (bounds_.intersected(block.cells) == block.cells) {
                continue;
            }
            if (Result<void> decoded = decode(block); !decoded) {
                return decoded;
            }
            block.cells.forEach([&, gid = cells_.begin()](Cell cell) mutable {
                if (withoutFlips(*gid++) != 0 && !bounds_.contains(cell)) {
                    bounds_ = bounds_.united({cell.x, cell.y, 1, 1});
                }
            });
        }
        if (!isWithinLimits(bounds_)) {
            return failureAt(root_, fmt::format("the map is {} by {} cells, and a map has from 1 to {} to a side",
                                                bounds_.width, bounds_.height, Grid::maxSide));
        }
        return {};
    }

    Result<MapDraft::SymbolIndex> indexOfTile(Gid gid, const Block& block) {
        if (const auto known = rareTiles_.find(gid); known != rareTiles_.end()) {
            return known->second;
        }
        return library_.tile(document_, gid, document_.placeOf(block.holder))
            .and_then([&](const Tile& tile) { return indexOf(symbolOf(tile), tile, block.holder); })
            .map([&](MapDraft::SymbolIndex index) {
                return (gid < tiles_.size() ? tiles_[gid] : rareTiles_[gid]) = index;
            });
    }

    /// From the top down, so that a tile which is covered everywhere becomes no terrain.
    Result<void> flatten() {
        draft_.width = bounds_.width;
        draft_.height = bounds_.height;
        draft_.cells.assign(draft_.indexOf({0, bounds_.height}), MapDraft::emptyCell);
        for (const Block& block : std::views::reverse(blocks_)) {
            if (Result<void> decoded = decode(block); !decoded) {
                return decoded;
            }
            const CellRect shown = block.cells.intersected(bounds_);
            for (int y = shown.y; y < shown.bottom() && !shown.empty(); ++y) {
                const Gid* gids =
                    cells_.data() + std::ptrdiff_t{y - block.cells.y} * block.cells.width + (shown.x - block.cells.x);
                MapDraft::SymbolIndex* row = &draft_.cells[draft_.indexOf({shown.x - bounds_.x, y - bounds_.y})];
                for (int x = 0; x < shown.width; ++x) {
                    const Gid gid = withoutFlips(gids[x]);
                    if (gid == 0 || row[x] != MapDraft::emptyCell) {
                        continue;
                    }
                    if (gid < tiles_.size() && tiles_[gid] != MapDraft::emptyCell) {
                        row[x] = tiles_[gid];
                    } else if (const Result<MapDraft::SymbolIndex> symbol = indexOfTile(gid, block)) {
                        row[x] = *symbol;
                    } else {
                        return failure(symbol);
                    }
                    ++draft_.symbols[row[x]].count;
                }
            }
        }
        return {};
    }

    MapDraft finish() {
        for (DraftObject& object : draft_.objects) {
            object.cell = object.cell - Cell{bounds_.x, bounds_.y};
        }
        return std::move(draft_);
    }

    void warn(Node node, std::string message) {
        draft_.warnings.push_back(warningIn(document_.placeOf(node), std::move(message)));
    }

    using SymbolKey = std::tuple<bool, std::vector<std::string>, Node, Gid>;

    const Document& document_;
    Node root_;
    MapDraft draft_;
    Library library_;
    /// The size of a cell in pixels.
    Point tile_;
    std::vector<Block> blocks_;
    std::size_t layerCells_ = 0;
    CellRect bounds_;
    std::vector<Gid> cells_;
    std::map<SymbolKey, MapDraft::SymbolIndex> symbols_;
    std::set<std::string> labels_;
    /// The symbols of tiles, by gid.
    std::vector<MapDraft::SymbolIndex> tiles_ = std::vector(1U << 16U, MapDraft::emptyCell);
    std::map<Gid, MapDraft::SymbolIndex> rareTiles_;
};

} // namespace

} // namespace tiled

Result<MapDraft> readTiled(const SourceFile& source) {
    return tiled::Document::parse(source, "map").and_then([](const tiled::Document& document) {
        return tiled::MapReader(document).read();
    });
}

} // namespace emberforge
