#include "core/storage/layout.h"

#include "core/base/text.h"
#include "core/storage/commit.h"

namespace emberforge {

namespace {

constexpr std::array<std::string_view, 2> assetFolders{"art", "tactics"};

bool isHidden(std::string_view name) {
    return name.starts_with('.') || name.find("/.") != std::string_view::npos;
}

bool isRecordFolder(std::string_view name) {
    const std::optional<TableKind> table = tableFromKey(name);
    return table && infoOf(*table).filePerRecord;
}

void readInto(FolderContents& contents, const std::filesystem::path& folder, const std::string& prefix, int depth) {
    constexpr int deepest = 8;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder / prefix, error); entry != end(entry);
         entry.increment(error)) {
        const std::string name = prefix + entry->path().filename().string();
        if (name.ends_with(beforeSaveSuffix)) {
            contents.warnings.push_back(
                {.message = fmt::format("a save was cut short and undone, but for {}, which has been changed since; "
                                        "this is how it was before, so compare the two and delete this one",
                                        name.substr(0, name.size() - beforeSaveSuffix.size())),
                 .severity = Severity::Warning,
                 .place = {.file = name}});
            continue;
        }
        const bool isFolder = entry->is_directory(error);
        if (isFolder ? depth == deepest || !(isRecordFolder(name) || isAsset(name + "/"))
                     : !partOfFile(name) && !isAsset(name)) {
            continue;
        }
        const Result<std::filesystem::path> target = resolveInside(folder, name);
        if (isFolder && target) {
            // A link to a folder could lead in a circle, so only those at the top are followed.
            if (depth == 0 || !entry->is_symlink(error)) {
                readInto(contents, folder, name + "/", depth + 1);
            }
        } else if (Result<std::string> bytes = target ? readFile(*target) : failure(target)) {
            contents.files.emplace(name, std::make_shared<const std::string>(std::move(*bytes)));
        } else {
            contents.problems.push_back({.message = bytes.error().message, .place = {.file = name}});
        }
    }
}

} // namespace

std::optional<Path> partOfFile(std::string_view name) {
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    const Path part(name.substr(0, dot));
    if (isHidden(name) || part.empty() ||
        !(equalsIgnoringCase(name.substr(dot), ".yaml") || equalsIgnoringCase(name.substr(dot), ".yml"))) {
        return std::nullopt;
    }
    const bool fits = isRecordFolder(part[0]) ? part.size() == 2
                                              : part.size() == 1 && (tableFromKey(part[0]) || part == settingsPath());
    return fits ? std::optional(part) : std::nullopt;
}

Path partOfPath(const Path& path) {
    return path.first(isFilePerRecord(path) ? 2 : 1);
}

bool isAsset(std::string_view name) {
    return !isHidden(name) && name.find('/') != std::string_view::npos &&
           std::ranges::find(assetFolders, name.substr(0, name.find('/'))) != assetFolders.end();
}

bool isFilePerRecord(const Path& path) {
    return !path.empty() && isRecordFolder(path[0]);
}

std::map<Path, Value> partsOf(const Project& project) {
    std::map<Path, Value> parts{{settingsPath(), project.settings()}};
    for (const TableKind table : allTables) {
        Value::Members members;
        for (const Record& record : project.table(table).records()) {
            if (infoOf(table).filePerRecord) {
                parts.emplace(RecordKey{table, record.id}.path(), record.fields);
            } else {
                members.push_back({record.id.text(), record.fields});
            }
        }
        if (!infoOf(table).filePerRecord) {
            parts.emplace(Path(infoOf(table).key), Value(std::move(members)));
        }
    }
    return parts;
}

void addPart(Project& project, const Path& part, const Value& value) {
    const Value members = value.isMembers() ? value : Value(Value::Members{});
    if (part == settingsPath()) {
        project.setSettings(members);
        return;
    }
    Table& table = project.editTable(*tableFromKey(part[0]));
    if (isFilePerRecord(part)) {
        table.append({Id(part[1]), members});
        return;
    }
    for (const Member& member : members.members()) {
        table.append({Id(member.key), member.value});
    }
}

FolderContents readFolder(const std::filesystem::path& folder) {
    FolderContents contents;
    readInto(contents, folder, "", 0);
    return contents;
}

} // namespace emberforge
