#include "core/storage/disk.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <fstream>

namespace emberforge {

namespace {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

/// Closes the descriptor whatever happens.
std::error_code syncAndClose(int descriptor, std::error_code error = {}) {
    if (!error && ::fsync(descriptor) != 0 && errno != EINVAL) {
        error = lastError();
    }
    return ::close(descriptor) != 0 && !error ? lastError() : error;
}

} // namespace

std::error_code Disk::write(const FilePath& file, std::string_view bytes) {
    const int descriptor = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return lastError();
    }
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return syncAndClose(descriptor, lastError());
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    return syncAndClose(descriptor);
}

std::error_code Disk::keep(const FilePath& file, const FilePath& backup) {
    std::error_code error;
    std::filesystem::create_hard_link(file, backup, error);
    if (error && std::filesystem::copy_file(file, backup, error)) {
        return sync(backup);
    }
    return error;
}

std::error_code Disk::rename(const FilePath& from, const FilePath& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    return error;
}

std::error_code Disk::remove(const FilePath& file) {
    std::error_code error;
    std::filesystem::remove(file, error);
    return error;
}

std::error_code Disk::sync(const FilePath& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    return descriptor < 0 ? lastError() : syncAndClose(descriptor);
}

Disk& realDisk() {
    static Disk disk;
    return disk;
}

Result<std::string> readFile(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) {
        return failure("it cannot be read: {}", error.message());
    }
    if (size > maxFileSize) {
        return failure("it is larger than {} MiB, the most that a file may be", maxFileSize >> 20U);
    }
    std::string bytes(size, '\0');
    std::ifstream stream(file, std::ios::binary);
    if (!stream || !stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
        return failure("it cannot be read: {}", lastError().message());
    }
    return bytes;
}

FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_(::open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    // A file system without locks still saves; the check for outside changes then stands alone.
    ::flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
    ::close(descriptor_);
}

} // namespace emberforge
