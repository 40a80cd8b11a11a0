// Recorded runs, played again to see whether a change has broken them.
#pragma once

#include "core/game/playthrough.h"

namespace emberforge {

/// The fields of a playtest that replays the run up to its present position and must end with its outcome.
/// The run must be pure.
Value recordingOf(const Playthrough& run);

struct Replay {
    /// As far as it got. None if it could not start.
    std::optional<Playthrough> run;
    /// The first turn that went otherwise than it had; none if all went alike.
    std::optional<std::size_t> firstDifference;
    /// Why it could not be played to its end, or how it ended otherwise than it must. Empty if it passed.
    std::string failure;

    bool passed() const { return failure.empty(); }
    /// The round in which the first difference began.
    std::optional<std::int64_t> differingRound() const;
    /// One line for people.
    std::string summary() const;
};

Replay replayPlaytest(const std::shared_ptr<const Rules>& rules, const RecordView& playtest);
/// The same start, seed and actions, all of them, under other rules. Tweaks and edits are left out.
Replay replayRun(const std::shared_ptr<const Rules>& rules, const Playthrough& run);

} // namespace emberforge
