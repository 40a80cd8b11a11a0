// The fuzz targets: each gives any bytes to a parser, and throws if the result breaks a promise.
#pragma once

#include "core/storage/project_store.h"

#include <array>

namespace emberforge::fuzz {

struct Target {
    std::string_view name;
    void (*run)(std::string_view input);
    /// Good inputs to start from, made of the samples.
    std::vector<std::string> (*seeds)();
};

extern const Target formulas;
extern const Target tactics;
/// The first line is a sample's file, as in starter/weapons.yaml. The rest takes its place.
extern const Target projects;
/// The first line is an extension, as in .tmx. The rest is the file.
extern const Target imports;

inline constexpr std::array targets{&formulas, &tactics, &projects, &imports};

// What the targets share.

void require(bool holds, std::string_view promise);
/// The first line, and what follows it.
std::pair<std::string_view, std::string_view> splitOffFirstLine(std::string_view input);
/// Each is read once.
const std::map<std::string, ProjectStore, std::less<>>& samples();
/// Whether its maps are small enough to be saved and checked many times a second.
bool isSmall(const Project& project);
/// Unless the save is refused, opening what it wrote gives the project again.
void requireSavesWhole(const ProjectStore& store, const Project& project);
/// Checks it, compiles it whatever its errors, and plays a few turns.
void checkAndPlay(const Project& project, const ProjectStore& store);

} // namespace emberforge::fuzz
