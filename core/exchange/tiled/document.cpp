#include "core/exchange/tiled/document.h"

#include "core/base/text.h"

#include <charconv>
#include <cmath>

namespace emberforge::tiled {

Result<Document> Document::parse(const SourceFile& source, const char* kind) {
    // Enough for 4096 by 4096 cells as one element each, at about 2 GiB of memory.
    constexpr std::ptrdiff_t mostElements = 17'000'000;
    const std::string_view text = source.text();
    const bool isJson = !trimmed(text).starts_with('<') && !lowered(source.path().extension().string()).ends_with('x');
    if (std::ssize(text) > mostElements && std::ranges::count(text, isJson ? ':' : '<') > mostElements) {
        return failureIn(source.place(), fmt::format("it has more than {} elements; in Tiled, set the map's tile layer "
                                                     "format to CSV or Base64",
                                                     mostElements));
    }
    Document document;
    document.source_ = &source;
    if (isJson) {
        if (const Result<void> converted = convertJson(text, document.xml_->append_child(kind)); !converted) {
            const auto offset = static_cast<std::size_t>(converted.error().place.column);
            return failureIn(source.placeAt(std::min(offset, text.size())), converted.error().message);
        }
    } else if (const pugi::xml_parse_result parsed = document.xml_->load_buffer(
                   text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
               !parsed) {
        return failureIn(source.placeAt(static_cast<std::size_t>(parsed.offset)),
                         fmt::format("the XML is broken: {}; save it again in Tiled", lowered(parsed.description())));
    }
    const Node root = document.root();
    const std::string_view found = isJson ? root.attribute("type").as_string(kind) : root.name();
    if (found != kind) {
        return failureIn(document.placeOf(root), fmt::format("this is no Tiled {}, but a {}", kind, quote(found)));
    }
    return document;
}

int Document::lineOf(Node node) const {
    const std::ptrdiff_t offset = node.offset_debug();
    return offset < 0 ? 0 : source_->lineAt(static_cast<std::size_t>(offset));
}

std::filesystem::path Document::resolve(std::string name) const {
    std::ranges::replace(name, '\\', '/');
    return source_->path().parent_path() / name;
}

double numberOf(pugi::xml_attribute attribute) {
    // Far beyond any map, and still an int once it is divided by a tile's size.
    constexpr double farthest = 1e8;
    const std::string_view text = trimmed(attribute.value());
    double number = 0;
    std::from_chars(text.begin(), text.end(), number);
    return std::isnan(number) ? 0 : std::clamp(number, -farthest, farthest);
}

std::string_view classOf(Node node) {
    const std::string_view named = trimmed(node.attribute("class").value());
    return named.empty() ? trimmed(node.attribute("type").value()) : named;
}

void addProperties(Node node, Value& properties) {
    constexpr std::size_t mostProperties = 256;
    for (const Node property : node.child("properties").children("property")) {
        if (properties.members().size() < mostProperties) {
            // Text of several lines stands inside the element.
            properties.set(property.attribute("name").value(),
                           Value(std::string(property.attribute("value").as_string(property.child_value()))));
        }
    }
}

} // namespace emberforge::tiled
