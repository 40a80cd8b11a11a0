// The design rule that keeps a duel's chance to win between two bounds.
#pragma once

#include "core/model/record_view.h"
#include "core/odds/matchup.h"

namespace emberforge {

/// `rule` is a design rule of that kind.
Matchup matchupOfRule(const RecordView& rule);
/// Five points either side of `win`, in whole percents. A rule for the same duel is changed, not doubled.
Project keepOdds(Project project, const Matchup& matchup, double win);

} // namespace emberforge
