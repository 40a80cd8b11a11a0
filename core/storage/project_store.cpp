#include "core/storage/project_store.h"

#include "core/base/text.h"
#include "core/base/work.h"
#include "core/model/project_fields.h"
#include "core/model/record_fields.h"
#include "core/model/tactic_files.h"
#include "core/storage/built_in.h"
#include "core/storage/commit.h"
#include "core/storage/yaml_events.h"
#include "core/storage/yaml_splice.h"
#include "core/storage/yaml_writer.h"

#include <charconv>

namespace emberforge {

namespace {

namespace fs = std::filesystem;
using Bytes = std::shared_ptr<const std::string>;

Failure inFile(std::string file, std::string message) {
    return Failure(Problem{.message = std::move(message), .place = {.file = std::move(file)}});
}

Result<YamlFile> readYaml(const Bytes& bytes, const Path& part) {
    return YamlFile::decode(bytes, isFilePerRecord(part) ? YamlFile::Rows::AsGrid : YamlFile::Rows::None);
}

Bytes bytesOf(const Files& files, const std::string& name) {
    const auto found = files.find(name);
    return found == files.end() ? nullptr : found->second;
}

bool same(const Bytes& a, const Bytes& b) {
    return a == b || (a && b && *a == *b);
}

std::vector<FileChange> changesBetween(const Files& before, const Files& after) {
    std::vector<FileChange> changes;
    for (const auto& [name, bytes] : after) {
        if (!same(bytesOf(before, name), bytes)) {
            changes.push_back({name, bytes});
        }
    }
    for (const auto& [name, bytes] : before) {
        if (!after.contains(name)) {
            changes.push_back({name, nullptr});
        }
    }
    return changes;
}

bool isOnDisk(const fs::path& file, const Bytes& bytes) {
    std::error_code error;
    return fs::exists(file, error) ? bytes && readFile(file) == *bytes : !bytes;
}

} // namespace

Result<ProjectStore> ProjectStore::open(const fs::path& location) {
    std::error_code error;
    const bool namesSettings =
        partOfFile(location.filename().string()) == settingsPath() && !fs::is_directory(location, error);
    const fs::path folder =
        fs::canonical(namesSettings ? fs::absolute(location, error).parent_path() : location, error);
    if (error || !fs::is_directory(folder, error)) {
        return inFile(location.string(), "there is no project here; name its folder or its project.yaml");
    }
    const FolderLock lock(folder);
    if (const Result<void> recovered = recoverFolder(folder, realDisk()); !recovered) {
        return inFile(location.string(), recovered.error().message);
    }
    ProjectStore store = fromFiles(readFolder(folder));
    store.folder_ = folder;
    if (!store.sources_.contains(settingsPath())) {
        return inFile(location.string(), "this folder has no project.yaml, so it is no project");
    }
    const std::string_view written = trimmed(RecordView(store.saved_.settings()).text(fields::project::format));
    // Any later version counts, however it is numbered: 2, 1.1 or 2.0.1.
    if (double version = 0;
        std::from_chars(written.begin(), written.end(), version).ec == std::errc() && version > format) {
        return inFile(store.nameOf(settingsPath()),
                      fmt::format("the project has format {}, and this Emberforge reads format {}; use a newer one",
                                  written, format));
    }
    return store;
}

Result<ProjectStore> ProjectStore::builtIn(std::string_view name) {
    const std::string prefix = std::string(name) + "/";
    FolderContents contents;
    for (const BuiltInFile& file : builtInFiles()) {
        if (file.name.starts_with(prefix)) {
            contents.files.emplace(file.name.substr(prefix.size()), std::make_shared<const std::string>(file.bytes));
        }
    }
    if (!contents.files.contains("project.yaml")) {
        return failure("there is no sample '{}'; use {}", name, listed(sampleNames(), "or"));
    }
    return fromFiles(std::move(contents));
}

ProjectStore ProjectStore::fromFiles(FolderContents contents) {
    ProjectStore store;
    store.files_ = std::move(contents.files);
    store.problems_ = std::move(contents.problems);
    store.warnings_ = std::move(contents.warnings);
    for (const Problem& problem : store.problems_) {
        if (const std::optional<Path> part = partOfFile(problem.place.file)) {
            store.sources_[*part] = {.name = problem.place.file, .unread = true};
        }
    }
    std::vector<std::pair<Path, std::string>> parts;
    for (const auto& [name, bytes] : store.files_) {
        if (std::optional<Path> part = partOfFile(name)) {
            parts.emplace_back(std::move(*part), name);
        } else if (isAsset(name)) {
            store.saved_.editAssets().emplace(name, bytes);
        }
    }
    // More threads would multiply the memory that reading a file may take.
    constexpr std::size_t readers = 2;
    std::vector<std::optional<Result<YamlFile>>> read(parts.size());
    std::ignore = shareOut(parts.size(), readers, {}, [&](std::size_t index, std::size_t /*thread*/) {
        read[index].emplace(readYaml(store.files_.at(parts[index].second), parts[index].first));
        return Result<void>();
    });
    for (std::size_t index = 0; index < parts.size(); ++index) {
        store.takePart(parts[index].first, parts[index].second, std::move(*read[index]));
    }
    return store;
}

ProjectStore ProjectStore::placedIn(const fs::path& folder) const {
    ProjectStore placed = *this;
    placed.folder_ = folder;
    return placed;
}

std::vector<std::string> ProjectStore::fileNames() const {
    const auto names = std::views::keys(files_);
    return {names.begin(), names.end()};
}

bool ProjectStore::hasChangedOnDisk() const {
    if (!folder_) {
        return false;
    }
    const FolderLock lock(*folder_);
    const FolderContents contents = readFolder(*folder_);
    return !sameAssets(contents.files, files_) || contents.warnings.size() != warnings_.size();
}

Result<ProjectStore> ProjectStore::reopened() const {
    Result<ProjectStore> fresh = open(folder_.value());
    for (const auto& [part, value] : partsOf(saved_)) {
        if (fresh && fresh->isUnread(part)) {
            addPart(fresh->saved_, part, value);
        }
    }
    return fresh;
}

void ProjectStore::takePart(const Path& part, const std::string& name, Result<YamlFile> file) {
    const auto [entry, isFirst] = sources_.try_emplace(part, Source{.name = name, .originalBytes = files_.at(name)});
    Source& source = entry->second;
    if (!isFirst) {
        file = failure("{} holds the same part of the project; keep one of the two", source.name);
    }
    if (file) {
        addPart(saved_, part, file->root().value);
        source.original = std::make_shared<const YamlFile>(std::move(*file));
        return;
    }
    source.unread = source.unread || isFirst;
    problems_.push_back(file.error());
    problems_.back().place.file = name;
}

std::string ProjectStore::nameOf(const Path& part) const {
    const auto found = sources_.find(part);
    return found != sources_.end() ? found->second.name : part.text() + ".yaml";
}

const ProjectStore::Source* ProjectStore::sourceFor(const Path& part, const std::map<Path, Value>& parts) const {
    if (const auto found = sources_.find(part); found != sources_.end()) {
        return &found->second;
    }
    // A renamed map keeps its comments: it goes on from the file that is gone and had its size.
    const auto sizeOf = [](const Value& map) { return RecordView(map).grid(fields::map::rows).bounds(); };
    for (const auto& [other, source] : sources_) {
        if (isFilePerRecord(part) && other[0] == part[0] && source.original && !parts.contains(other) &&
            sizeOf(source.original->root().value) == sizeOf(parts.at(part))) {
            return &source;
        }
    }
    return nullptr;
}

Result<Files> ProjectStore::filesOf(const Project& project) const {
    const std::map<Path, Value> before = partsOf(saved_);
    const std::map<Path, Value> parts = partsOf(project);
    Files files = files_;
    std::erase_if(files, [](const auto& file) { return isAsset(file.first); });
    files.insert(project.assets().begin(), project.assets().end());
    const auto refusal = [&](const Path& part) {
        return inFile(nameOf(part), "it could not be read, so saving would destroy what it holds; mend it first");
    };
    for (const auto& [part, value] : before) {
        if (!parts.contains(part)) {
            if (isUnread(part)) {
                return refusal(part);
            }
            files.erase(nameOf(part));
        }
    }
    for (const auto& [part, value] : parts) {
        if (const auto earlier = before.find(part); earlier != before.end() && earlier->second == value) {
            continue;
        }
        if (std::max(value.members().size(), RecordView(value).steps(fields::map::entities).size()) >
            Table::maxRecords) {
            return inFile(nameOf(part), tooManyEntries());
        }
        const Source* source = sourceFor(part, parts);
        const YamlFile* original = source != nullptr ? source->original.get() : nullptr;
        if (isUnread(part)) {
            return refusal(part);
        }
        if (original != nullptr && original->root().value.members() == value.members()) {
            files[nameOf(part)] = source->originalBytes;
        } else if (original == nullptr && value.members().empty() && part.size() == 1) {
            files.erase(nameOf(part));
        } else if (Result<std::string> text =
                       original != nullptr ? spliced(*original, value) : YamlWriter().file(value)) {
            files[nameOf(part)] = std::make_shared<const std::string>(std::move(*text));
        } else {
            return inFile(nameOf(part), text.error().message);
        }
    }
    return files;
}

Result<void> ProjectStore::commit(const Project& project, const fs::path& folder, const Files& present, Disk& disk) {
    Result<Files> files = filesOf(project);
    const FolderLock lock(folder);
    Result<void> outcome = files ? recoverFolder(folder, disk) : failure(files);
    if (!outcome) {
        return outcome;
    }
    const std::vector<FileChange> changes = changesBetween(present, *files);
    for (const FileChange& change : changes) {
        if (change.bytes && change.bytes->size() > maxFileSize) {
            return inFile(change.name, fmt::format("it would be over {} MiB, and could not be opened again; split it",
                                                   maxFileSize >> 20U));
        }
        if (!isOnDisk(folder / change.name, bytesOf(present, change.name))) {
            return inFile(change.name, "it has changed on disk since it was opened, and saving would overwrite that; "
                                       "save into another folder");
        }
    }
    if ((outcome = commitFiles(folder, changes, disk))) {
        saved_ = project;
        files_ = std::move(*files);
    }
    return outcome;
}

Result<void> ProjectStore::save(const Project& project, Disk& disk) {
    return commit(project, folder_.value(), files_, disk);
}

Result<void> ProjectStore::saveAs(const Project& project, const fs::path& folder, Disk& disk) {
    std::error_code error;
    if (folder_ && fs::equivalent(folder, *folder_, error)) {
        return save(project, disk);
    }
    // Hidden files do not count, so that a fresh git repository will do.
    const auto isVisible = [](const fs::directory_entry& entry) {
        return !entry.path().filename().string().starts_with('.');
    };
    if (std::ranges::any_of(fs::directory_iterator(folder, error), isVisible)) {
        return inFile(folder.string(), "this folder is not empty; choose a new or empty one");
    }
    const bool made = fs::create_directories(folder, error);
    const fs::path target = error ? fs::path() : fs::canonical(folder, error);
    if (error) {
        return inFile(folder.string(), fmt::format("the folder cannot be made: {}", error.message()));
    }
    Result<void> outcome = commit(project, target, {}, disk);
    if (outcome) {
        folder_ = target;
    } else if (made) {
        fs::remove_all(target, error);
    }
    return outcome;
}

void ProjectStore::locate(std::span<Problem> problems) const {
    std::map<Path, std::shared_ptr<const YamlFile>> asSaved;
    for (Problem& problem : problems) {
        if (problem.path.empty() || !problem.place.file.empty()) {
            continue;
        }
        const Path part = partOfPath(problem.path);
        const auto [entry, isFirst] = asSaved.try_emplace(part);
        if (const Bytes bytes = isFirst ? bytesOf(files_, nameOf(part)) : nullptr) {
            if (const auto source = sources_.find(part);
                source != sources_.end() && source->second.originalBytes == bytes) {
                entry->second = source->second.original;
            } else if (Result<YamlFile> file = readYaml(bytes, part)) {
                entry->second = std::make_shared<const YamlFile>(std::move(*file));
            }
        }
        problem.place = entry->second ? entry->second->placeOf(problem.path, part.size(), problem.cell) : Place{};
        problem.place.file = nameOf(part);
    }
}

bool ProjectStore::isUnread(const Path& path) const {
    const auto found = sources_.find(partOfPath(path));
    return found != sources_.end() && found->second.unread;
}

bool ProjectStore::followsFromUnreadFile(const Problem& problem) const {
    // Without project.yaml the project's own columns are unknown, and with them much that names them. A tactic
    // may name a record of any table.
    const bool isOfTactic = tacticOf(problem.path).has_value();
    return isUnread(problem.missing) || isUnread(settingsPath()) ||
           (isOfTactic &&
            std::ranges::any_of(allTables, [&](TableKind table) { return isUnread(Path(infoOf(table).key)); }));
}

} // namespace emberforge
