// Notes what a piece of game has depended on, so that exact odds know which states are sure to play alike.
#pragma once

namespace emberforge {

/// The engine only ever sets these. Clear them, play, and look.
struct Readings {
    /// A formula read someone's hit points or percent, or something other than damage changed them.
    bool health = false;
    /// A formula read the number of the round.
    bool round = false;
};

/// Of this thread.
inline Readings& readings() {
    thread_local Readings noted;
    return noted;
}

} // namespace emberforge
