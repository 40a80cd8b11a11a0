#include "core/exchange/export.h"

#include "core/checks/checks.h"
#include "core/exchange/formats.h"
#include "core/exchange/game_folder.h"
#include "core/exchange/json.h"
#include "core/exchange/json_schema.h"
#include "core/model/owner.h"

namespace emberforge {

namespace {

namespace fs = std::filesystem;

Output oneFile(const ExportRequest& request, std::string bytes) {
    Output output;
    output.add(request.target.filename().string(), std::move(bytes));
    return output;
}

Result<Output> mapOutput(const Project& project, const ExportRequest& request) {
    const RecordKey key = RecordKey::of(request.subject).value_or(RecordKey{TableKind::Maps, {}});
    const std::optional<MapView> map = MapView::find(project, key.id, key.table);
    if (!map) {
        return noSuchRecord(project, key);
    }
    if (map->grid().bounds().empty()) {
        return Failure({.message = "it has no rows to export", .path = key.path()});
    }
    return formatFor(request).map([&](const Format* format) { return format->writeMap(project, *map, request); });
}

Result<Output> tableOutput(const Project& project, const ExportRequest& request) {
    const std::optional<TableKind> table = tableFromKey(request.subject.text());
    if (!table || infoOf(*table).filePerRecord) {
        return failure("{} is not a table of rows", quote(request.subject.text()));
    }
    return formatFor(request).map(
        [&](const Format* format) { return oneFile(request, format->writeTable(project, *table)); });
}

Result<Output> outputOf(const Project& project, const ProjectStore& store, const ExportRequest& request) {
    switch (request.kind) {
    case ExportKind::Game:
        return gameOutput(project, store, request.target);
    case ExportKind::Data:
        return oneFile(request, dataAsJson(project));
    case ExportKind::Schemas:
        return schemaOutput(project);
    case ExportKind::Map:
        return mapOutput(project, request);
    default:
        return tableOutput(project, request);
    }
}

/// The folders on the way to `folder` that are not there, the innermost first.
std::vector<fs::path> missingFolders(fs::path folder) {
    std::vector<fs::path> missing;
    for (std::error_code error; folder.has_relative_path() && !fs::exists(folder, error);) {
        missing.push_back(folder);
        folder = folder.parent_path();
    }
    return missing;
}

Result<void> writeInto(const fs::path& given, const std::vector<FileChange>& files, Disk& disk) {
    std::error_code error;
    const fs::path folder = fs::weakly_canonical(fs::absolute(given / ".", error), error);
    for (const FileChange& file : files) {
        if (const fs::file_status present = fs::status(folder / file.name, error);
            fs::exists(present) && !fs::is_regular_file(present)) {
            return failureIn({(given / file.name).string()}, "this is not a file; choose another name");
        }
    }
    const std::vector<fs::path> made = missingFolders(folder);
    Result<void> outcome;
    if (fs::create_directories(folder, error); error) {
        outcome = failure("the folder cannot be made: {}", error.message());
    } else {
        const fs::path there = fs::canonical(folder, error);
        const FolderLock lock(there);
        outcome = recoverFolder(there, disk).and_then([&] { return commitFiles(there, files, disk); });
    }
    if (!outcome) {
        outcome.error().place.file = (given / outcome.error().place.file).string();
        // A failed commit leaves the folders that it made for its files. Only empty ones can be removed.
        for (const FileChange& file : files) {
            for (fs::path inner = fs::path(file.name).parent_path(); !inner.empty(); inner = inner.parent_path()) {
                fs::remove(folder / inner / "", error);
            }
        }
        std::ranges::for_each(made, [&](const fs::path& each) { fs::remove(each / "", error); });
    }
    return outcome;
}

} // namespace

std::vector<Problem> obstaclesToExport(const Project& project, const ProjectStore& store,
                                       const ExportRequest& request) {
    std::vector<Problem> obstacles;
    if (request.kind == ExportKind::Game || request.kind == ExportKind::Data) {
        for (Finding& finding : checkProject(project, store)) {
            if (finding.problem.severity == Severity::Error) {
                obstacles.push_back(std::move(finding.problem));
            }
        }
        return obstacles;
    }
    // A map is read with the tables, and a table with the project's columns; other maps do not matter.
    std::ranges::copy_if(store.problems(), std::back_inserter(obstacles), [&](const Problem& problem) {
        const Path part = partOfFile(problem.place.file).value_or(Path());
        return part == request.subject || part == settingsPath() ||
               (request.kind == ExportKind::Map && part.size() == 1);
    });
    return obstacles;
}

Result<Output> exportProject(const Project& project, const ProjectStore& store, const ExportRequest& request,
                             Disk& disk) {
    if (const std::vector<Problem> obstacles = obstaclesToExport(project, store, request); !obstacles.empty()) {
        return Failure(obstacles.front());
    }
    const bool isFolder = request.kind == ExportKind::Game || request.kind == ExportKind::Schemas;
    Result<Output> output = outputOf(project, store, request);
    Result<void> written =
        output ? writeInto(isFolder ? request.target : request.target.parent_path(), output->files, disk)
               : failure(output);
    if (!written) {
        return failure(written);
    }
    if (request.kind == ExportKind::Game) {
        finishGameFolder(request.target, *output);
    }
    return output;
}

} // namespace emberforge
