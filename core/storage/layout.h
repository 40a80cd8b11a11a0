// Which file of a project's folder holds which part of the project.
#pragma once

#include "core/base/problem.h"
#include "core/model/project.h"

#include <filesystem>

namespace emberforge {

/// Files by their names within the folder.
using Files = Assets;

/// The part that a YAML file holds: project, weapons, maps/hall. None for a file that is not one of these.
std::optional<Path> partOfFile(std::string_view name);
/// The part that a path lies in.
Path partOfPath(const Path& path);
/// Whether the project holds the file as it is: what lies in art/ and tactics/.
bool isAsset(std::string_view name);
/// Whether the path lies in a map, a stamp or a playtest.
bool isFilePerRecord(const Path& path);

/// Every part of the project as its file holds it. An empty table has no members.
std::map<Path, Value> partsOf(const Project& project);
void addPart(Project& project, const Path& part, const Value& value);

struct FolderContents {
    Files files;
    /// The files that could not be read, in place.file.
    std::vector<Problem> problems;
    /// Of the files that a save which was cut short has left to be sorted out by hand.
    std::vector<Problem> warnings{};
};
/// Reads the files that belong to a project, and no others.
FolderContents readFolder(const std::filesystem::path& folder);

} // namespace emberforge
