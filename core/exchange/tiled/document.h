// One of Tiled's files: a map, a tileset or a template. JSON is given the shape of the XML, so both have one reader.
#pragma once

#include "core/exchange/source_file.h"
#include "core/model/value.h"

#include <pugixml.hpp>

namespace emberforge::tiled {

using Node = pugi::xml_node;

/// How deep groups, and JSON's brackets, may lie in each other.
inline constexpr std::size_t maxDepth = 100;

class Document {
public:
    /// `kind` is "map", "tileset" or "template". The source must outlive it.
    static Result<Document> parse(const SourceFile& source, const char* kind);

    Node root() const { return xml_->document_element(); }
    const SourceFile& source() const { return *source_; }
    /// 0 for a JSON file.
    int lineOf(Node node) const;
    Place placeOf(Node node) const { return source_->place(lineOf(node)); }
    /// A file that it names, from its own folder.
    std::filesystem::path resolve(std::string name) const;

private:
    const SourceFile* source_ = nullptr;
    std::unique_ptr<pugi::xml_document> xml_ = std::make_unique<pugi::xml_document>();
};

/// Fills `root` with the elements that Tiled would write for this JSON. A problem's column is an offset in the text.
Result<void> convertJson(std::string_view json, Node root);

/// Whatever the locale; 0 if there is none.
double numberOf(pugi::xml_attribute attribute);
/// Its class, which some versions of Tiled call its type.
std::string_view classOf(Node node);
/// Adds the node's custom properties, in place of any with their names.
void addProperties(Node node, Value& properties);

} // namespace emberforge::tiled
