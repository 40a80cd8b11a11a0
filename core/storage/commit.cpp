#include "core/storage/commit.h"

#include "core/base/text.h"

#include <algorithm>
#include <fstream>
#include <set>

namespace emberforge {

namespace {

namespace fs = std::filesystem;

// A journal has an entry for each file, ended by a NUL: one of these letters, the fingerprint of what the save
// leaves there, then the name.
constexpr char existed = 'E';
constexpr char isNew = 'N';
constexpr std::size_t fingerprintSize = 16;

struct Staging {
    fs::path folder;

    explicit Staging(const fs::path& project) : folder(project / ".emberforge-save") {}
    fs::path journal() const { return folder / "journal"; }
    fs::path newFile(std::size_t index) const { return folder / fmt::format("{}.new", index); }
    fs::path oldFile(std::size_t index) const { return folder / fmt::format("{}.old", index); }
};

bool isThere(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

/// Null is no file.
std::string fingerprintOf(const std::string* bytes) {
    return bytes != nullptr ? fmt::format("{:0{}x}", std::hash<std::string>{}(*bytes), fingerprintSize)
                            : std::string(fingerprintSize, '-');
}

bool hasFingerprint(const fs::path& file, std::string_view fingerprint) {
    const Result<std::string> bytes = readFile(file);
    return (bytes || !isThere(file)) && fingerprintOf(bytes ? &*bytes : nullptr) == fingerprint;
}

/// The file whose permissions it gets: the one that it replaces, or else one that it may have been renamed from.
fs::path forerunnerOf(const fs::path& target, const fs::path& folder, const std::vector<FileChange>& changes) {
    const auto removed = std::ranges::find_if(changes, [&](const FileChange& change) {
        return !change.bytes && (folder / change.name).parent_path() == target.parent_path();
    });
    return isThere(target) || removed == changes.end() ? target : folder / removed->name;
}

Result<void> checked(std::error_code error, std::string_view name) {
    if (!error) {
        return {};
    }
    return Failure(Problem{.message = fmt::format("it could not be saved: {}; nothing was changed", error.message()),
                           .place = {.file = std::string(name)}});
}

std::error_code stage(const Staging& staging, std::size_t index, const FileChange& change, const fs::path& target,
                      const fs::path& forerunner, Disk& disk) {
    std::error_code error;
    if (change.bytes) {
        fs::create_directories(target.parent_path(), error);
        error = error ? error : disk.write(staging.newFile(index), *change.bytes);
    }
    if (!error && change.bytes && isThere(forerunner)) {
        // Not every file system has permissions.
        std::error_code ignored;
        fs::permissions(staging.newFile(index), fs::status(forerunner, ignored).permissions(), ignored);
    }
    return error;
}

std::error_code writeJournal(const Staging& staging, const std::vector<FileChange>& changes,
                             const std::vector<fs::path>& targets, Disk& disk) {
    std::string journal;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        const bool there = isThere(targets[index]);
        journal += (there ? existed : isNew) + fingerprintOf(changes[index].bytes.get()) + changes[index].name + '\0';
        if (const std::error_code error =
                there ? disk.keep(targets[index], staging.oldFile(index)) : std::error_code()) {
            return error;
        }
    }
    const fs::path draft = staging.newFile(changes.size());
    std::error_code error = disk.write(draft, journal);
    error = error ? error : disk.rename(draft, staging.journal());
    return error ? error : disk.sync(staging.folder);
}

Result<void> tryCommit(const fs::path& folder, const std::vector<FileChange>& changes, Disk& disk) {
    const Staging staging(folder);
    std::error_code error;
    // One that is there already could not be cleared away, and may be a link to anywhere.
    if (!fs::create_directory(staging.folder, error)) {
        return checked(error ? error : std::make_error_code(std::errc::permission_denied), "");
    }
    // So that git does not take in what a killed save leaves behind.
    std::ofstream(staging.folder / ".gitignore") << "*\n";
    std::vector<fs::path> targets;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        const Result<fs::path> target = resolveInside(folder, changes[index].name);
        if (!target) {
            return failure(target);
        }
        if ((error = stage(staging, index, changes[index], targets.emplace_back(*target),
                           forerunnerOf(*target, folder, changes), disk))) {
            return checked(error, changes[index].name);
        }
    }
    // One rename is all or nothing by itself.
    const bool journalled = changes.size() > 1;
    if (journalled && (error = writeJournal(staging, changes, targets, disk))) {
        return checked(error, "");
    }
    std::set<fs::path> touched;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        touched.insert(targets[index].parent_path());
        if ((error = changes[index].bytes ? disk.rename(staging.newFile(index), targets[index])
                                          : disk.remove(targets[index]))) {
            return checked(error, changes[index].name);
        }
    }
    for (const fs::path& each : touched) {
        if ((error = disk.sync(each)) && journalled) {
            return checked(error, "");
        }
    }
    if (journalled && (error = disk.remove(staging.journal()))) {
        return checked(error, "");
    }
    if (journalled) {
        // The files are saved whether or not this succeeds; it only keeps a power cut from bringing the journal back.
        error = disk.sync(staging.folder);
    }
    return {};
}

