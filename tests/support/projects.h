// Projects and folders for tests.
#pragma once

#include "core/model/map_view.h"
#include "core/storage/project_store.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace emberforge::test {

using Texts = std::map<std::string, std::string>;

/// A built-in project, with `files` added or put in place of its own.
ProjectStore sampleStore(std::string_view name = "profane-capital", const Texts& files = {});
Project sample(std::string_view name = "profane-capital", const Texts& files = {});
/// The YAML of a map: rows with | between them, and entities as they stand between braces.
std::string mapYaml(std::string_view rows, const std::vector<std::string>& entities = {});

/// As typed in the editor; it must fit.
Project with(Project project, std::string_view path, std::string_view typed);
/// The field's value as it would be typed.
std::string textAt(const Project& project, std::string_view path);
/// The field's number; it must have one.
Number numberAt(const Project& project, std::string_view path);
/// With | between them.
std::string rowsOf(const Project& project, std::string_view map);

/// A temporary folder whose name needs more than ASCII, as users' folders do.
class Folder {
public:
    Folder();
    const std::filesystem::path& path() const { return path_; }
    void write(const std::string& name, std::string_view bytes) const;
    std::string read(const std::string& name) const;
    /// Every file in it, hidden ones too.
    Texts contents() const;

private:
    QTemporaryDir root_;
    std::filesystem::path path_;
};

} // namespace emberforge::test
