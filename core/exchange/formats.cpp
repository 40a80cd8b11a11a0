#include "core/exchange/formats.h"

#include "core/base/text.h"
#include "core/exchange/csv.h"
#include "core/exchange/java_rows.h"
#include "core/exchange/markdown.h"
#include "core/exchange/text_map.h"
#include "core/exchange/tiled/tiled.h"

namespace emberforge {

std::span<const Format> formats() {
    static constexpr auto all = std::to_array<Format>({
        {.extension = ".tmx", .label = "Tiled map", .readMap = readTiled, .writeMap = writeTmx},
        {.extension = ".tmj", .label = "Tiled map as JSON", .readMap = readTiled, .writeMap = writeTmj},
        {.extension = ".json", .label = "Tiled map as JSON", .readMap = readTiled},
        {.extension = ".txt", .label = "Plain text", .readMap = readTextMap, .writeMap = writeTextMap},
        {.extension = ".java", .label = "Java string rows", .readMap = readJavaRows, .writeMap = writeJavaRows},
        {.extension = ".csv", .label = "Comma-separated values", .readTable = readCsv, .writeTable = writeCsv},
        {.extension = ".tsv", .label = "Tab-separated values", .readTable = readCsv, .writeTable = writeTsv},
        {.extension = ".md", .label = "Markdown", .writeTable = writeMarkdown},
    });
    return all;
}

const Format* formatOf(const std::filesystem::path& file) {
    const auto found = std::ranges::find(formats(), lowered(file.extension().string()), &Format::extension);
    return found == formats().end() ? nullptr : &*found;
}

Result<const Format*> formatFor(const ExportRequest& request) {
    const bool isMap = request.kind == ExportKind::Map;
    std::vector<std::string> extensions;
    for (const Format& format : formats()) {
        if (isMap ? format.writeMap == nullptr : format.writeTable == nullptr) {
            continue;
        }
        if (&format == formatOf(request.target)) {
            return &format;
        }
        extensions.emplace_back(format.extension);
    }
    return failureIn({request.target.string()},
                     fmt::format("the file of a {} must end in {}", isMap ? "map" : "table", listed(extensions, "or")));
}

} // namespace emberforge
