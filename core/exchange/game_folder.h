// The exported game: the player, the project with its art, and a launcher.
#pragma once

#include "core/exchange/export.h"

namespace emberforge {

inline constexpr std::string_view playerProgram = "emberforge-player";
inline constexpr std::string_view gameLauncher = "play.sh";

/// The changes that make `folder` hold the game. Fails unless it is new, empty, or an earlier export.
Result<Output> gameOutput(const Project& project, const ProjectStore& store, const std::filesystem::path& folder);
/// Once the files are written: lets the player and the launcher be run, and warns where the disk cannot do that.
void finishGameFolder(const std::filesystem::path& folder, Output& output);

} // namespace emberforge
