// The tilesets, templates and images behind a Tiled map. Each file is read when it is first needed, and once.
#pragma once

#include "core/exchange/drafts.h"
#include "core/exchange/tiled/cells.h"

#include <deque>
#include <map>

namespace emberforge::tiled {

/// An element, and the file whose folder its paths start from.
struct Element {
    const Document* document = nullptr;
    Node node{};
};

struct Tile {
    Element tileset;
    Gid localId = 0;
    /// Null if the tileset says nothing of this tile.
    Node node;

    /// "dungeon 12"
    std::string label() const;
};

class Library {
public:
    static constexpr std::size_t maxFiles = 4000;

    /// An image that cannot be used is added to `warnings`.
    explicit Library(std::vector<Problem>& warnings) : warnings_(warnings) {}

    /// `owner` is the map or template whose tilesets the gid counts in; `place` is where it is used.
    Result<Tile> tile(const Document& owner, Gid gid, const Place& place);
    /// The object of the template that `object` names; a null node if it names none.
    Result<Element> templateOf(const Document& map, Node object);
    SymbolPicture pictureOf(const Tile& tile);

private:
    Result<const Document*> open(const Document& from, Node node, const char* attribute, const char* kind);
    std::shared_ptr<const std::string> readImage(const Element& image, const std::filesystem::path& file);

    std::vector<Problem>& warnings_;
    std::deque<SourceFile> sources_;
    std::map<std::filesystem::path, Document> documents_;
    std::map<std::filesystem::path, std::shared_ptr<const std::string>> images_;
    /// By the element that holds them, then by their first gid or their id.
    std::map<Node, std::map<Gid, Node>> tilesets_;
    std::map<Node, std::map<Gid, Node>> tiles_;
};

} // namespace emberforge::tiled
