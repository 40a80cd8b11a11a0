// Draws records without Qt: the built-in sprites as they were rendered at build time, and the project's PNG files.
#pragma once

#include "core/exchange/export.h"
#include "core/storage/built_in.h"

namespace emberforge {

/// PNG files, each named as its sprite.
std::span<const BuiltInFile> builtInSpriteFiles();
/// A record with no picture, or with an SVG file for one, is a block of colour. The latter adds to `warnings`.
DrawRecord drawWithoutQt(const Project& project, std::vector<Problem>& warnings);

} // namespace emberforge
