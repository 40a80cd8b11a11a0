// Time: whose turn comes next, what happens between turns, and when the game is over.
#pragma once

#include "core/game/fight.h"

namespace emberforge {

/// Carries out what effects have put off, then ends the game if it is lost or won. The goal is looked at only if
/// `goalMayHold`, or someone has died.
void settleStep(Fight& fight, bool goalMayHold);
/// Ends rounds and passes over the idle, until a living actor is due or the game is over.
void advance(Fight& fight);

} // namespace emberforge
