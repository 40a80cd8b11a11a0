// Notes what a piece of game has depended on, so that odds know which states play alike, and when they mean nothing.
#pragma once

#include "core/base/number.h"

namespace emberforge {

struct Named;

/// The engine only ever sets these. Clear them, play, and look.
struct Readings {
    /// A formula read someone's hit points or percent, or something other than damage changed them.
    bool health = false;
    /// A formula read the number of the round.
    bool round = false;
    /// A formula read the damage of a hit.
    bool dealt = false;
    /// An attack that was pulled would have dealt its damage.
    bool pulledBlowLanded = false;
    /// A formula failed, and counted as 0. What it belongs to may be null.
    Number fault;
    const Named* faulty = nullptr;
};

/// Of this thread.
inline Readings& readings() {
    thread_local Readings noted;
    return noted;
}

} // namespace emberforge
