// Everything a designer has made, as one value. Copies are cheap and share whatever they have in common.
#pragma once

#include "core/base/path.h"
#include "core/model/schema.h"
#include "core/model/table.h"

#include <map>

namespace emberforge {

/// Files that the project holds as they are, such as pictures, by their path in its folder.
using Assets = std::map<std::string, std::shared_ptr<const std::string>, std::less<>>;

class Project {
public:
    /// The first part of the path of the project's own fields.
    static constexpr std::string_view settingsKey = "project";

    const Value& settings() const { return settings_; }
    const Schema& schema() const { return *schema_; }
    const Table& table(TableKind kind) const { return tables_[static_cast<std::size_t>(kind)]; }
    const Assets& assets() const { return *assets_; }

    /// These are for storage and edit/, which keep the project consistent.
    void setSettings(Value settings);
    Table& editTable(TableKind kind) { return tables_[static_cast<std::size_t>(kind)]; }
    Assets& editAssets();

    friend bool operator==(const Project& a, const Project& b);

private:
    Value settings_{Value::Members{}};
    std::shared_ptr<const Schema> schema_ = std::make_shared<Schema>(Value());
    std::array<Table, allTables.size()> tables_;
    std::shared_ptr<Assets> assets_ = std::make_shared<Assets>();
};

bool sameAssets(const Assets& a, const Assets& b);

struct RecordKey {
    TableKind table{};
    Id id;

    /// The record that a path lies in.
    static std::optional<RecordKey> of(const Path& path);
    Path path() const { return Path(infoOf(table).key) / id.text(); }
    friend auto operator<=>(const RecordKey&, const RecordKey&) = default;
};

inline Path settingsPath() {
    return Path(Project::settingsKey);
}

} // namespace emberforge
