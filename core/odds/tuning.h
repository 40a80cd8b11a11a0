// What one number does to a duel: the curve of the chance to win, and the value that gives a wanted chance.
#pragma once

#include "core/base/work.h"
#include "core/odds/dial.h"

namespace emberforge {

struct CurvePoint {
    Dial::Notch notch = 0;
    double win = 0;
    /// 0 if it is exact.
    std::int64_t runs = 0;
};

/// At up to `points` notches, evenly spread from one to the other, and at the present one if it lies between.
/// As many again go to finding just where it jumps.
Result<std::vector<CurvePoint>> curveOf(const Project& project, const Matchup& matchup, const Dial& dial,
                                        Dial::Notch from, Dial::Notch to, std::int64_t points,
                                        const Progress& progress = {});

struct Solution {
    CurvePoint nearest;
    /// Whether that is within a point of the target.
    bool reached = false;
};

/// Searches outward from the present value. Of values that do equally well, it gives the one that changes least.
Result<Solution> solveFor(const Project& project, const Matchup& matchup, const Dial& dial, double target,
                          const Progress& progress = {});

} // namespace emberforge
