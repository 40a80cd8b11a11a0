#include "core/exchange/game_folder.h"

#include "core/base/text.h"
#include "core/exchange/source_file.h"
#include "core/model/project_fields.h"

#include <set>

namespace emberforge {

namespace {

namespace fs = std::filesystem;

/// Marks a folder as an export, and lists the project's files in it, so that the next export removes those and no
/// others.
constexpr std::string_view manifestName = ".emberforge-export";
constexpr std::string_view projectFolder = "project/";

constexpr std::string_view launcher = R"sh(#!/bin/sh
# Plays the game, from any working folder.
here=$(dirname "$(readlink -f "$0")")
exec "$here/emberforge-player" "$here/project" "$@"
)sh";

constexpr std::string_view instructions = R"(Run play.sh to play.

It needs Linux with Qt 6.4 or later. On Debian or Ubuntu:

    sudo apt install libqt6widgets6 libqt6svg6 qt6-qpa-plugins
)";

/// Beside this program, where both the build and the package put it; or else on the PATH.
Result<std::string> readPlayer() {
    std::error_code error;
    std::vector<fs::path> folders{fs::read_symlink("/proc/self/exe", error).parent_path()};
    const char* searched = std::getenv("PATH");
    std::ranges::copy(split(searched != nullptr ? searched : "", ':'), std::back_inserter(folders));
    for (const fs::path& folder : folders) {
        if (const fs::path player = folder / playerProgram; folder.is_absolute() && fs::exists(player, error)) {
            Result<std::string> bytes = readFile(player);
            return bytes ? bytes : failureIn({player.string()}, bytes.error().message);
        }
    }
    return failure("{} is neither in {} nor on the PATH; build or install it", playerProgram, folders[0].string());
}

bool liesIn(const fs::path& inner, const fs::path& outer) {
    std::error_code error;
    const fs::path relative = fs::relative(inner, outer, error);
    return !error && !relative.empty() && *relative.begin() != "..";
}

/// The text of the manifest; empty for a folder that holds nothing.
Result<std::string> earlierExport(const ProjectStore& store, const fs::path& folder) {
    std::error_code error;
    const fs::path target = fs::absolute(folder, error);
    if (const std::optional<fs::path>& source = store.folder()) {
        const std::string inside = fs::relative(target, *source, error).string();
        if (liesIn(*source, target) || isAsset(inside + "/")) {
            return failureIn({folder.string()}, "this folder holds the project's own files; choose another");
        }
    }
    if (!fs::exists(target, error) || (fs::is_directory(target, error) && fs::is_empty(target, error))) {
        return std::string();
    }
    Result<std::string> manifest = readFile(target / manifestName);
    return manifest ? manifest
                    : failureIn({folder.string()},
                                "something that is not an earlier export is there; choose a new or empty folder");
}

} // namespace

Result<Output> gameOutput(const Project& project, const ProjectStore& store, const fs::path& folder) {
    const Result<std::string> earlier = earlierExport(store, folder);
    const Result<Files> files = earlier ? store.filesOf(project) : failure(earlier);
    Result<std::string> player = files ? readPlayer() : failure(files);
    if (!player) {
        return failure(player);
    }
    Output output;
    std::string manifest;
    for (const auto& [name, bytes] : *files) {
        output.files.push_back({std::string(projectFolder) + name, bytes});
        manifest += name + '\n';
    }
    const std::vector<std::string_view> listedEarlier = split(*earlier, '\n');
    for (const std::string_view name : std::set(listedEarlier.begin(), listedEarlier.end())) {
        if (!files->contains(name) && (partOfFile(name) || isAsset(name))) {
            const std::string stale = std::string(projectFolder).append(name);
            if (std::error_code error; fs::exists(folder / stale, error)) {
                output.files.push_back({stale, nullptr});
            }
        }
    }
    const RecordView settings(project.settings());
    std::string readMe;
    for (const Field* field : {&fields::project::name, &fields::project::description}) {
        readMe.append(settings.text(*field)).append(settings.text(*field).empty() ? "" : "\n\n");
    }
    output.add("README.txt", readMe.append(instructions));
    output.add(std::string(playerProgram), std::move(*player));
    output.add(std::string(gameLauncher), std::string(launcher));
    output.add(std::string(manifestName), std::move(manifest));
    return output;
}

void finishGameFolder(const fs::path& folder, Output& output) {
    for (const std::string_view name : {playerProgram, gameLauncher}) {
        std::error_code error;
        fs::permissions(folder / name, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                        fs::perm_options::add, error);
        if (error) {
            output.warnings.push_back(warningIn({(folder / name).string()},
                                                "it could not be made runnable on this disk: " + error.message()));
        }
    }
}

} // namespace emberforge
