#include "core/storage/built_in.h"

#include <algorithm>

namespace emberforge {

std::vector<std::string> sampleNames() {
    std::vector<std::string> names;
    for (const BuiltInFile& file : builtInFiles()) {
        const std::string_view project = file.name.substr(0, file.name.find('/'));
        if (project != starterProject && std::ranges::find(names, project) == names.end()) {
            names.emplace_back(project);
        }
    }
    return names;
}

} // namespace emberforge
