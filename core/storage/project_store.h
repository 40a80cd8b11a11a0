// A project's files: opens them, saves only what changed, and knows the line of every field.
#pragma once

#include "core/storage/disk.h"
#include "core/storage/layout.h"
#include "core/storage/yaml_file.h"

namespace emberforge {

/// A value; copies share the files' texts.
class ProjectStore {
public:
    static constexpr int format = 1;

    /// Takes the folder or its project.yaml. Fails only if there is no project, or one of a newer format: a file that
    /// cannot be read is left out, and named by problems().
    static Result<ProjectStore> open(const std::filesystem::path& location);
    /// A copy of a sample or of the starter project, with no folder yet.
    static Result<ProjectStore> builtIn(std::string_view name);
    static ProjectStore fromFiles(FolderContents contents);
    /// As if it had been opened in that folder, whatever the folder holds by now.
    ProjectStore placedIn(const std::filesystem::path& folder) const;

    /// The project as it was opened or last saved.
    const Project& project() const { return saved_; }
    const std::optional<std::filesystem::path>& folder() const { return folder_; }
    /// Of the files that could not be read.
    const std::vector<Problem>& problems() const { return problems_; }

    /// See FolderContents::warnings.
    const std::vector<Problem>& warnings() const { return warnings_; }

    std::vector<std::string> fileNames() const;
    /// Whether the folder holds anything other than what was last opened or saved.
    bool hasChangedOnDisk() const;
    /// The folder as it is now. A file that can no longer be read keeps its last good values in project().
    Result<ProjectStore> reopened() const;

    /// Needs a folder. All or nothing. Refuses to write a file that could not be read or that changed on disk.
    Result<void> save(const Project& project, Disk& disk = realDisk());
    /// Into a folder that is empty or not there yet, which becomes the store's.
    Result<void> saveAs(const Project& project, const std::filesystem::path& folder, Disk& disk = realDisk());
    /// What the folder would hold after a save.
    Result<Files> filesOf(const Project& project) const;

    /// Gives each problem the file and line of its path, as last saved.
    void locate(std::span<Problem> problems) const;
    /// Whether the path lies in a file that could not be read.
    bool isUnread(const Path& path) const;
    /// Whether the problem only follows from a file that could not be read.
    bool followsFromUnreadFile(const Problem& problem) const;

private:
    struct Source {
        std::string name;
        /// The file as first read. Every save splices into this text, so undoing an edit restores every byte.
        /// Null if the project made the file, or could not read it.
        std::shared_ptr<const YamlFile> original{};
        std::shared_ptr<const std::string> originalBytes{};
        bool unread = false;
    };

    void takePart(const Path& part, const std::string& name, Result<YamlFile> file);
    const Source* sourceFor(const Path& part, const std::map<Path, Value>& parts) const;
    std::string nameOf(const Path& part) const;
    Result<void> commit(const Project& project, const std::filesystem::path& folder, const Files& present, Disk& disk);

    std::optional<std::filesystem::path> folder_;
    Project saved_;
    /// As on disk after the last open or save.
    Files files_;
    std::map<Path, Source> sources_;
    std::vector<Problem> problems_;
    std::vector<Problem> warnings_;
};

} // namespace emberforge
