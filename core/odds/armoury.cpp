#include "core/odds/armoury.h"

#include "core/base/outcomes.h"
#include "core/model/map_view.h"
#include "core/model/record_fields.h"
#include "core/odds/duel.h"
#include "core/odds/duel_odds.h"
#include "core/odds/roster.h"

namespace emberforge {

namespace {

WinChance chanceOf(const Odds& odds) {
    return {odds.win, odds.rounds, odds.runs};
}

/// Both stand side by side, whatever the duel's map.
double damagePerRound(const Duel& duel) {
    State before = duel.opening();
    before[theEnemy].cell = before[thePlayer].cell + Direction::East;
    before.level.occupancy.rebuild(before.level.actors);
    const Action attack = Action::attack(Direction::East);
    if (before.due != thePlayer || refusalOf(duel.rules(), before, attack)) {
        return 0;
    }
    double damage = 0;
    double ticks = 0;
    State state;
    Events events;
    forEachResult(
        [&](Dice& dice) {
            events.clear();
            step(duel.rules(), state = before, attack, dice, &events);
            std::int64_t dealt = 0;
            for (const Event& event : events) {
                dealt += event.type == EventType::Damage && event.targetIndex == theEnemy ? event.amount : 0;
            }
            return std::pair(dealt, state[thePlayer].due);
        },
        [&](std::pair<std::int64_t, Ticks> turn, double probability) {
            damage += probability * static_cast<double>(turn.first);
            ticks += probability * static_cast<double>(turn.second);
        });
    return ticks > 0 ? damage / ticks * ticksPerRound : 0;
}

Result<WeaponFigures> figuresOf(const Duel& duel, const Progress& progress) {
    const Result<Odds> fought = oddsOf(duel, lightEffort, progress);
    const Result<Odds> unopposed =
        fought ? oddsOf(duel.preferring({}).againstSittingEnemy(), lightEffort, progress) : fought;
    return unopposed.map([&](const Odds& odds) {
        return WeaponFigures{damagePerRound(duel), odds.win > 1 - 1e-6 ? std::optional(odds.rounds) : std::nullopt,
                             chanceOf(*fought)};
    });
}

/// On every core. `work` gets each weapon's position, and the duel in which the player holds it if he may.
Result<void> forEachHeld(const Project& project, Matchup matchup, std::span<const Id> weapons, const Progress& progress,
                         const std::function<Result<void>(std::size_t, const Result<Duel>&)>& work) {
    // The rules are compiled once for a batch, which bounds their memory however long the table is.
    constexpr std::size_t batchSize = 256;
    matchup.player.weapon = {};
    const auto shareOf = [&](std::size_t count) {
        return static_cast<double>(count) / static_cast<double>(weapons.size());
    };
    Result<void> outcome;
    for (std::size_t first = 0; outcome && first < weapons.size(); first += batchSize) {
        const std::span<const Id> batch = weapons.subspan(first, std::min(batchSize, weapons.size() - first));
        outcome = Duel::stage(project, matchup, batch).and_then([&](const Duel& staged) {
            return shareOut(batch.size(), 0, progress.part(shareOf(first), shareOf(first + batch.size())),
                            [&](std::size_t weapon, std::size_t /*thread*/) {
                                return work(first + weapon, staged.holding(batch[weapon]));
                            });
        });
    }
    return outcome;
}

std::vector<Duellist> rowsFor(const Project& project, const Id& player) {
    std::vector<Duellist> rows;
    for (const Id& id : weaponsOf(project)) {
        if (allowsHolder(RecordView::find(project, {TableKind::Weapons, id})->ids(fields::weapon::holders), player,
                         false, true)) {
            rows.push_back({player, id});
        }
    }
    if (rows.empty()) {
        std::ranges::transform(fightersOf(project), std::back_inserter(rows),
                               [](const Id& id) { return Duellist{id}; });
    }
    return rows;
}

} // namespace

Result<void> weighWeapons(const Project& project, const Matchup& matchup, std::span<const Id> weapons,
                          const Progress& progress,
                          const std::function<void(std::size_t, const WeaponFigures&)>& take) {
    return forEachHeld(project, matchup, weapons, progress, [&](std::size_t weapon, const Result<Duel>& duel) {
        const auto give = [&](const WeaponFigures& figures) { take(weapon, figures); };
        return duel ? figuresOf(*duel, progress.silent()).map(give) : Result<void>();
    });
}

const WinChance* Matrix::find(const Duellist& row, const Id& enemy) const {
    const auto down = static_cast<std::size_t>(std::ranges::find(rows, row) - rows.begin());
    const auto across = static_cast<std::size_t>(std::ranges::find(enemies, enemy) - enemies.begin());
    return down < rows.size() && across < enemies.size() ? &at(down, across) : nullptr;
}

double Matrix::power(std::size_t row) const {
    double sum = 0;
    for (std::size_t enemy = 0; enemy < enemies.size(); ++enemy) {
        sum += at(row, enemy).win;
    }
    return sum / static_cast<double>(enemies.size());
}

Result<Matrix> matrixOf(const Project& project, const Matchup& matchup, const Progress& progress) {
    Matrix matrix{rowsFor(project, matchup.player.actor), {}, {}};
    const bool byWeapon = !matrix.rows.empty() && !matrix.rows.front().weapon.empty();
    matrix.enemies = byWeapon ? enemiesOf(project, matchup.player.actor) : fightersOf(project);
    matrix.cells.resize(matrix.rows.size() * matrix.enemies.size());
    std::vector<Id> weapons;
    std::ranges::transform(matrix.rows, std::back_inserter(weapons), &Duellist::weapon);
    const double share = 1 / static_cast<double>(matrix.enemies.size());
    for (std::size_t enemy = 0; enemy < matrix.enemies.size(); ++enemy) {
        const auto matchupOf = [&](std::size_t row) {
            return Matchup{matrix.rows[row], {matrix.enemies[enemy]}, matchup.tactic, matchup.roundLimit};
        };
        const auto fill = [&](std::size_t row, const Result<Duel>& staged) {
            return staged.and_then([&](const Duel& duel) { return oddsOf(duel, lightEffort, progress.silent()); })
                .map([&](const Odds& odds) { matrix.cells[row * matrix.enemies.size() + enemy] = chanceOf(odds); });
        };
        const auto fillFighter = [&](std::size_t row, std::size_t /*thread*/) {
            return fill(row, Duel::stage(project, matchupOf(row)));
        };
        const Progress column =
            progress.part(share * static_cast<double>(enemy), share * static_cast<double>(enemy + 1));
        if (const Result<void> filled = byWeapon ? forEachHeld(project, matchupOf(0), weapons, column, fill)
                                                 : shareOut(matrix.rows.size(), 0, column, fillFighter);
            !filled) {
            return failure(filled);
        }
    }
    return matrix;
}

std::vector<std::optional<std::size_t>> outclassedBy(const Matrix& matrix,
                                                     std::span<const std::optional<double>> costs) {
    const auto beats = [&](std::size_t rival, std::size_t row) {
        constexpr double noise = 1e-9;
        if (!costs[rival] || !costs[row] || *costs[rival] > *costs[row]) {
            return false;
        }
        bool better = *costs[rival] < *costs[row];
        for (std::size_t enemy = 0; enemy < matrix.enemies.size(); ++enemy) {
            const double lead = matrix.at(rival, enemy).win - matrix.at(row, enemy).win;
            if (lead < -noise) {
                return false;
            }
            better = better || lead > noise;
        }
        return better;
    };
    std::vector<std::optional<std::size_t>> rivals(matrix.rows.size());
    for (std::size_t row = 0; row < rivals.size(); ++row) {
        for (std::size_t rival = 0; rival < rivals.size() && !rivals[row]; ++rival) {
            rivals[row] = beats(rival, row) ? std::optional(rival) : std::nullopt;
        }
    }
    return rivals;
}

} // namespace emberforge
