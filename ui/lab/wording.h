// Chances and their changes in the words that all of the Lab uses.
#pragma once

#include "core/odds/odds.h"

#include <QString>

namespace emberforge {

QString percent(double chance, int places = 1);
/// With a ≈ before it if it is sampled.
QString percentOf(double chance, std::int64_t runs, int places = 1);
/// With the user's decimal mark, and no zeros after it that say nothing.
QString decimal(double value, int places = 1);
/// "▲ 4.2", in points; empty if it is too small to show.
QString shiftText(double before, double after);
/// "Exact", or from how many duels and within what.
QString certaintyOf(const Odds& odds);

} // namespace emberforge
