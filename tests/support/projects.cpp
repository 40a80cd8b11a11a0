#include "tests/support/projects.h"

#include "core/base/grid_text.h"
#include "core/edit/typed.h"
#include "core/model/formulas.h"

#include <fstream>

namespace emberforge::test {

ProjectStore sampleStore(std::string_view name, const Texts& files) {
    const ProjectStore store = must(ProjectStore::builtIn(name));
    FolderContents contents{must(store.filesOf(store.project())), {}};
    for (const auto& [file, text] : files) {
        contents.files[file] = std::make_shared<const std::string>(text);
    }
    return ProjectStore::fromFiles(std::move(contents));
}

Project sample(std::string_view name, const Texts& files) {
    const ProjectStore store = sampleStore(name, files);
    if (!store.problems().empty()) {
        throw std::runtime_error(store.problems().front().text());
    }
    return store.project();
}

std::string mapYaml(std::string_view rows, const std::vector<std::string>& entities) {
    std::string text = "rows: |\n";
    for (const std::string_view row : split(rows, '|')) {
        text += fmt::format("  {}\n", row);
    }
    text += entities.empty() ? "" : "entities:\n";
    for (const std::string& entity : entities) {
        text += fmt::format("  - {{{}}}\n", entity);
    }
    return text;
}

Project with(Project project, std::string_view path, std::string_view typed) {
    return must(setTyped(std::move(project), Path(path), typed));
}

std::string textAt(const Project& project, std::string_view path) {
    const FieldAt at = must(findFieldAt(project, Path(path)));
    return typedText(at.owner.view, *at.field);
}

Number numberAt(const Project& project, std::string_view path) {
    const FieldAt at = must(findFieldAt(project, Path(path)));
    const Expression value = must(Formulas(project).field(at.owner, *at.field)).value();
    if (!value.isConstant()) {
        throw std::runtime_error(fmt::format("{} needs a fight", path));
    }
    return value.constant();
}

std::string rowsOf(const Project& project, std::string_view map) {
    const Grid& grid = MapView::find(project, Id(map)).value().grid();
    std::string rows;
    for (int y = 0; y < grid.height(); ++y) {
        rows += (y == 0 ? "" : "|") + rowText(grid, y);
    }
    return rows;
}

Folder::Folder() : path_(std::filesystem::path(root_.path().toStdString()) / "Łódź" / "巨人 map") {
    std::filesystem::create_directories(path_);
}

void Folder::write(const std::string& name, std::string_view bytes) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << bytes;
}

std::string Folder::read(const std::string& name) const {
    return must(readFile(path_ / name));
}

Texts Folder::contents() const {
    Texts texts;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path_)) {
        if (entry.is_regular_file()) {
            texts[entry.path().lexically_relative(path_).string()] = must(readFile(entry.path()));
        }
    }
    return texts;
}

} // namespace emberforge::test
