// Every foreign format, and the functions that read and write it. Each format has a file of its own.
#pragma once

#include "core/exchange/formats.h"

namespace emberforge {

/// Also reads the tilesets, templates and images that the map names and uses.
Result<MapDraft> readTiled(const SourceFile& source);
/// Both put the tileset's picture beside the map, as NAME.tiles.png.
Output writeTmx(const Project& project, const MapView& map, const ExportRequest& request);
Output writeTmj(const Project& project, const MapView& map, const ExportRequest& request);

/// Also takes rows that were pasted from Java.
Result<MapDraft> readTextMap(const SourceFile& source);
Output writeTextMap(const Project& project, const MapView& map, const ExportRequest& request);

/// Takes a whole source file or a few lines of one, as long as it has one list of rows.
Result<MapDraft> readJavaRows(const SourceFile& source);
/// A class named after the file, with the constant ROWS.
Output writeJavaRows(const Project& project, const MapView& map, const ExportRequest& request);

Result<TableDraft> readCsv(const SourceFile& source);
/// An id and every field, under their keys. Importing it changes nothing.
std::string writeCsv(const Project& project, TableKind table);
std::string writeTsv(const Project& project, TableKind table);

/// With formulas worked out, records by their names, and only the columns that some record sets.
std::string writeMarkdown(const Project& project, TableKind table);

inline constexpr auto formatList = std::to_array<Format>({
    {.extension = ".tmx", .label = "Tiled map", .readMap = readTiled, .writeMap = writeTmx},
    {.extension = ".tmj", .label = "Tiled map as JSON", .readMap = readTiled, .writeMap = writeTmj},
    {.extension = ".json", .label = "Tiled map as JSON", .readMap = readTiled},
    {.extension = ".txt", .label = "Plain text", .readMap = readTextMap, .writeMap = writeTextMap},
    {.extension = ".java", .label = "Java string rows", .readMap = readJavaRows, .writeMap = writeJavaRows},
    {.extension = ".csv", .label = "Comma-separated values", .readTable = readCsv, .writeTable = writeCsv},
    {.extension = ".tsv", .label = "Tab-separated values", .readTable = readCsv, .writeTable = writeTsv},
    {.extension = ".md", .label = "Markdown", .writeTable = writeMarkdown},
});

} // namespace emberforge
