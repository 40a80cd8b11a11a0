// A duel as a small project of its own, which the engine plays like any other.
#pragma once

#include "core/base/problem.h"
#include "core/model/project.h"

namespace emberforge {

struct Duellist {
    Id actor;
    /// By default its own.
    Id weapon{};

    friend bool operator==(const Duellist&, const Duellist&) = default;
};

/// "unkindled:storm_ruler"
Duellist duellistFromText(std::string_view text);
/// "Unkindled with Storm Ruler"
std::string nameOf(const Project& project, const Duellist& duellist);

/// In place of hit points.
bool countsPercent(const Project& project, const Duellist& duellist);
/// Whether an actor's own ability costs money, or uses up one of its counters.
bool isItem(const Project& project, const Id& id);

enum class Footwork : bool { Standing, Free };

/// Whether the project names a map for its duels.
bool hasDuelMap(const Project& project);

/// Its one map holds the player and an enemy who has noticed him, and is won when no foe is left. Neither has items.
/// The player holds his own weapon; Start::weapon gives him another.
Result<Project> duelProject(Project project, const Id& player, const Duellist& enemy, Footwork footwork);

} // namespace emberforge
