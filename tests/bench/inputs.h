// Projects to time, generated from a seed.
#pragma once

#include "core/base/dice.h"
#include "core/model/project.h"
#include "tests/support/must.h"

namespace emberforge::bench {

enum class Terrain : bool { Dungeon, Caves };

struct Size {
    std::string_view name;
    int width = 0;
    int height = 0;
    int entities = 1;
    /// In all; never fewer than the sample has.
    int weapons = 0;
    Terrain terrain = Terrain::Dungeon;
};

inline constexpr Size small{"small", 80, 26, 30};
inline constexpr Size large{"large", 2048, 2048, 10'000, 5000};
inline constexpr Size tenfold{"tenfold", 6480, 6480, 100'000, 50'000};
inline constexpr std::array sizes{small, large, tenfold};

/// Profane Capital with more weapons, and one more map as its start. The map's player is one whom nothing kills.
Project generatedGame(const Size& size, Seed seed);
inline const Id generatedMap("generated");
/// Tiered Dungeon with more weapons on its template.
Project generatedArmoury(const Size& size, Seed seed);
Project sample(std::string_view name);

using test::must;

} // namespace emberforge::bench
