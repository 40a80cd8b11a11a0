// Leaves out the weapons that cannot come into a game, so that a duel costs no more for a table of thousands.
#pragma once

#include "core/model/project.h"

namespace emberforge {

/// Keeps those `wanted`, and any whose id stands in the rest of the project, in `script`, or in a weapon that is kept.
/// If one that is wanted is missing, it keeps all, for the error to suggest from.
Project withoutIdleWeapons(Project project, std::span<const Id> wanted, std::string_view script);

} // namespace emberforge
