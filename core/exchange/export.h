// Exports a project, or a map or table of it. An export that fails leaves every file as it was.
#pragma once

#include "core/exchange/pixels.h"
#include "core/model/record_view.h"
#include "core/storage/commit.h"
#include "core/storage/project_store.h"

#include <functional>

namespace emberforge {

enum class ExportKind : std::uint8_t { Game, Data, Schemas, Map, Table };

/// A record's picture, with that many pixels to a side.
using DrawRecord = std::function<Pixels(const RecordView& record, int side)>;

struct ExportRequest {
    ExportKind kind = ExportKind::Game;
    /// A folder for the game and the schemas. Otherwise a file, whose extension says the format.
    std::filesystem::path target;
    /// The map or table.
    Path subject{};
    /// Leaves a map's entities out.
    bool terrainOnly = false;
    /// For a tileset. By default the sprites as they were drawn at build time, and the project's PNG files.
    DrawRecord draw{};
};

struct Output {
    /// By their names in the target folder, or beside the target file.
    std::vector<FileChange> files{};
    /// What the format could not hold.
    std::vector<Problem> warnings{};

    void add(std::string name, std::string bytes) {
        files.push_back({std::move(name), std::make_shared<const std::string>(std::move(bytes))});
    }
};

/// What has to be mended first: any error for the game and the data, and for the rest a file that could not be read.
std::vector<Problem> obstaclesToExport(const Project& project, const ProjectStore& store, const ExportRequest& request);
/// Writes the files, and gives them. `project` may have edits that the store has not saved. Fails on any obstacle.
Result<Output> exportProject(const Project& project, const ProjectStore& store, const ExportRequest& request,
                             Disk& disk = realDisk());

} // namespace emberforge
