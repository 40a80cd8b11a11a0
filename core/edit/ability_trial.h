// A throwaway project in which an ability can be tried against dummies.
#pragma once

#include "core/model/project.h"

namespace emberforge {

struct AbilityTrial {
    Project project;
    Id map;
};

/// The project with one more map, whose goal is never met. The player is whoever has the ability or may hold the
/// weapon that has it, or else is given it. Where its condition asks for a counter's value or for a certain target,
/// the trial starts with those; where it waits for harm, a dummy hits back or the player can wound himself.
AbilityTrial trialOf(const Project& project, const Id& ability);

} // namespace emberforge
