#include "core/storage/premerge.h"

#include "core/storage/merge.h"
#include "core/storage/project_store.h"

namespace emberforge {

std::optional<ThreeTexts> premerged(const std::filesystem::path& file, ThreeTexts texts) {
    const std::string inFolder = (file.parent_path().filename() / file.filename()).string();
    const std::string name = partOfFile(inFolder) ? inFolder : file.filename().string();
    std::vector<ProjectStore> stores;
    for (const std::string& text : texts) {
        stores.push_back(ProjectStore::fromFiles({{{name, std::make_shared<const std::string>(text)}}, {}}));
        if (!partOfFile(name) || !stores.back().problems().empty()) {
            return std::nullopt;
        }
    }
    const Merged merged = merge(stores[0].project(), stores[1].project(), stores[2].project(), Favour::Mine);
    for (std::size_t side = 0; side < texts.size(); ++side) {
        const Result<Files> files = stores[side].filesOf(merged.project);
        if (!merged.conflicts.empty() || !files) {
            return std::nullopt;
        }
        texts[side] = *files->at(name);
    }
    return texts;
}

} // namespace emberforge
