// The samples and the starter project, compiled into the programs.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace emberforge {

struct BuiltInFile {
    /// The project's name, a slash, and the file's path in it.
    std::string_view name;
    std::string_view bytes;
};

/// What New makes. It is not listed among the samples.
inline constexpr std::string_view starterProject = "starter";

std::span<const BuiltInFile> builtInFiles();
std::vector<std::string> sampleNames();

} // namespace emberforge
