// Binding abilities to the inputs of a move set.
#pragma once

#include "core/model/bound_moves.h"

namespace emberforge {

Path movesPath(const Id& moveSet);
/// Adds the move, unless the input has it already. One that would be hidden by a move that is always legal goes ahead
/// of that one if it is itself only sometimes legal, so that both can be used.
Project bindMove(Project project, const Id& moveSet, const Id& ability, Button button, Stick stick);

} // namespace emberforge
