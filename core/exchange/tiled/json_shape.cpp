// Turns Tiled's JSON into its XML while parsing, so that a layer of millions of cells never becomes a JSON array.
#include "core/exchange/tiled/document.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace emberforge::tiled {

namespace {

/// Keys whose arrays hold elements, and those elements' names.
constexpr auto elementNames = std::to_array<std::pair<std::string_view, const char*>>({
    {"layers", "layer"},
    {"tilesets", "tileset"},
    {"tiles", "tile"},
    {"objects", "object"},
    {"chunks", "chunk"},
    {"properties", "property"},
});

Node childOf(Node parent, const char* name) {
    const Node child = parent.child(name);
    return child.empty() ? parent.append_child(name) : child;
}

void moveAttribute(Node from, const char* name, Node to, const char* newName) {
    if (const pugi::xml_attribute attribute = from.attribute(name)) {
        to.append_attribute(newName) = attribute.value();
        from.remove_attribute(attribute);
    }
}

/// What depends on several keys, which may come in any order.
void finish(Node node) {
    if (!node.attribute("image").empty()) {
        const Node image = node.prepend_child("image");
        moveAttribute(node, "image", image, "source");
        moveAttribute(node, "imagewidth", image, "width");
        moveAttribute(node, "imageheight", image, "height");
        moveAttribute(node, "transparentcolor", image, "trans");
    }
    if (node.name() != std::string_view("layer")) {
        return;
    }
    if (const std::string_view type = node.attribute("type").as_string("tilelayer"); type != "tilelayer") {
        node.set_name(type.data()); // NOLINT(bugprone-suspicious-stringview-data-usage): an attribute ends in a zero
    } else {
        Node data = childOf(node, "data");
        data.append_attribute("encoding") = node.attribute("encoding").as_string("csv");
        node.remove_attribute("encoding");
        moveAttribute(node, "compression", data, "compression");
    }
    node.remove_attribute("type");
}

/// The events of nlohmann's SAX interface.
class Converter {
public:
    explicit Converter(Node root) : root_(root) {}
    const Problem& problem() const { return problem_; }

    bool null() { return scalar(""); }
    bool boolean(bool value) { return scalar(key_ == "value" ? (value ? "true" : "false") : (value ? "1" : "0")); }
    bool number_integer(std::int64_t value) { return scalar(std::to_string(value)); }
    bool number_float(double value, const std::string& /*text*/) { return scalar(fmt::format("{}", value)); }
    bool string(std::string& value) { return scalar(value); }
    bool binary(nlohmann::json::binary_t& /*value*/) { return true; }
    bool number_unsigned(std::uint64_t value) {
        std::array<char, 24> digits{};
        return scalar({digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr});
    }
    bool key(std::string& name) {
        key_ = name;
        return true;
    }

    bool start_object(std::size_t /*size*/) {
        if (open_.empty()) {
            return enter({root_});
        }
        Node parent = open_.back().node;
        if (open_.back().kind == Kind::Object) {
            return enter({parent.append_child(key_.c_str())});
        }
        const std::string_view name = open_.back().element;
        parent = name == "property" ? childOf(parent, "properties")
                 : name == "chunk"  ? childOf(parent, "data")
                                    : parent;
        return enter({parent.append_child(open_.back().element)});
    }
    bool end_object() {
        finish(open_.back().node);
        open_.pop_back();
        return true;
    }
    bool start_array(std::size_t /*size*/) {
        if (open_.empty() || open_.back().kind != Kind::Object) {
            return enter({{}, Kind::List});
        }
        Node parent = open_.back().node;
        if (key_ == "data") {
            cells_ = "\n";
            return enter({parent, Kind::Cells});
        }
        const auto* known = std::ranges::find(elementNames, key_, [](const auto& entry) { return entry.first; });
        // Nothing is added to a null node, which is how the rest is passed over.
        return known != elementNames.end() ? enter({parent, Kind::List, known->second}) : enter({{}, Kind::List});
    }
    bool end_array() {
        if (open_.back().kind == Kind::Cells) {
            cells_.back() = '\n';
            setData(open_.back().node, cells_);
        }
        open_.pop_back();
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const nlohmann::json::exception& error) {
        std::string_view reason = error.what();
        reason.remove_prefix(reason.find(" - ") == std::string_view::npos ? 0 : reason.find(" - ") + 3);
        problem_ = {.message = fmt::format("the JSON is broken: {}; save it again in Tiled",
                                           reason.substr(0, reason.find(';'))),
                    .place = {.column = static_cast<int>(std::max<std::size_t>(position, 1) - 1)}};
        return false;
    }

private:
    enum class Kind : std::uint8_t { Object, List, Cells };
    struct Open {
        Node node;
        Kind kind = Kind::Object;
        const char* element = "";
    };

    bool enter(const Open& level) {
        open_.push_back(level);
        if (open_.size() > maxDepth) {
            problem_.message = fmt::format("its brackets lie more than {} deep", maxDepth);
        }
        return open_.size() <= maxDepth;
    }

    static void setData(Node owner, std::string_view text) {
        Node data = owner.name() == std::string_view("chunk") ? owner : childOf(owner, "data");
        data.text().set(text.data(), text.size());
    }

    bool scalar(std::string_view text) {
        if (open_.empty() || open_.back().kind == Kind::List) {
            return true;
        }
        if (open_.back().kind == Kind::Cells) {
            cells_.append(text).push_back(',');
        } else if (key_ == "data") {
            setData(open_.back().node, text);
        } else if (!text.empty() || key_ == "value") {
            open_.back().node.append_attribute(key_.c_str()).set_value(text.data(), text.size());
        }
        return true;
    }

    Node root_;
    std::vector<Open> open_;
    std::string key_;
    std::string cells_;
    Problem problem_;
};

} // namespace

Result<void> convertJson(std::string_view json, Node root) {
    Converter converter(root);
    return nlohmann::json::sax_parse(json, &converter) ? Result<void>() : Failure(converter.problem());
}

} // namespace emberforge::tiled
