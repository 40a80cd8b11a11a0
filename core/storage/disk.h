// The few file operations that a save is made of. Tests derive from it to make any one of them fail.
#pragma once

#include "core/base/problem.h"

#include <filesystem>

namespace emberforge {

class Disk {
public:
    using FilePath = std::filesystem::path;

    virtual ~Disk() = default;

    /// Makes a new file and waits until it is on the disk.
    virtual std::error_code write(const FilePath& file, std::string_view bytes);
    /// Gives a file a second name, or copies it where the file system cannot.
    virtual std::error_code keep(const FilePath& file, const FilePath& backup);
    virtual std::error_code rename(const FilePath& from, const FilePath& to);
    virtual std::error_code remove(const FilePath& file);
    /// Waits until the folder's renames and removals are on the disk.
    virtual std::error_code sync(const FilePath& folder);
};

Disk& realDisk();

/// Above a map of 8192 by 8192 ASCII glyphs with all its entities.
inline constexpr std::uintmax_t maxFileSize = std::uintmax_t{96} << 20U;
/// Only a regular file of at most maxFileSize bytes.
Result<std::string> readFile(const std::filesystem::path& file);

/// While it lives, no other Emberforge process opens or saves the project in this folder.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    int descriptor_;
};

} // namespace emberforge
