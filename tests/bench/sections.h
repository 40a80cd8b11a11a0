// The parts of the benchmark, a file to each. The seed makes their inputs.
#pragma once

#include "core/base/dice.h"
#include "tests/bench/rows.h"

namespace emberforge::bench {

Section savingSection(Seed seed);
Section mapSection(Seed seed);
Section editorSection(Seed seed);
Section tableSection(Seed seed);
Section playSection(Seed seed);
Section oddsSection(Seed seed);
Section commandSection(Seed seed);
Section exchangeSection(Seed seed);

} // namespace emberforge::bench
