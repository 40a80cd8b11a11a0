// Merges the values of three versions of a file, so that git, which compares lines, has only their comments to merge.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>

namespace emberforge {

/// The common ancestor, ours and theirs.
using ThreeTexts = std::array<std::string, 3>;

/// Each text with the merged values spliced into it. None if both sides changed the same thing, a version cannot be
/// read, or `file`, which may have any folders before it, is none of a project's YAML files.
std::optional<ThreeTexts> premerged(const std::filesystem::path& file, ThreeTexts texts);

} // namespace emberforge
