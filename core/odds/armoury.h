// Weapons side by side: each against one enemy, and each against all.
#pragma once

#include "core/base/work.h"
#include "core/odds/matchup.h"

namespace emberforge {

struct WinChance {
    double win = 0;
    double rounds = 0;
    /// 0 if it is exact.
    std::int64_t runs = 0;
};

struct WeaponFigures {
    /// The mean of an opening normal attack, misses included, for each round that it takes.
    double damagePerRound = 0;
    /// Of normal attacks on an enemy who does not fight back. None if they may never kill.
    std::optional<double> roundsToKill;
    WinChance duel;
};

/// For the matchup with each of these weapons in the player's hands. `take` is called from any thread, with a weapon's
/// position, as its figures are ready; not for one that he may not hold.
Result<void> weighWeapons(const Project& project, const Matchup& matchup, std::span<const Id> weapons,
                          const Progress& progress, const std::function<void(std::size_t, const WeaponFigures&)>& take);

struct Matrix {
    /// The player with each weapon that he may hold. In a project without any, each fighter.
    std::vector<Duellist> rows;
    std::vector<Id> enemies;
    /// Row by row.
    std::vector<WinChance> cells;

    const WinChance& at(std::size_t row, std::size_t enemy) const { return cells[row * enemies.size() + enemy]; }
    /// Null if it has no such row or enemy.
    const WinChance* find(const Duellist& row, const Id& enemy) const;
    /// The mean chance to win against all the enemies.
    double power(std::size_t row) const;
};

/// Takes the player, the tactic and the round limit from the matchup.
Result<Matrix> matrixOf(const Project& project, const Matchup& matchup, const Progress& progress = {});

/// For each row, one that beats it in every way, if there is one: it costs no more, wins at least as often against
/// every enemy, and is better at one of those. A row without a cost takes no part.
std::vector<std::optional<std::size_t>> outclassedBy(const Matrix& matrix,
                                                     std::span<const std::optional<double>> costs);

} // namespace emberforge
