#include "core/edit/pictures.h"

#include "core/base/text.h"
#include "core/model/validation.h"

#include <filesystem>

namespace emberforge {

AddedPicture addPicture(Project project, std::string_view fileName, std::string bytes) {
    const std::filesystem::path file(fileName);
    const auto pathOf = [&](const Id& id) {
        return std::string(Picture::folder) + id.text() + lowered(file.extension().string());
    };
    const Id stem = Id::fromName(file.stem().string());
    std::string name = pathOf((stem.empty() ? Id("picture") : stem).firstFree([&](const Id& id) {
        return project.assets().contains(pathOf(id)) && *project.assets().at(pathOf(id)) != bytes;
    }));
    project.editAssets().emplace(name, std::make_shared<const std::string>(std::move(bytes)));
    return {std::move(project), std::move(name)};
}

} // namespace emberforge
