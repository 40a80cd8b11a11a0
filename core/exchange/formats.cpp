#include "core/exchange/formats.h"

#include "core/base/text.h"
#include "core/exchange/format_list.h"

namespace emberforge {

std::span<const Format> formats() {
    return formatList;
}

std::vector<std::string> extensionsThat(Format::Can can) {
    std::vector<std::string> extensions;
    for (const Format& format : formats()) {
        if ((format.*can)()) {
            extensions.emplace_back(format.extension);
        }
    }
    return extensions;
}

const Format* formatOf(const std::filesystem::path& file) {
    const auto found = std::ranges::find(formats(), lowered(file.extension().string()), &Format::extension);
    return found == formats().end() ? nullptr : &*found;
}

Result<const Format*> formatFor(const ExportRequest& request) {
    const bool isMap = request.kind == ExportKind::Map;
    const Format::Can writes = isMap ? &Format::writesMaps : &Format::writesTables;
    if (const Format* format = formatOf(request.target); format != nullptr && (format->*writes)()) {
        return format;
    }
    return failureIn({request.target.string()}, fmt::format("the file of a {} must end in {}", isMap ? "map" : "table",
                                                            listed(extensionsThat(writes), "or")));
}

} // namespace emberforge
