// A move set read as inputs and their abilities, with the rule for when two moves clash.
#pragma once

#include "core/model/choices.h"
#include "core/model/record_view.h"

namespace emberforge {

struct BoundMove {
    /// Its position in the move set's list.
    std::size_t index = 0;
    Id ability;
    Button button{};
    Stick stick{};
    /// An earlier ability on the same input that is always legal, so that this move is never used.
    std::optional<Id> hiddenBy{};
};

/// Whether it has no condition and is not for once only.
bool isAlwaysLegal(const Project& project, const Id& id);
std::vector<BoundMove> boundMoves(const Project& project, const RecordView& moveSet);
/// An actor's abilities or a weapon's skills, then those of its move set.
std::vector<Id> abilitiesGivenBy(const Project& project, const RecordView& record);
bool givesAbility(const Project& project, const RecordView& record, const Id& ability);

} // namespace emberforge