struct Journalled {
    std::size_t index = 0;
    fs::path target;
    bool isNew = false;
    /// It holds what the save was to leave there.
    bool isAsSaved = false;
};

std::vector<Journalled> readJournal(const fs::path& folder, std::string_view journal) {
    const std::vector<std::string_view> entries = split(journal, '\0');
    std::vector<Journalled> files;
    for (std::size_t index = 0; index + 1 < entries.size(); ++index) {
        const std::string_view entry = entries[index];
        if (const Result<fs::path> target =
                resolveInside(folder, entry.substr(std::min(entry.size(), 1 + fingerprintSize)))) {
            files.push_back(
                {index, *target, entry.starts_with(isNew), hasFingerprint(*target, entry.substr(1, fingerprintSize))});
        }
    }
    return files;
}

std::error_code undo(const Journalled& file, const Staging& staging, Disk& disk) {
    const fs::path old = staging.oldFile(file.index);
    if (isThere(staging.newFile(file.index)) || (!file.isNew && !isThere(old))) {
        // The save never came to it, or it has been put back already.
        return {};
    }
    std::error_code error;
    if (file.isAsSaved) {
        error = file.isNew ? disk.remove(file.target) : disk.rename(old, file.target);
    } else if (!file.isNew && readFile(old).value_or("") != readFile(file.target).value_or("")) {
        // Someone has changed it since, and that is theirs to keep.
        error = disk.rename(old, file.target.string().append(beforeSaveSuffix));
    }
    return error ? error : disk.sync(file.target.parent_path());
}

/// What becomes of a save whose files are all in place, while its journal is still there.
enum class IfWhole : bool { Undo, Keep };

Result<void> recover(const fs::path& folder, Disk& disk, IfWhole ifWhole) {
    const Staging staging(folder);
    std::error_code error;
    if (!fs::is_symlink(staging.folder, error) && fs::is_regular_file(fs::symlink_status(staging.journal(), error))) {
        const Result<std::string> journal = readFile(staging.journal());
        error = journal ? std::error_code() : std::make_error_code(std::errc::io_error);
        const std::vector<Journalled> files = readJournal(folder, journal.value_or(""));
        if (ifWhole == IfWhole::Undo || !std::ranges::all_of(files, &Journalled::isAsSaved)) {
            for (const Journalled& file : files) {
                error = error ? error : undo(file, staging, disk);
            }
        }
        if (error = error ? error : disk.remove(staging.journal()); error) {
            return failure(
                "a save was cut short and could not be undone: {}; make the folder writable and open it again",
                error.message());
        }
    }
    fs::remove_all(staging.folder, error);
    return {};
}

} // namespace

Result<fs::path> resolveInside(const fs::path& folder, std::string_view name) {
    std::error_code error;
    fs::path target = fs::weakly_canonical(folder / name, error);
    const auto [folderEnd, targetRest] = std::ranges::mismatch(folder, target);
    // Git runs what lies in .git, so that counts as outside.
    if (error || folderEnd != folder.end() || targetRest == target.end() ||
        std::find(targetRest, target.end(), ".git") != target.end()) {
        return Failure(Problem{.message = error ? error.message()
                                                : "it leads outside the project's folder; put the file itself there",
                               .place = {.file = std::string(name)}});
    }
    return target;
}

Result<void> recoverFolder(const fs::path& folder, Disk& disk) {
    return recover(folder, disk, IfWhole::Keep);
}

Result<void> commitFiles(const fs::path& folder, const std::vector<FileChange>& changes, Disk& disk) {
    if (changes.empty()) {
        return {};
    }
    Result<void> committed = tryCommit(folder, changes, disk);
    // If this fails too, the journal stays, and the next open or save undoes the rest.
    [[maybe_unused]] const Result<void> recovered = recover(folder, disk, IfWhole::Undo);
    return committed;
}

} // namespace emberforge
