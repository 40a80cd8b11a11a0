// Who may stand where, and getting there: walking, being pushed, teleporting and going through doors.
#pragma once

#include "core/game/fight.h"

namespace emberforge {

enum class Side : bool { Enemy, Player };

inline Side sideOf(ActorIndex index) {
    return index == thePlayer ? Side::Player : Side::Enemy;
}

/// The terrain, solid object or actor that keeps one of this side off the cell; null if nothing does.
const Named* blockerAt(const Rules& rules, const Level& level, Cell cell, Side side);
/// The nearest cell that is free and not deadly.
std::optional<Cell> standingRoomNear(const Rules& rules, const Level& level, Cell cell, Side side);

void walk(Fight& fight, ActorIndex walker, Direction direction);
/// The scene's target flies away from the hit.
void push(Fight& fight, const Scene& scene, int cells);
/// Only the player changes maps.
void teleport(Fight& fight, ActorIndex traveller, const Spot& to);

} // namespace emberforge
