// Changes several files of a folder all together or not at all, even if the process dies halfway.
#pragma once

#include "core/storage/disk.h"

#include <memory>

namespace emberforge {

inline constexpr std::string_view beforeSaveSuffix = ".before-save";

struct FileChange {
    /// Within the folder, with / between its parts.
    std::string name;
    /// Null deletes the file.
    std::shared_ptr<const std::string> bytes;
};

/// New files are staged and old ones kept, a journal lists them, and then they are renamed into place. Deleting the
/// journal is the moment of saving. A failure before that leaves the old files. Hold a FolderLock.
Result<void> commitFiles(const std::filesystem::path& folder, const std::vector<FileChange>& changes, Disk& disk);
/// Puts back the old files, if a save was cut short before all the new ones were in place. One that it had replaced and
/// that someone has changed since stays as it is, and its old version goes beside it, with beforeSaveSuffix.
Result<void> recoverFolder(const std::filesystem::path& folder, Disk& disk);
/// Where the name leads once links are followed. Fails if that is outside the folder, which must be canonical.
Result<std::filesystem::path> resolveInside(const std::filesystem::path& folder, std::string_view name);

} // namespace emberforge
