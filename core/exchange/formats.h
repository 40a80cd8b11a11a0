// The foreign formats of maps and tables. format_list.h has them all.
#pragma once

#include "core/exchange/drafts.h"
#include "core/exchange/export.h"
#include "core/exchange/source_file.h"
#include "core/model/map_view.h"

namespace emberforge {

/// A function is null where the format cannot do that.
struct Format {
    /// In lower case, with its dot.
    std::string_view extension;
    std::string_view label;
    Result<MapDraft> (*readMap)(const SourceFile&) = nullptr;
    Result<TableDraft> (*readTable)(const SourceFile&) = nullptr;
    Output (*writeMap)(const Project&, const MapView&, const ExportRequest&) = nullptr;
    std::string (*writeTable)(const Project&, TableKind) = nullptr;

    using Can = bool (Format::*)() const;
    bool readsMaps() const { return readMap != nullptr; }
    bool readsTables() const { return readTable != nullptr; }
    bool canRead() const { return readsMaps() || readsTables(); }
    bool writesMaps() const { return writeMap != nullptr; }
    bool writesTables() const { return writeTable != nullptr; }
};

std::span<const Format> formats();
std::vector<std::string> extensionsThat(Format::Can can);
/// By the file's extension, in any letter case; null if there is none.
const Format* formatOf(const std::filesystem::path& file);
/// The one that writes the map or table to the request's target.
Result<const Format*> formatFor(const ExportRequest& request);

} // namespace emberforge
